"""Where to stand for a shot, and whether one would hit."""

from collections.abc import Iterable

from app.games.tanks import grid
from app.games.tanks.bots.scene import Piece, Scene
from app.games.tanks.bots.terrain import OFFSETS, firing_spots, lanes, moved
from app.games.tanks.grid import STEPS, Cells, Direction


def spots_to_attack(scene: Scene, rivals: Iterable[Piece], distance: int) -> Cells:
    """The centres with a clear shot at one of them, at most `distance` from its own."""
    bodies, spots = grid.grown(sum(rival.spot for rival in rivals)), 0
    for way in OFFSETS:
        spots |= firing_spots(bodies, way, distance - 3, scene.terrain.floor)
    return spots


def under_the_gun(scene: Scene, rival: Piece, ways: Iterable[Direction], distance: int) -> Cells:
    """The centres that it could hit by firing one of those ways, up to `distance` from its own."""
    floor = scene.terrain.floor
    return grid.grown(sum(lanes(rival.spot, way, distance - 1, floor) for way in ways))


def shot(scene: Scene, distance: int, lead: int) -> Direction | None:
    """The way to fire at the nearest rival that is in line.

    Within `lead` cells, so does one count that would drive into the bullet.
    """
    me = scene.me
    for rival in scene.rivals:
        x, y = rival.x - me.x, rival.y - me.y
        way: Direction = (
            ("right" if x > 0 else "left") if abs(x) > abs(y) else ("down" if y > 0 else "up")
        )
        dx, dy = STEPS[way]
        along, aside = x * dx + y * dy, x * dy - y * dx
        if rival.shielded or along > distance:
            continue
        is_in_line = abs(aside) <= 1 or (along <= lead and _will_cross(rival, way, along, aside))
        if is_in_line and _is_clear(scene, way, along - 1):
            return way
    return None


def _will_cross(rival: Piece, way: Direction, along: int, aside: int) -> bool:
    (dx, dy), (heading_x, heading_y) = STEPS[way], STEPS[rival.dir]
    steps = (along - 1) // 2
    return abs(aside + steps * (heading_x * dy - heading_y * dx)) <= 1


def _is_clear(scene: Scene, way: Direction, length: int) -> bool:
    spot = scene.me.spot
    return bool(lanes(spot, way, length, scene.terrain.floor) & moved(spot, length * OFFSETS[way]))
