"""Which steps lead out of the way of every bullet, worked backwards from some ticks ahead."""

from collections.abc import Iterable
from typing import Any

from app.games.tanks import grid
from app.games.tanks.bots.scene import Scene
from app.games.tanks.bots.terrain import OFFSETS, OPPOSITE, beside, lanes, moved
from app.games.tanks.grid import STEPS, Cells, Direction

TICKS_AHEAD = 12
SAFE, NARROW, LOST = 2, 1, 0
_WIDEST_MISS = 4


class Outlook:
    """A view does not say whether a tank may step in the next tick or only in the one after."""

    def __init__(self, scene: Scene, bullets: Iterable[Any]) -> None:
        self._scene = scene
        room = scene.terrain.standing & ~scene.crowded
        ready = resting = room
        # Where a tank lives on from: at the end of the next tick, and of the one after.
        outcomes = [(room, room)] * 2
        for struck in reversed(_struck(scene, bullets)):
            spared = room & ~struck
            outcomes = [(ready & spared, resting & spared), outcomes[0]]
            resting = ready & spared
            ready = resting | beside(outcomes[0][1])
        self._outcomes = outcomes

    def safety(self, way: Direction | None) -> int:
        """`SAFE` whenever the step comes; `NARROW` only if it comes at once."""
        here, there = self._scene.me.spot, self._scene.after_step(way)
        soon, late = (bool(there & outcome[there != here]) for outcome in self._outcomes)
        return (SAFE if late else NARROW) if soon else LOST


def approaching(scene: Scene, bullet: Any) -> bool:
    along, aside = _bearing(scene, bullet)
    return -1 <= along <= TICKS_AHEAD + _WIDEST_MISS and abs(aside) <= _WIDEST_MISS


def parry(scene: Scene, bullets: Iterable[Any]) -> Direction | None:
    """The way to fire so as to shoot one down: it must be coming along the tank's centre line."""
    me = scene.me
    for bullet in bullets:
        start, way = grid.bit(bullet["x"], bullet["y"]), bullet["dir"]
        if lanes(start, way, TICKS_AHEAD, scene.terrain.floor) & me.spot:
            return OPPOSITE[way]
    return None


def _bearing(scene: Scene, bullet: Any) -> tuple[int, int]:
    """How far the tank is ahead of it, and to its side."""
    dx, dy = STEPS[bullet["dir"]]
    x, y = scene.me.x - bullet["x"], scene.me.y - bullet["y"]
    return x * dx + y * dy, x * dy - y * dx


def _struck(scene: Scene, bullets: Iterable[Any]) -> list[Cells]:
    """For each coming tick, the centres of the tanks that would be hit in it."""
    flying = [0] * TICKS_AHEAD
    for bullet in bullets:
        cell, offset = grid.bit(bullet["x"], bullet["y"]), OFFSETS[bullet["dir"]]
        for tick in range(TICKS_AHEAD):
            cell = moved(cell, offset) & scene.terrain.floor
            flying[tick] |= cell
    return [grid.grown(cells) for cells in flying if cells]
