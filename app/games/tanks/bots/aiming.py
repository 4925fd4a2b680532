"""Where to stand for a shot, and whether one would hit."""

from app.games.tanks import grid
from app.games.tanks.bots.scene import Scene
from app.games.tanks.bots.terrain import OFFSETS, OPPOSITE, firing_spots, lanes, moved
from app.games.tanks.grid import Cells, Direction


def spots_to_attack(scene: Scene, distance: int) -> Cells:
    """The centres with a clear shot at a rival, at most `distance` from that one's centre."""
    bodies, spots = grid.grown(sum(rival.spot for rival in scene.rivals)), 0
    for way in OFFSETS:
        spots |= firing_spots(bodies, way, distance - 3, scene.terrain.floor)
    return spots


def shot(scene: Scene, distance: int) -> Direction | None:
    """The way to fire at the nearest rival that is in line, within `distance` and unshielded."""
    for rival in scene.rivals:
        x, y = rival.x - scene.me.x, rival.y - scene.me.y
        aside, along = sorted((abs(x), abs(y)))
        if aside <= 1 and along <= distance and not rival.shielded:
            way = _towards(x, y)
            if _is_clear(scene, way, along - 1):
                return way
    return None


def is_deadlocked(scene: Scene) -> bool:
    """Face to face through a gap too narrow to drive into, where every shot is cancelled."""
    me = scene.me
    if not scene.rivals or moved(me.spot, OFFSETS[me.dir]) & scene.terrain.standing:
        return False
    rival = scene.rivals[0]
    is_facing = rival.dir == OPPOSITE[me.dir] and (rival.x == me.x or rival.y == me.y)
    return is_facing and _is_clear(scene, me.dir, me.distance(rival))


def _towards(x: int, y: int) -> Direction:
    if abs(x) > abs(y):
        return "right" if x > 0 else "left"
    return "down" if y > 0 else "up"


def _is_clear(scene: Scene, way: Direction, length: int) -> bool:
    spot = scene.me.spot
    return bool(lanes(spot, way, length, scene.terrain.floor) & moved(spot, length * OFFSETS[way]))
