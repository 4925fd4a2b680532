"""One player's sea: the hidden fleet, and the marks that everyone can see."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from app.games import shooting
from app.games.battleship.fleet import LENGTHS, Fleet, Ship
from app.games.shooting import HIT, MISS, SIZE, SUNK, UNKNOWN, UNMARKED, Cell, Rows, Stats, draw

SHIP, KNOWN_WATER = "S", "-"

_ROW = SIZE + 1  # with the space that parts it from the next
_SHOW_UNHIT = bytes.maketrans(UNKNOWN.encode(), SHIP.encode())

Outcome: TypeAlias = Literal["miss", "hit", "sunk"]


class Waters(Struct, frozen=True, dict=True):
    """A shot changes one sea, so what is worked out for the views is kept with each."""

    fleet: Fleet
    """Empty until it is placed."""
    marks: Rows = UNMARKED
    afloat: tuple[int, ...] = LENGTHS

    def is_marked(self, cell: Cell) -> bool:
        x, y = cell
        return self.marks[y][x] != UNKNOWN

    def ship_at(self, cell: Cell) -> Ship | None:
        return next((ship for ship in self.fleet if cell in ship.cells), None)

    def shoot(self, cell: Cell) -> tuple["Waters", Outcome]:
        ship = self.ship_at(cell)
        if ship is None:
            return replace(self, marks=draw(self.marks, [cell], MISS)), "miss"
        if not all(self.is_marked(other) for other in ship.cells if other != cell):
            return replace(self, marks=draw(self.marks, [cell], HIT)), "hit"
        marks = draw(self.marks, self._unmarked(ship.berth), KNOWN_WATER)
        afloat = list(self.afloat)
        afloat.remove(ship.length)
        return Waters(self.fleet, draw(marks, ship.cells, SUNK), tuple(afloat)), "sunk"

    @cached_property
    def revealed(self) -> Rows:
        """The marks with the unhit ships drawn in."""
        grid = bytearray(" ".join(self.marks), "ascii")
        for ship in self.fleet:
            start, step = ship.y * _ROW + ship.x, 1 if ship.horizontal else _ROW
            decks = slice(start, start + ship.length * step, step)
            grid[decks] = grid[decks].translate(_SHOW_UNHIT)
        return tuple(grid.decode().split())

    @cached_property
    def stats(self) -> Stats:
        """For the shots fired at this sea."""
        return shooting.stats(self.marks, sunk=len(LENGTHS) - len(self.afloat))

    def _unmarked(self, cells: Iterable[Cell]) -> list[Cell]:
        return [(x, y) for x, y in cells if self.marks[y][x] == UNKNOWN]
