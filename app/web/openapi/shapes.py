"""The shapes of what the server puts together as plain dictionaries, and so has no type for.

Nothing is ever made of these. The contract test holds them to the replies, field for field.
"""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from actors.refusal import Code
from actors.room.model import Contender, EntryKind, MemberId, Mode, Phase, Remark
from actors.room.records import Summary
from actors.room.snapshot import You
from actors.rules import Event, Result, Seat, View
from actors.tournament.model import EntrantId, Outcome, Status
from actors.tournament.picture import Brief, Row
from app.web.joysticks import LAST_POSITION
from app.web.wire import Fields

_Switch: TypeAlias = Literal[0, 1, "0", "1"] | bool
_Position: TypeAlias = (
    Annotated[int, Meta(ge=0, le=LAST_POSITION)]
    | Annotated[str, Meta(pattern=f"^[0-{LAST_POSITION}]$")]
)


class _Camel(Struct, frozen=True, rename="camel"):
    pass


class Refusal(_Camel, frozen=True):
    """It changes nothing. Treat an unknown code by its status."""

    ok: Annotated[bool, Meta(extra_json_schema={"const": False})]
    code: Code
    message: Annotated[str, Meta(description="A sentence for a person.")]
    reason: Annotated[str, Meta(description="Narrows the code. It may change.")] | UnsetType = UNSET
    wording: dict[Literal["ru", "en"], str] | UnsetType = UNSET
    version: int | UnsetType = UNSET
    retry_after: Annotated[int, Meta(description="In seconds.")] | UnsetType = UNSET
    checks: Annotated[dict[str, bool], Meta(description="Of readiness.")] | UnsetType = UNSET


class Named(_Camel, frozen=True):
    id: str
    name: str


class Waiting(Named, frozen=True):
    online: bool


class Totals(_Camel, frozen=True):
    """Over every game. The room's present game may add counts of its own."""

    played: int
    wins: int
    losses: int


class Score(Named, frozen=True):
    played: int
    wins: int
    draws: int
    losses: int


class SeatHolder(Named, frozen=True):
    bot: bool
    level: str | None
    joystick: bool
    remote: str | None
    autoplay: str | None
    online: bool
    absent: bool
    totals: Totals


class Clock(_Camel, frozen=True):
    remaining_ms: int


class State(_Camel, frozen=True):
    """What one member may know of their room."""

    room: str
    game: str
    mode: Mode
    options: Fields
    map: Named | None
    game_id: str
    version: int
    phase: Phase
    you: You
    seats: list[SeatHolder | None]
    owner: MemberId | None
    owner_away: bool
    spectators: int
    watching: list[Named]
    lineup: list[Contender | None]
    ply: int
    turn: Seat | None
    to_move: list[Seat]
    clock: Clock | None
    result: Result | None
    departed: list[Seat]
    ready: bool
    rematch: list[Seat]
    queue: list[Waiting]
    next_up: list[Named | None] | None
    scoreboard: list[Score]
    paused: bool
    chat_off: bool
    tournament: str | None
    joysticks: list[Named]
    recent: list[Event | None]
    chat: list[Remark]
    locked: bool
    watchable: bool
    view: View | None


class FormOption(_Camel, frozen=True):
    """One of a game's options, as a form asks for it."""

    name: str
    default: Any
    type: Literal["boolean", "choice", "integer"]
    choices: list[Any] | UnsetType = UNSET
    min: int | UnsetType = UNSET
    max: int | UnsetType = UNSET
    presets: list[int] | UnsetType = UNSET


class SignalBody(_Camel, frozen=True):
    """`position` is needed unless `lobby` is 1."""

    position: _Position | UnsetType = UNSET
    button: _Switch = 0
    lobby: _Switch = 0


class LastSignal(_Camel, frozen=True):
    ago_ms: int
    position: int | None
    button: bool | None
    lobby: bool | None
    code: str
    reason: str | None


class Joystick(Named, frozen=True):
    seat: Seat | None
    signal: LastSignal | None


class SeatedMatch(Summary, frozen=True):
    seat: Seat


class Opening(_Camel, frozen=True):
    """The start of a finished match, with nothing hidden."""

    view: View
    turn: Seat | None


class Step(_Camel, frozen=True):
    kind: EntryKind
    seat: Seat | None
    move: Fields | None
    patch: Annotated[Fields, Meta(description="New values for the opening, by JSON Pointer.")]


class TopMatch(_Camel, frozen=True):
    room: str
    players: list[str]


class CurrentMatch(_Camel, frozen=True):
    number: int
    opponent: str
    room: str


class LastMatch(_Camel, frozen=True):
    number: int
    opponent: str
    outcome: Outcome
    forfeit: bool


class Entrant(_Camel, frozen=True):
    id: EntrantId
    name: str
    rank: int
    points: int
    status: Status
    match: CurrentMatch | None
    last: LastMatch | None


class _AnyTournament(Brief, frozen=True, rename="camel"):
    version: int
    options: Fields
    away_seconds: int
    remaining_ms: int
    paused: bool
    pairing: bool
    top: TopMatch | None


class Tournament(_AnyTournament, frozen=True):
    standings: list[Row]
    you: Entrant | None


class AdminRow(Row, frozen=True):
    muted: bool


class AdminTournament(_AnyTournament, frozen=True):
    standings: list[AdminRow]
