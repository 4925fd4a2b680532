"""Shortest ways, by flooding the field. A tank digs about as fast as it drives."""

from random import Random

from app.games.tanks import grid
from app.games.tanks.bots.scene import Intent, Scene
from app.games.tanks.bots.terrain import OFFSETS, OPPOSITE, beside, firing_spots, moved
from app.games.tanks.grid import STRIDE, Cells, Direction

_BRICK_REACH = 6
_TURNING_BACK = 0.25
"""The chance at each look. Two that never paused would mirror each other round a pillar."""


def first_steps(scene: Scene, goal: Cells, shunned: Cells = 0) -> list[Direction] | None:
    """Each that begins a shortest way to `goal`: none if the tank is there, `None` if no way is."""
    spot, leaving = scene.me.spot, scene.terrain.leaving
    unseen = scene.terrain.cleared & ~(scene.crowded | shunned)
    wave = goal & unseen
    if wave & spot:
        return []
    exits = {way: moved(spot, offset) for way, offset in OFFSETS.items() if spot & leaving[way]}
    any_exit = sum(exits.values())
    up, down, left, right = leaving["up"], leaving["down"], leaving["left"], leaving["right"]
    while wave and not wave & any_exit:
        unseen ^= wave
        wave = wave << STRIDE & up | wave >> STRIDE & down | wave << 1 & left | wave >> 1 & right
        wave &= unseen
    return [way for way, cell in exits.items() if cell & wave] or None


def follow(scene: Scene, ways: list[Direction], rng: Random) -> Intent:
    """Of ways that are equally short: straight on, or else one that needs no shot."""
    if not ways:
        return Intent()
    way = scene.me.dir
    if way not in ways:
        way = rng.choice([one for one in ways if not scene.is_brick(one, 2)] or ways)
    if way == OPPOSITE[scene.me.dir] and rng.random() >= _TURNING_BACK:
        return Intent()
    # Looking one cell further keeps the trigger held all through a thick wall.
    digs = scene.is_brick(way, 2) or scene.is_brick(way, 3)
    return Intent(way, way if digs else None)


def break_out(scene: Scene, rng: Random) -> Intent | None:
    """For a tank that ragged brick shuts in: shoot at the nearest of it, until a way opens."""
    terrain, reached, anywhere = scene.terrain, _within_reach(scene), 0
    in_the_way = terrain.brick & grid.grown(beside(reached) & terrain.cleared & ~reached)
    for way in OFFSETS:
        spots = firing_spots(in_the_way, way, _BRICK_REACH, terrain.floor)
        if spots & scene.me.spot:
            return scene.shoot(way)
        anywhere |= spots
    ways = first_steps(scene, anywhere)
    return follow(scene, ways, rng) if ways else None


def _within_reach(scene: Scene) -> Cells:
    leaving = scene.terrain.leaving
    up, down, left, right = leaving["up"], leaving["down"], leaving["left"], leaving["right"]
    reached, before = scene.me.spot, 0
    while reached != before:
        before = reached
        reached |= (reached & up) >> STRIDE
        reached |= (reached & down) << STRIDE
        reached |= (reached & left) >> 1
        reached |= (reached & right) << 1
    return reached
