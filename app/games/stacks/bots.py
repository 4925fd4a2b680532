"""The bots. They remember nothing: all they know is in the view."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, TypeAlias

from actors.rules import Bot, Seat
from app.games.stacks import book
from app.games.stacks.bits import Position, canonical, has_won, images, position_of, stepped
from app.games.stacks.judgement import Verdict, judge, trickiest
from app.games.stacks.search import Search
from app.games.stacks.view import StacksView, as_move, board_in

FAIR_HORIZON = 3
FULL_HORIZON = 13
"""No default match is longer, and `movable` is won by then."""
SEARCH_NODES = 35_000
TRAP_NODES = 10_000

Thinker: TypeAlias = Callable[[Position, bool], Verdict]


def fairly(position: Position, movable: bool) -> Verdict:
    """Blocks a line and sets a fork, but does not see the opponent's fork coming."""
    return judge(Search(movable=movable), position, FAIR_HORIZON)


def deeply(position: Position, movable: bool) -> Verdict:
    """The default game is searched to its end: the book has the positions where that is slow."""
    if known := (book.MOVABLE if movable else book.DEFAULT).get(position):
        return Verdict(*known)
    search = Search(movable=True, nodes=SEARCH_NODES) if movable else Search(movable=False)
    outlook, moves = judge(search, position, FULL_HORIZON)
    return Verdict(outlook, trickiest(Search(movable=movable, nodes=TRAP_NODES), moves))


def choose(think: Thinker | None, view: StacksView, seat: Seat, rng: Random) -> Mapping[str, Any]:
    """Every level completes a line when it can. Without `think`, it otherwise plays anything."""
    board, movable = board_in(view), view["movable"]
    mine, theirs = position_of(board, seat)
    sides = {step: stepped(mine, step) for step in board.steps(seat, movable=movable)}
    best = [step for step, side in sides.items() if has_won(side, theirs)]
    if think and not best:
        outlook, moves = think(canonical(mine, theirs), movable)
        wanted = {image for move in moves for image in images(*move)}
        best = [step for step, side in sides.items() if (theirs, side) in wanted]
        if outlook == "lost":
            drawing = [s for s in sides if board.after(s).written(1 - seat) in view["twice"]]
            best = drawing or best
    return as_move(rng.choice(best or list(sides)))


LEVELS: dict[str, Bot] = {
    "easy": partial(choose, None),
    "normal": partial(choose, fairly),
    "hard": partial(choose, deeply),
}
