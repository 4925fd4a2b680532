"""What a room is. Every value is immutable: a change builds a new one and shares the rest."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from random import Random
from string import ascii_letters, digits
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from actors.rules import AnyRules, Event, Map, Seat, Seating, Standing, View

MemberId: TypeAlias = str
MemberKind: TypeAlias = Literal["person", "bot", "display", "joystick", "remote"]
Mode: TypeAlias = Literal["pvp", "bot"]
EntryKind: TypeAlias = Literal["move", "late", "tick", "arrived", "resigned", "timeout", "left"]
Audience: TypeAlias = Seat | None
"""Who a view is for: one seat, or the public."""


class Phase(StrEnum):
    LOBBY = "LOBBY"
    PREPARING = "PREPARING"
    IN_PROGRESS = "IN_PROGRESS"
    FINISHED = "FINISHED"
    REMATCH_WAIT = "REMATCH_WAIT"


class House(Struct, frozen=True):
    """What all the rooms of one server share. The first game is the one `main` starts with."""

    games: Mapping[str, AnyRules]
    max_spectators: int = 8
    max_rooms: int = 1000
    bot_delay: tuple[float, float] = (0.5, 0.9)


class Regime(Struct, frozen=True, rename="camel"):
    """What the administrator has decided for the whole server."""

    paused: bool = False
    chat_off: bool = False
    joining_locked: bool = False
    open: bool = False
    """Whether strangers may list and create rooms, even under a public address."""
    serial: int = 0
    """Rises with each change, so that an old one that comes late is known for what it is."""


class Setup(Struct, frozen=True):
    """A game with its options checked. `listed` is all of them, as clients see them."""

    rules: AnyRules
    options: Any
    seating: Seating
    bot_level: str
    turn_seconds: int
    listed: Mapping[str, Any]
    map: Map | None = None
    """A copy, so that nothing done to the original can change or break a room."""

    def opening(self, seats: tuple[Seat, ...], rng: Random) -> Any:
        if self.rules.maps is None or self.map is None:
            return self.rules.start(self.options, seats, rng)
        return self.rules.maps.start(self.options, self.map.rows, seats, rng)


class Totals(Struct, frozen=True):
    played: int = 0
    wins: int = 0
    losses: int = 0
    tallies: Mapping[str, int] = {}

    @property
    def draws(self) -> int:
        return self.played - self.wins - self.losses


class Member(Struct, frozen=True):
    id: MemberId
    name: str
    kind: MemberKind
    joined: int
    """The room's version when they came, which puts members in order."""
    token_digest: str | None = None
    totals: Totals = Totals()
    hours_away: int = 0
    """Counted, not timed, so that it adds up across restarts without a wall clock."""
    autoplay: str | None = None
    """The level of the bot that plays a person's seat. For a bot, its level if not the room's."""
    link: str = "waiting"
    """For a remote program, how its connection stands. It is not stored."""
    muted: bool = False


class Remark(Struct, frozen=True, rename={"sender": "from"}):
    """A line of chat. Its `id` is the version that brought it."""

    id: int
    sender: MemberId
    name: str
    text: str


class Transfer(Struct, frozen=True):
    member_id: MemberId
    code_digest: str
    expires: float


class Receipt(Struct, frozen=True, array_like=True, gc=False):
    """An accepted command, kept so that repeating it gets the same answer and does nothing."""

    command_id: str
    version: int


class Attendance(Enum):
    ONLINE = auto()
    OFFLINE = auto()
    ABSENT = auto()
    """Offline for so long that the others need not wait."""


class Presence(Struct, frozen=True):
    attendance: Attendance
    since: float
    """When last heard from, if online; otherwise where the hour now being counted began."""
    connections: frozenset[int] = frozenset()


class Contender(Struct, frozen=True, omit_defaults=True):
    """Who plays a seat in one match. Outlives their leaving the room."""

    id: MemberId
    name: str
    bot: bool
    remote: bool = False
    out: bool = False
    """Whether they dropped out while others played on, and so lost even a draw."""


class Entry(Struct, frozen=True):
    """One thing that happened in a match."""

    kind: EntryKind
    seat: Seat | None
    events: tuple[Event, ...]
    move: Any = None


class Match(Struct, frozen=True, kw_only=True):
    id: str
    state: Any
    lasting_state: Any
    """The state after the last entry that was not fleeting, in the plain values that are stored."""
    standing: Standing
    views: Mapping[Audience, View]
    """A seat that has none sees the public's."""
    lineup: tuple[Contender | None, ...]
    recent: tuple[Event | None, ...]
    strikes: tuple[int, ...]
    """For each seat, how many turns in a row it has let run out."""
    departed: frozenset[Seat] = frozenset()
    ply: int = 0
    entries: int = 0
    """How many entries there have been, not counting fleeting ones."""
    latest: Entry | None = None
    turn_ends: float | None = None
    turn_left: float | None = None
    """In place of `turn_ends`, during a pause."""
    next_tick: float | None = None


class Room(Struct, frozen=True, kw_only=True):
    house: House
    code: str
    setup: Setup
    game_id: str
    seats: tuple[MemberId | None, ...]
    version: int = 0
    mode: Mode = "pvp"
    pin_digest: str | None = None
    watchable: bool = True
    request_digest: str | None = None
    """Of the `requestId` that made the room."""
    members: Mapping[MemberId, Member] = {}
    receipts: Mapping[MemberId, tuple[Receipt, ...]] = {}
    presence: Mapping[MemberId, Presence] = {}
    """Of everyone but bots and joysticks, who are always there."""
    dials: Mapping[MemberId, int] = {}
    """Where the joysticks point, if not at 0. They are not stored."""
    owner: MemberId | None = None
    """Still names an owner who has left, until there is someone online to inherit."""
    match: Match | None = None
    rematch: tuple[Seat, ...] = ()
    chat: tuple[Remark, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    queue: tuple[MemberId, ...] = ()
    tournament: str | None = None
    """The code of the one that made this room, for a single match."""
    regime: Regime = Regime()
    break_ends: float | None = None
    """After a match: when the seats rotate, or a tournament's room closes."""
    last_winner: MemberId | None = None
    """Of the match that led to this lobby. It is not stored."""
    empty_since: float | None = None
    closed_at: float | None = None

    @property
    def phase(self) -> Phase:
        if self.match is None:
            return Phase.LOBBY
        if self.match.standing.result is not None:
            return Phase.REMATCH_WAIT if self.rematch else Phase.FINISHED
        return Phase.PREPARING if self.match.standing.preparing else Phase.IN_PROGRESS

    @property
    def running_match(self) -> Match | None:
        return self.match if self.match and self.match.standing.result is None else None

    @property
    def open_seats(self) -> list[Seat]:
        """The free seats that may be taken right now."""
        if self.tournament or (self.running_match and not self.setup.seating.drop_in):
            return []
        return [seat for seat, holder in enumerate(self.seats) if holder is None]

    @property
    def last_said(self) -> int:
        """The id of the newest remark."""
        return self.chat[-1].id if self.chat else 0

    @property
    def is_ready(self) -> bool:
        able = [m for m in self.players if m.kind != "remote" or m.link == "connected"]
        return len(able) >= self.setup.seating.fewest

    @property
    def has_owner(self) -> bool:
        owner = self.members.get(self.owner or "")
        return owner is not None and not self.is_absent(owner.id)

    @property
    def players(self) -> list[Member]:
        return [self.members[holder] for holder in self.seats if holder]

    @property
    def joysticks(self) -> list[Member]:
        return [member for member in self.members.values() if member.kind == "joystick"]

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members.values() if member.kind == "person"]

    @property
    def watching(self) -> list[Member]:
        """The spectators who are online."""
        return [m for m in self.people if m.id not in self.seats and self.is_online(m.id)]

    @property
    def automated(self) -> dict[MemberId, str]:
        """The seat holders for whom a bot moves, and its level."""
        levels = {}
        for member in self.players:
            if member.kind == "bot" or member.autoplay:
                level = member.autoplay or self.setup.bot_level
                levels[member.id] = level if level in self.setup.rules.bots else "normal"
        return levels

    def seat_of(self, member_id: MemberId) -> Seat | None:
        return self.seats.index(member_id) if member_id in self.seats else None

    def role_of(self, member: Member) -> str:
        """`player`, `spectator`, or for a device without a seat, its kind."""
        if member.id in self.seats:
            return "player"
        return "spectator" if member.kind == "person" else member.kind

    def is_online(self, member_id: MemberId) -> bool:
        presence = self.presence.get(member_id)
        return presence is None or presence.attendance is Attendance.ONLINE

    def is_absent(self, member_id: MemberId) -> bool:
        presence = self.presence.get(member_id)
        return presence is not None and presence.attendance is Attendance.ABSENT


def draw_id(rng: Random) -> str:
    """An id for a member or a match: 71 bits, so that none ever comes up twice."""
    return "".join(rng.choices(ascii_letters + digits, k=12))
