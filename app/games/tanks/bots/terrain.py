"""What the walls allow, for the whole field at once."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from app.games.tanks import grid
from app.games.tanks.grid import BRICK, FLOOR, STEPS, STRIDE, Cells, Direction, Rows

OFFSETS: Mapping[Direction, int] = {way: dy * STRIDE + dx for way, (dx, dy) in STEPS.items()}
"""From a cell's bit to its neighbour's."""
OPPOSITE: Mapping[Direction, Direction] = {
    "up": "down",
    "down": "up",
    "left": "right",
    "right": "left",
}


class Terrain(NamedTuple):
    floor: Cells
    brick: Cells
    standing: Cells
    """The centres where a tank fits now."""
    cleared: Cells
    """Those where it would fit with every brick gone."""
    leaving: Mapping[Direction, Cells]
    """The centres from which it can step that way, after one shot if need be.

    A brick beside the centre line with none on it is as good as steel: the shot would miss it.
    """


@lru_cache(maxsize=64)  # one for each busy room
def terrain_of(rows: Rows) -> Terrain:
    floor, brick = grid.cells(rows, FLOOR), grid.cells(rows, BRICK)
    cleared = grid.centres(floor | brick)
    leaving = {}
    for way, ahead in OFFSETS.items():
        aside = STRIDE if abs(ahead) == 1 else 1
        yielding = floor & floor << aside & floor >> aside | brick
        leaving[way] = cleared & moved(cleared, -ahead) & moved(yielding, -2 * ahead)
    return Terrain(floor, brick, grid.centres(floor), cleared, leaving)


def moved(some: Cells, offset: int) -> Cells:
    return some << offset if offset > 0 else some >> -offset


def beside(some: Cells) -> Cells:
    """One step from any of these. Mask it: it spills over the edges."""
    return some << 1 | some >> 1 | some << STRIDE | some >> STRIDE


def lanes(starts: Cells, way: Direction, length: int, floor: Cells) -> Cells:
    """The cells that bullets at `starts` would fly through, for up to `length` ticks."""
    offset, covered = OFFSETS[way], 0
    for _ in range(length):
        starts = (starts << offset if offset > 0 else starts >> -offset) & floor
        covered |= starts
    return covered


def firing_spots(marks: Cells, way: Direction, reach: int, floor: Cells) -> Cells:
    """The centres from which a shot that way hits one of `marks` within `reach` cells of flight."""
    return moved(marks | lanes(marks, OPPOSITE[way], reach, floor), -2 * OFFSETS[way])
