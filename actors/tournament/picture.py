"""A tournament as seen from outside. No token's digest gets past this module."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import asdict

from actors.room.model import MemberId
from actors.room.seating import BOT_NAME
from actors.tournament import clock, matches, scoring
from actors.tournament.model import Entrant, EntrantId, Pairing, Phase, Status, Tournament

State: TypeAlias = dict[str, Any]


class Brief(Struct, frozen=True):
    code: str
    game: str
    phase: Phase
    minutes: int
    entrants: int


class Row(Struct, frozen=True):
    id: EntrantId
    name: str
    rank: int
    points: int
    played: int
    wins: int
    draws: int
    losses: int
    strength: int
    status: Status
    bot: bool


class Place(Struct, frozen=True):
    """Where an entrant is to play now, and as whom."""

    room: str
    booking: MemberId


class Content(Struct, frozen=True):
    """What a version stands for: all but the running clock."""

    brief: Brief
    standings: tuple[Row, ...]
    public: State
    yours: Mapping[EntrantId, State]
    places: Mapping[EntrantId, Place]
    muted: frozenset[EntrantId]


class Picture(Struct, frozen=True):
    version: int
    content: Content
    remaining: float
    ends_at: float | None
    """While the clock runs."""

    def remaining_ms(self, now: float) -> int:
        return round(
            1000 * (self.remaining if self.ends_at is None else max(0, self.ends_at - now))
        )

    def state_for(self, who: EntrantId | None, now: float) -> State:
        return {**self._state(now), "you": self.content.yours.get(who or "")}

    def state_for_administrator(self, now: float) -> State:
        muted = self.content.muted
        rows = [{**asdict(row), "muted": row.id in muted} for row in self.content.standings]
        return {**self._state(now), "standings": rows}

    def _state(self, now: float) -> State:
        return {
            **asdict(self.content.brief),
            **self.content.public,
            "version": self.version,
            "remainingMs": self.remaining_ms(now),
            "standings": self.content.standings,
        }


def take(tournament: Tournament, now: float, content: Content | None = None) -> Picture:
    """`content` is the tournament's, if that is at hand."""
    remaining = clock.remaining(tournament, now)
    ends_at = now + remaining if clock.is_ticking(tournament) else None
    return Picture(tournament.version, content or content_of(tournament, now), remaining, ends_at)


def content_of(tournament: Tournament, now: float) -> Content:
    terms, is_on = tournament.terms, tournament.phase is Phase.RUNNING
    at_play = {who: p for who, p in tournament.engagements.items() if p.room and is_on}
    rows = tuple(
        _row(tournament, tournament.entrants[who], rank, who in at_play)
        for who, rank in scoring.ranks(tournament).items()
    )
    top = tournament.running.get(tournament.top or 0) if is_on else None
    top = top if top and top.room else None
    return Content(
        brief=Brief(tournament.code, terms.game, tournament.phase, terms.minutes, len(rows)),
        standings=rows,
        public={
            "options": terms.options,
            "awaySeconds": terms.away_seconds,
            "paused": tournament.regime.paused and tournament.phase is not Phase.FINISHED,
            "pairing": is_on and matches.may_pair(tournament, now),
            "top": top and {"room": top.room, "players": [_name(tournament, s) for s in top.seats]},
        },
        yours={row.id: _you(tournament, row, at_play.get(row.id)) for row in rows},
        places={who: Place(p.room, p.booking_of(who)) for who, p in at_play.items() if p.room},
        muted=frozenset(entrant.id for entrant in tournament.ranked if entrant.muted),
    )


def _row(tournament: Tournament, entrant: Entrant, rank: int, is_playing: bool) -> Row:
    card = tournament.card_of(entrant.id)
    return Row(
        id=entrant.id,
        name=entrant.name,
        rank=rank,
        points=card.points,
        played=card.played,
        wins=card.wins,
        draws=card.draws,
        losses=card.losses,
        strength=card.strength,
        status=_status(tournament, entrant, is_playing),
        bot=entrant.bot,
    )


def _status(tournament: Tournament, entrant: Entrant, is_playing: bool) -> Status:
    if tournament.phase is Phase.FINISHED:
        return "waiting"
    if entrant.resting:
        return "resting"
    if is_playing:
        return "playing"
    return "waiting" if entrant.id in tournament.presence else "away"


def _you(tournament: Tournament, row: Row, match: Pairing | None) -> State:
    def against(pairing: Pairing) -> State:
        return {
            "number": pairing.number,
            "opponent": _name(tournament, pairing.opponent_of(row.id)),
        }

    def ending(pairing: Pairing) -> State:
        is_forfeit = pairing.result is not None and pairing.result.reason == "left"
        return {"outcome": pairing.outcome_for(row.id), "forfeit": is_forfeit}

    last = tournament.card_of(row.id).last
    return {
        "id": row.id,
        "name": row.name,
        "rank": row.rank,
        "points": row.points,
        "status": row.status,
        "match": match and {**against(match), "room": match.room},
        "last": last and {**against(last), **ending(last)},
    }


def _name(tournament: Tournament, who: EntrantId | None) -> str:
    return tournament.entrants[who].name if who else BOT_NAME
