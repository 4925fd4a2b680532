"""What a tournament is. Every value is immutable: a change builds a new one and shares the rest."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from actors.room.model import MemberId, Regime
from actors.rules import Result, Seat

EntrantId: TypeAlias = str
Status: TypeAlias = Literal["waiting", "playing", "away", "resting"]
Outcome: TypeAlias = Literal["win", "draw", "loss", "void"]


class Phase(StrEnum):
    GATHERING = "GATHERING"
    RUNNING = "RUNNING"
    FINISHED = "FINISHED"


class Terms(Struct, frozen=True):
    """What the administrator chose. `options` are a room's, all of them."""

    game: str
    options: Mapping[str, Any]
    minutes: int
    away_seconds: int


class Entrant(Struct, frozen=True):
    id: EntrantId
    number: int
    """The order of entering."""
    name: str
    token_digest: str | None
    """`None` once removed. They are kept, since their opponents keep the points."""
    bot: bool = False
    muted: bool = False
    resting: bool = False

    @property
    def is_removed(self) -> bool:
        return self.token_digest is None


class Pairing(Struct, frozen=True):
    """One match. It is stored before its room is opened, so no room is ever unaccounted for."""

    number: int
    match_id: str
    seats: tuple[EntrantId | None, EntrantId | None]
    """`None` is a bot that fills in. The first seat is due the first move."""
    room: str | None = None
    quitters: tuple[Seat, ...] = ()
    """One forfeits the match, and two call it off."""
    is_over: bool = False
    result: Result | None = None
    """A match that is over without one does not count."""

    @property
    def entrants(self) -> list[EntrantId]:
        return [one for one in self.seats if one is not None]

    def opponent_of(self, entrant_id: EntrantId) -> EntrantId | None:
        return self.seats[1 - self.seats.index(entrant_id)]

    def outcome_for(self, entrant_id: EntrantId) -> Outcome:
        if self.result is None:
            return "void"
        if self.result.winner is None:
            return "draw"
        return "win" if self.seats[self.result.winner] == entrant_id else "loss"

    def booking_of(self, entrant_id: EntrantId) -> MemberId:
        """Their id in its room, and so in the stored match's lineup."""
        return f"{entrant_id}-{self.number}"


def booked_for(member_id: MemberId) -> EntrantId:
    """The reverse of `Pairing.booking_of`."""
    return member_id.partition("-")[0]


class Card(Struct, frozen=True):
    """One entrant's matches, summed up."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    points: int = 0
    strength: int = 0
    """The tie-break: each opponent's points, times the points taken from them."""
    met: tuple[EntrantId | None, ...] = ()
    """The opponents in the matches that count, in order."""
    first_moves: int = 0
    """How many more times they have had the first seat than the second."""
    last: Pairing | None = None

    @property
    def played(self) -> int:
        return self.wins + self.draws + self.losses


class Presence(Struct, frozen=True):
    heard: float
    polls: Mapping[int, float] = {}
    """When each open poll will end, by connection."""

    @property
    def until(self) -> float:
        return max((self.heard, *self.polls.values()))


_BLANK = Card()
_USUAL = Regime()


class Tournament(Struct, frozen=True, kw_only=True):
    code: str
    number: int
    """The order of making."""
    terms: Terms
    request_digest: str
    phase: Phase = Phase.GATHERING
    elapsed: float = 0.0
    """The seconds used up, as of `counted_at`."""
    entrants: Mapping[EntrantId, Entrant] = {}
    running: Mapping[int, Pairing] = {}
    played: tuple[Pairing, ...] = ()
    version: int = 0

    # The rest is not stored.
    cards: Mapping[EntrantId, Card] = {}
    regime: Regime = _USUAL
    counted_at: float = 0.0
    watched_since: float = 0.0
    """Silence before this, during a pause or while the server was down, costs nobody a match."""
    next_beat: float = 0.0
    presence: Mapping[EntrantId, Presence] = {}
    """Of those who are here."""
    last_heard: Mapping[EntrantId, float] = {}
    """Of those who were."""
    free_from: Mapping[EntrantId, float] = {}
    top: int | None = None
    """The pairing that the TV shows."""

    @property
    def ranked(self) -> list[Entrant]:
        return [one for one in self.entrants.values() if not one.is_removed]

    @property
    def engagements(self) -> dict[EntrantId, Pairing]:
        return {one: pairing for pairing in self.running.values() for one in pairing.entrants}

    def card_of(self, entrant_id: EntrantId) -> Card:
        return self.cards.get(entrant_id, _BLANK)
