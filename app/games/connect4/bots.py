"""Four in a Row's bots. They remember nothing: all they know is in the view."""

from collections.abc import Callable, Mapping
from functools import partial
from math import fsum
from random import Random
from typing import Any

from actors.rules import Bot, Seat
from app.games.connect4 import prospects, tactics
from app.games.connect4.position import Cells, Position, each
from app.games.connect4.table import TableView

_NOTICES = 0.5
"""How often `easy` sees that the next player is about to win."""
_LINE_WORTH = (1, 3, 9, 27)
"""To `normal`, by the stones that one player has in a line that nobody else has spoilt."""

_NODES = 5000
"""With the playouts' size, it keeps `hard` within 200 ms."""
_FINALISTS = (6, 4)
"""How many moves get to each round of playouts."""
_WORD_PLIES, _MOST_WORDS = 4500, 120
"""A round's size: words of playouts times the cells left to fill."""
_TRUST = 0.00007
"""The share of matches that a point of `prospects.worth` stands for, for each free cell."""
_CAUTION = 0.6
"""What another's win takes away, where one's own adds 1."""


def careless(position: Position, rng: Random) -> Cells:
    """Takes a win, blocks now and then, and otherwise drops anywhere."""
    landings = position.landings
    blocks = landings & position.threats[1] if rng.random() < _NOTICES else 0
    return rng.choice(each(landings & position.threats[0] or blocks or landings))


def watchful(position: Position, rng: Random) -> Cells:
    """Sees a short trap, blocks anyone's three, and plays where lines are growing."""
    moves = tactics.soundest(position, depth=0, nodes=150)
    danger = 0
    for threats in position.threats[1:]:
        danger |= threats
    moves = [move for move in moves if move & danger] or moves
    moves = [move for move in moves if not move << position.frame.stride & danger] or moves
    fours = position.frame.fours()
    return max(moves, key=lambda move: _promise(position, fours, move) * rng.uniform(1, 2))


def _promise(position: Position, fours: list[Cells], cell: Cells) -> int:
    lines = (four & position.taken for four in fours if four & cell)
    return sum(
        _LINE_WORTH[line.bit_count()]
        for line in lines
        if any(line & stones == line for stones in position.stones)
    )


def farsighted(position: Position, rng: Random) -> Cells:
    """Of the moves that the search cannot fault, the best by its looks and by playouts."""
    from app.games.connect4 import playouts  # numpy would slow the server's start

    free = position.free
    # With more players little can be forced, and a deep search finds nothing.
    nodes = _NODES if len(position.stones) == 2 else _NODES // 4
    moves = tactics.soundest(position, depth=free, nodes=nodes)
    if len(moves) == 1:
        return moves[0]
    fours = position.frame.fours()
    outcomes = {move: position.after(move) for move in moves}
    # The nearer the end, the more the playouts know.
    looks = {move: _TRUST * free * prospects.worth(outcomes[move], fours) for move in moves}
    merits = dict.fromkeys(moves, 0.0)
    for finalists in _FINALISTS:
        moves = sorted(moves, key=lambda move: (merits[move], looks[move]))[-finalists:]
        words = min(_WORD_PLIES // free, _MOST_WORDS) // len(moves)
        rates = playouts.win_rates([outcomes[move] for move in moves], words, rng)
        for move, (*theirs, own) in zip(moves, rates, strict=True):
            merits[move] += words * (looks[move] + own - _CAUTION * (fsum(theirs) / len(theirs)))
    return max(moves, key=merits.__getitem__)


def _bot(
    choose: Callable[[Position, Random], Cells], view: TableView, seat: Seat, rng: Random
) -> Mapping[str, Any]:
    position = Position.seen(view, seat)
    return {"column": position.frame.column(choose(position, rng))}


LEVELS: dict[str, Bot] = {
    "easy": partial(_bot, careless),
    "normal": partial(_bot, watchful),
    "hard": partial(_bot, farsighted),
}
