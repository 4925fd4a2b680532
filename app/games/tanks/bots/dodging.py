"""Which steps lead out of the way of every bullet, worked backwards from some ticks ahead."""

from collections.abc import Iterable, Sequence
from enum import IntEnum

from app.games.tanks import grid
from app.games.tanks.battle import Bullet
from app.games.tanks.bots.scene import Intent, Scene
from app.games.tanks.bots.terrain import OFFSETS, OPPOSITE, beside, lanes, moved
from app.games.tanks.grid import STEPS, Cells, Direction

_TICKS_AHEAD = 12
_WIDEST_MISS = 4


class Safety(IntEnum):
    """A view does not say whether a tank may step in the next tick, or only in the one after."""

    LOST = 0
    NARROW = 1
    """It gets away if it may step at once."""
    SAFE = 2


def dodge(scene: Scene, bullets: Sequence[Bullet], intent: Intent) -> Intent:
    """Drive out of their way, or failing that shoot one down."""
    drive, safety = safest(scene, bullets, intent.drive)
    if safety < Safety.SAFE and scene.me.loaded and (way := _parry(scene, bullets)):
        return scene.shoot(way)
    return Intent(drive, intent.aim)


def safest(
    scene: Scene, bullets: Iterable[Bullet], wanted: Direction | None
) -> tuple[Direction | None, Safety]:
    """Of equally safe ways to drive: the one wanted, then straight on, then none."""
    outlook, here = _outlook(scene, bullets), scene.me.spot

    def safety(way: Direction | None) -> Safety:
        there = scene.after_step(way)
        soon, late = (there & (stayed if there == here else stepped) for stayed, stepped in outlook)
        return (Safety.SAFE if late else Safety.NARROW) if soon else Safety.LOST

    if safety(wanted) is Safety.SAFE:
        return wanted, Safety.SAFE
    best = max((wanted, scene.me.dir, None, *OFFSETS), key=safety)
    return best, safety(best)


def is_coming(scene: Scene, bullet: Bullet) -> bool:
    dx, dy = STEPS[bullet.dir]
    x, y = scene.me.x - bullet.x, scene.me.y - bullet.y
    along, aside = x * dx + y * dy, x * dy - y * dx
    return -1 <= along <= _TICKS_AHEAD + _WIDEST_MISS and abs(aside) <= _WIDEST_MISS


def _outlook(scene: Scene, bullets: Iterable[Bullet]) -> list[tuple[Cells, Cells]]:
    """For each of the next two ticks: where a tank can stay, and where step to, and live on."""
    room = scene.terrain.standing & ~scene.crowded
    ready = resting = room
    outlook = [(room, room)] * 2
    for struck in reversed(_struck(scene, bullets)):
        spared = room & ~struck
        stayed, stepped = ready & spared, resting & spared
        ready, resting = stayed | beside(stepped), stayed
        outlook = [(stayed, stepped), outlook[0]]
    return outlook


def _struck(scene: Scene, bullets: Iterable[Bullet]) -> list[Cells]:
    """For each coming tick, the centres of the tanks that would be hit in it."""
    flying, floor = [0] * _TICKS_AHEAD, scene.terrain.floor
    for bullet in bullets:
        cell, offset = grid.bit(bullet.x, bullet.y), OFFSETS[bullet.dir]
        for tick in range(_TICKS_AHEAD):
            cell = moved(cell, offset) & floor
            flying[tick] |= cell
    return [grid.grown(cells) for cells in flying if cells]


def _parry(scene: Scene, bullets: Iterable[Bullet]) -> Direction | None:
    """Only a bullet that comes along the tank's centre line can be met."""
    for bullet in bullets:
        start = grid.bit(bullet.x, bullet.y)
        if lanes(start, bullet.dir, _TICKS_AHEAD, scene.terrain.floor) & scene.me.spot:
            return OPPOSITE[bullet.dir]
    return None
