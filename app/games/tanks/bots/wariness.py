"""Keeping clear of shots that have not been fired yet."""

from collections.abc import Sequence

from app.games.tanks import grid
from app.games.tanks.battle import Bullet
from app.games.tanks.bots import aiming, dodging
from app.games.tanks.bots.scene import Intent, Scene
from app.games.tanks.bots.terrain import OFFSETS, lanes, moved
from app.games.tanks.grid import STEPS, Cells

_NEAR = 20
_TOO_LATE_TO_DODGE = 8
"""Cells from the centre of a tank that drives on as it fires."""
_NOBODY = -1


def under_the_gun(scene: Scene) -> Cells:
    """The centres close before a loaded gun; or on any side of one, if it cannot be answered."""
    me, in_line = scene.me, 0
    for rival in scene.rivals:
        if rival.loaded and me.distance(rival) <= _NEAR:
            for way in [rival.dir] if me.loaded and not rival.shielded else OFFSETS:
                in_line |= lanes(rival.spot, way, _TOO_LATE_TO_DODGE - 1, scene.terrain.floor)
    return grid.grown(in_line)


def forestall(scene: Scene, bullets: Sequence[Bullet], intent: Intent) -> Intent:
    """Act as if each loaded rival were to step and fire now. With no way out, fire first."""
    feared = []
    for rival in scene.rivals:
        dx, dy = STEPS[rival.dir]
        bullet = Bullet(rival.x + 2 * dx, rival.y + 2 * dy, rival.dir, _NOBODY)
        is_open = moved(rival.spot, 2 * OFFSETS[rival.dir]) & scene.terrain.floor
        if rival.loaded and is_open and dodging.is_coming(scene, bullet):
            feared.append(bullet)
    if not feared:
        return intent
    drive, safety = dodging.safest(scene, [*bullets, *feared], intent.drive)
    if safety is not dodging.Safety.LOST:
        return Intent(drive, intent.aim)
    way = aiming.shot(scene, _NEAR)
    return Intent(way, way) if way else intent
