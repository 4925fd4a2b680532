"""Four in a Row, as the rules contract asks for it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from actors.refusal import Code, Refusal, because
from actors.rules import Bot, Departure, Played, Result, Rules, Seat, Seating, Standing
from app.games.connect4 import board
from app.games.connect4.dial import Dial
from app.games.connect4.table import Table, TableView

Side: TypeAlias = Annotated[int, Meta(ge=board.LINE, le=10)]
"""Ten columns are as many as a joystick's dial can point at."""

_COLUMN_FULL = because(
    "column_full",
    ru="Этот столбец заполнен. Выберите другой.",
    en="That column is full. Choose another.",
)


class Options(Struct, frozen=True):
    players: Annotated[int, Meta(ge=2, le=4)] = 3
    width: Side = 10
    height: Side = 10


class Move(Struct, frozen=True):
    column: int


class FourInARow(Rules[Options, Table, Move]):
    def __init__(self) -> None:
        self.id = "connect4"
        self.titles = {"ru": "Четыре в ряд", "en": "Four in a Row"}
        self.options_type = Options
        self.state_type = Table
        self.move_type = Move
        self.thinkers = frozenset({"hard"})
        self.joystick = Dial()

    @cached_property
    def bots(self) -> Mapping[str, Bot]:  # type: ignore[override]  # it can be set too
        from app.games.connect4.bots import LEVELS  # only once someone plays this game

        return LEVELS

    def seating(self, options: Options) -> Seating:
        return Seating(fewest=options.players, most=options.players)

    def start(self, options: Options, seats: tuple[Seat, ...], rng: Random) -> Table:
        rows = board.empty(options.width, options.height)
        return Table(rows, options.players, playing=seats, turn=rng.choice(seats))

    def standing(self, state: Table) -> Standing:
        if state.result is not None:
            return Standing(result=state.result)
        return Standing(to_move=(state.turn,), turn=state.turn)

    def view(self, state: Table, seat: Seat | None) -> TableView:
        return state.view()

    def legal_moves(self, view: Any, seat: Seat) -> Sequence[Mapping[str, Any]]:
        return [{"column": column} for column in board.open_columns(view["rows"])]

    def move(self, state: Table, seat: Seat, move: Move, rng: Random) -> Played[Table] | Refusal:
        width = len(state.rows[0])
        if not 0 <= move.column < width:
            return because(
                "no_such_column",
                ru=f"Такого столбца нет: column может быть от 0 до {width - 1}.",
                en=f"There is no such column: column runs from 0 to {width - 1}.",
                code=Code.BAD_REQUEST,
            )
        if move.column not in board.open_columns(state.rows):
            return _COLUMN_FULL
        return _drop(state, move.column)

    def timeout(self, state: Table, rng: Random) -> Played[Table]:
        # Not a pass: late in a match, having to move is often what loses it.
        return _drop(state, rng.choice(board.open_columns(state.rows)))

    def depart(self, state: Table, seat: Seat, why: Departure) -> Played[Table]:
        playing = tuple(other for other in state.playing if other != seat)
        turn = state.next_turn if state.turn == seat else state.turn
        result = Result(playing[0], why) if len(playing) == 1 else None
        after = replace(state, playing=playing, turn=turn, result=result)
        return Played(after, () if result else ({"type": "dropped_out", "seat": seat, "why": why},))


def _drop(state: Table, column: int) -> Played[Table]:
    rows, (x, y) = board.drop(state.rows, column, state.turn)
    line = board.winning_cells(rows, (x, y))
    after = replace(state, rows=rows, turn=state.next_turn, last=(x, y), line=line)
    if line:
        after = replace(after, result=Result(state.turn, "won"))
    elif not board.open_columns(rows):
        after = replace(after, result=Result(None, "draw"))
    return Played(after, ({"type": "stone_dropped", "seat": state.turn, "x": x, "y": y},))
