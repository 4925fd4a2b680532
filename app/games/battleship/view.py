"""What a viewer is told: the public marks, with a fleet added only for those who may see it."""

from collections.abc import Container, Sequence
from typing import TypedDict

from actors.rules import Seat
from app.games.battleship.waters import Waters
from app.games.shooting import Rows, Stats


class Board(TypedDict):
    rows: Rows
    afloat: tuple[int, ...]


class BattleView(TypedDict):
    boards: list[Board]
    stats: list[Stats]
    placed: list[bool]


def battle(seas: Sequence[Waters], fleets_of: Container[Seat | None]) -> BattleView:
    return {
        "boards": [board(sea, with_fleet=owner in fleets_of) for owner, sea in enumerate(seas)],
        "stats": [target.stats for target in reversed(seas)],
        "placed": [bool(sea.fleet) for sea in seas],
    }


def board(waters: Waters, *, with_fleet: bool) -> Board:
    return {"rows": waters.revealed if with_fleet else waters.marks, "afloat": waters.afloat}
