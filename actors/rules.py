"""The rules contract: all that the engine knows of a game.

Rules are pure: no I/O, no clock, and no chance except the generator they are handed. States are
immutable. Views, events and bots' moves are plain JSON values, because they go on the wire as is.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from actors.refusal import Refusal

Options = TypeVar("Options", bound=Struct)
State = TypeVar("State")
Move = TypeVar("Move")

Seat: TypeAlias = int
View: TypeAlias = Mapping[str, Any]
Event: TypeAlias = Mapping[str, Any]
Departure: TypeAlias = Literal["resigned", "timeout", "left"]
Bot: TypeAlias = Callable[[Any, Seat, Random], Mapping[str, Any] | None]
"""Chooses a move from its seat's view, with a generator of its own. `None` is to wait."""
Layout: TypeAlias = Callable[[Random], Mapping[str, Any]]
"""Draws a move that places one's pieces."""
Rows: TypeAlias = tuple[str, ...]


class Seating(Struct, frozen=True):
    fewest: int
    most: int
    drop_in: bool = False
    """Whether a free seat may be taken while a match runs."""


class Result(Struct, frozen=True):
    winner: Seat | None
    reason: Literal["won", "draw", "resigned", "timeout", "left"]


class Standing(Struct, frozen=True):
    """Where a match stands. `turn` is `None` while placing and in real time."""

    to_move: tuple[Seat, ...] = ()
    turn: Seat | None = None
    preparing: bool = False
    result: Result | None = None


class Played(Struct, Generic[State], frozen=True):
    """A new state and how it came about. Everyone gets the events; a move's own comes first."""

    state: State
    events: tuple[Event, ...] = ()
    fleeting: bool = False
    """A tick, a held control or a cursor: shown to all, but neither stored nor counted as a ply."""


class Step(Struct, Generic[State], frozen=True):
    """One entry of a finished match. `move` is as on the wire, or `None` if nobody moved."""

    before: State
    seat: Seat | None
    move: Mapping[str, Any] | None
    after: State


class Map(Struct, frozen=True, omit_defaults=True):
    """A field to play on."""

    id: str
    name: str
    rows: Rows
    titles: Mapping[str, str] = {}
    """The name of one that the game ships, by language."""


class Fault(Struct, frozen=True):
    """Why a map cannot be played, by language, and the cells to look at, as `(x, y)`."""

    reason: str
    wording: Mapping[str, str]
    cells: Sequence[tuple[int, int]] = ()


class Maps(Protocol):
    """Play on fields that people draw. The game has an option `map`, which holds a map's id."""

    @property
    def shipped(self) -> Mapping[str, Map]:
        """By id, the option's default among them."""

    def read(self, text: str) -> Rows | Refusal:
        """The rows of a map, from a line of text for each."""

    def faults(self, rows: Rows) -> Sequence[Fault]:
        """Of rows that `read` gave. Like `read`, it runs beside the rooms and must be quick."""

    def start(self, options: Any, rows: Rows, seats: tuple[Seat, ...], rng: Random) -> Any:
        """As `Rules.start`, on rows that have no faults."""


class Joystick(Protocol):
    """Play with one dial and one button. The room keeps the dials, from one match to the next."""

    def show(self, view: View, positions: Sequence[int | None]) -> View:
        """The view with each seat's cursor. A seat without a joystick has `None`."""

    def move(self, view: View, position: int) -> Mapping[str, Any]:
        """What a press of the button means."""


class Remote(Protocol[State]):
    """Play against a program elsewhere, which keeps its own pieces. Only the host can seat one."""

    def seat(self, state: State, seat: Seat) -> State:
        """Leave this seat of an opening state to such a program."""

    def report(self, state: State, seat: Seat, word: Mapping[str, Any]) -> Played[State] | Refusal:
        """Take its word on trust, in its turn or out of it."""


class Rules(Protocol[Options, State, Move]):
    """One game. Subclass it to inherit the defaults, which suit a game played in turns."""

    id: str
    titles: Mapping[str, str] = MappingProxyType({})
    """Its name for people, by language: `ru` and `en`."""
    options_type: type[Options]
    """A struct with a default for every field."""
    state_type: type[State]
    move_type: type[Move]
    """The engine checks a move's shape against this before `move` sees it."""
    bots: Mapping[str, Bot]
    """By level; `normal` is required."""
    thinkers: frozenset[str] = frozenset()
    """The levels that take over a few milliseconds. They run in a worker process."""
    layouts: Mapping[str, Layout] = MappingProxyType({})
    """By name: the ways of placing that bots use, which people may then ask for too."""
    turn_seconds: int = 0
    """The default for the `turnSeconds` option."""
    tick_seconds: float | None = None
    """How often `tick` is called, in a real-time game."""
    same_for_all: bool = False
    """Whether every seat sees just what the public does. Then one view is built and sent to all."""
    maps: Maps | None = None
    joystick: Joystick | None = None
    remote: Remote[State] | None = None
    disguise: Callable[[State, Seat | None, Random], State] | None = None
    """For `wardroom check`: a running match, with what is hidden from a viewer drawn afresh."""

    def seating(self, options: Options) -> Seating: ...

    def start(self, options: Options, seats: tuple[Seat, ...], rng: Random) -> State:
        """Open a match between the taken `seats`."""

    def standing(self, state: State) -> Standing: ...

    def view(self, state: State, seat: Seat | None) -> View:
        """What a seat, or the public, may know. Build it up; never strip secrets from `state`."""

    def legal_moves(self, view: Any, seat: Seat) -> Sequence[Mapping[str, Any]]:
        """What a seat in `to_move` may play, as on the wire; none if it can only wait.

        They follow from its view alone. Of the countless ways to place, one stands for all.
        """

    def move(self, state: State, seat: Seat, move: Move, rng: Random) -> Played[State] | Refusal:
        """Play a move for a seat that is in `to_move`."""

    def timeout(self, state: State, rng: Random) -> Played[State]:
        """The clock ran out: pass, or play at random, for whoever is late."""

    def depart(self, state: State, seat: Seat, why: Departure) -> Played[State]:
        """Take a seat out of the match, which may or may not end it."""

    def arrive(self, state: State, seat: Seat, rng: Random) -> Played[State]:
        """Bring a seat into a running match, where the seating allows dropping in."""
        return Played(state)

    def tick(self, state: State, rng: Random) -> Played[State]:
        return Played(state, fleeting=True)

    def hint(self, view: Any, seat: Seat, rng: Random) -> Mapping[str, Any] | None:
        """What a player can work out from their view, if they ask. It runs in a worker process."""
        return None

    def reveal(self, state: State) -> View:
        """Any moment of a match that is over, with nothing hidden, for its replay."""
        return self.view(state, None)

    def review(self, steps: Sequence[Step[State]], rng: Random) -> Mapping[str, Any] | None:
        """What can be learnt from a finished match. It runs in a worker process."""
        return None

    def tally(self, state: State, seat: Seat) -> Mapping[str, int]:
        """The counts that a finished match adds to its player's totals."""
        return {}

    def totals(self, tallies: Mapping[str, int]) -> Mapping[str, int]:
        """The game's own part of `totals`, from a player's summed tallies."""
        return {}


AnyRules: TypeAlias = Rules[Any, Any, Any]
