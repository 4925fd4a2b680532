"""Stacks, as the rules contract asks for it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Annotated, Any, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import replace

from actors.refusal import Refusal
from actors.rules import Bot, Departure, Played, Result, Rules, Seat, Seating, Standing
from app.games.stacks import refusals, view
from app.games.stacks.board import CELLS, SIZES, Piece, Step
from app.games.stacks.match import Match
from app.games.stacks.view import StacksView, as_move, board_in

Cell: TypeAlias = Annotated[int, Meta(ge=0, le=CELLS[-1])]
Size: TypeAlias = Annotated[int, Meta(ge=0, le=SIZES[-1])]


class Options(Struct, frozen=True):
    movable: bool = False


class Move(Struct, frozen=True):
    """A piece from the reserve or from a cell. The wire has no tag, so they share a type."""

    to: Cell
    size: Size | UnsetType = UNSET
    source: Cell | UnsetType = field(default=UNSET, name="from")


class Stacks(Rules[Options, Match, Move]):
    def __init__(self) -> None:
        self.id = "stacks"
        self.titles = {"ru": "Матрёшки", "en": "Stacks"}
        self.options_type = Options
        self.state_type = Match
        self.move_type = Move
        self.thinkers = frozenset({"hard"})

    @cached_property
    def bots(self) -> Mapping[str, Bot]:  # type: ignore[override]  # it can be set too
        from app.games.stacks.bots import LEVELS  # only once someone plays this game

        return LEVELS

    def seating(self, options: Options) -> Seating:
        return Seating(fewest=2, most=2)

    def start(self, options: Options, seats: tuple[Seat, ...], rng: Random) -> Match:
        return Match(rng.choice(seats), options.movable)

    def standing(self, state: Match) -> Standing:
        if state.result is not None:
            return Standing(result=state.result)
        return Standing(to_move=(state.turn,), turn=state.turn)

    def view(self, state: Match, seat: Seat | None) -> StacksView:
        return view.of(state)

    def legal_moves(self, view: StacksView, seat: Seat) -> Sequence[Mapping[str, Any]]:
        return [as_move(step) for step in board_in(view).steps(seat, movable=view["movable"])]

    def move(self, state: Match, seat: Seat, move: Move, rng: Random) -> Played[Match] | Refusal:
        piece = _pick_up(state, move)
        if isinstance(piece, Refusal):
            return piece
        if not state.board.fits(piece.size, move.to):
            return refusals.SAME_CELL if move.source == move.to else refusals.TOO_SMALL
        return _play(state, Step(piece, None if move.source is UNSET else move.source, move.to))

    def timeout(self, state: Match, rng: Random) -> Played[Match]:
        """A random move; if possible, one that uncovers no line for the opponent."""
        steps = list(state.board.steps(state.turn, movable=state.movable))
        harmless = [step for step in steps if not state.board.after(step).line(1 - state.turn)]
        return _play(state, rng.choice(harmless or steps))

    def depart(self, state: Match, seat: Seat, why: Departure) -> Played[Match]:
        return Played(replace(state, result=Result(1 - seat, why)))


def _pick_up(match: Match, move: Move) -> Piece | Refusal:
    if move.size is not UNSET and move.source is UNSET:
        is_left = match.board.reserve(match.turn)[move.size]
        return Piece(match.turn, move.size) if is_left else refusals.NONE_LEFT
    if move.size is not UNSET or move.source is UNSET:
        return refusals.SIZE_OR_FROM
    if not match.movable:
        return refusals.NOT_MOVABLE
    top = match.board.top(move.source)
    return top if top and top.seat == match.turn else refusals.NOT_YOURS


def _play(before: Match, step: Step) -> Played[Match]:
    match = before.after(step)
    passed = None if match.passed is None else {"type": "passed", "seat": match.passed}
    return Played(match, tuple(event for event in (view.last_move(match), passed) if event))
