"""Brings tanks onto the field: at the start, on dropping in, and after being destroyed."""

from collections.abc import Sequence
from math import dist
from random import Random

from msgspec.structs import replace

from app.games.tanks import grid
from app.games.tanks.battle import Bullet, Lineup, Tank
from app.games.tanks.grid import FLOOR, SIZE, Cell, Cells, Direction, Rows

TICKS_SHIELDED = 30
_SPOTS_COMPARED = 6
"""More would always end in a corner, where a rival could wait."""

_MIDDLE = SIZE // 2
NEWCOMER = Tank(_MIDDLE, _MIDDLE, alive=False)


def bring_in(tanks: Lineup, rows: Rows, bullets: Sequence[Bullet], tick: int, rng: Random) -> None:
    """Whoever has waited longest comes first. With no free spot they go on waiting."""
    due = [seat for seat, tank in tanks.items() if not tank.alive and tank.returns <= tick]
    rng.shuffle(due)
    for seat in sorted(due, key=lambda seat: tanks[seat].returns):
        rivals = [tank.centre for tank in tanks.values() if tank.alive]
        spots = _free_spots(rows, rivals, bullets)
        if not spots:
            return
        drawn = [_draw(spots, rng) for _ in range(_SPOTS_COMPARED)]
        x, y = max(drawn, key=lambda spot: min((dist(spot, r) for r in rivals), default=0))
        tanks[seat] = replace(
            tanks[seat], x=x, y=y, dir=_inwards(x, y), alive=True, shield_ends=tick + TICKS_SHIELDED
        )


def _free_spots(rows: Rows, rivals: Sequence[Cell], bullets: Sequence[Bullet]) -> Cells:
    taken = grid.grown(sum(grid.bit(*centre) for centre in rivals))
    for bullet in bullets:
        taken |= grid.bit(bullet.x, bullet.y)
    return grid.centres(grid.cells(rows, FLOOR) & ~taken)


def _draw(spots: Cells, rng: Random) -> Cell:
    return grid.nth(spots, rng.randrange(spots.bit_count()))


def _inwards(x: int, y: int) -> Direction:
    if abs(x - _MIDDLE) > abs(y - _MIDDLE):
        return "right" if x < _MIDDLE else "left"
    return "down" if y < _MIDDLE else "up"
