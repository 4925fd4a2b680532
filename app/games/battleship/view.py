"""What a viewer is told: the public marks, with a fleet added only for those who may see it."""

from typing import TypedDict

from app.games.battleship.fleet import LENGTHS
from app.games.battleship.waters import HIT, MISS, SUNK, Rows, Waters


class Board(TypedDict):
    rows: Rows
    afloat: tuple[int, ...]


class Stats(TypedDict):
    shots: int
    hits: int
    misses: int
    sunk: int
    accuracy: int


class BattleView(TypedDict):
    boards: list[Board]
    stats: list[Stats]


def board(waters: Waters, *, with_fleet: bool) -> Board:
    return {"rows": waters.revealed() if with_fleet else waters.marks, "afloat": waters.afloat}


def stats(target: Waters) -> Stats:
    """For the shots fired at `target`."""
    marks = "".join(target.marks)
    hits, misses = marks.count(HIT) + marks.count(SUNK), marks.count(MISS)
    return {
        "shots": hits + misses,
        "hits": hits,
        "misses": misses,
        "sunk": len(LENGTHS) - len(target.afloat),
        "accuracy": accuracy(hits, hits + misses),
    }


def accuracy(hits: int, shots: int) -> int:
    """A whole percent, with halves rounded up as at school."""
    return (200 * hits + shots) // (2 * shots) if shots else 0
