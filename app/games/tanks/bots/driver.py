"""One driver for every level: they differ only in the numbers."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from actors.rules import Seat
from app.games.tanks import grid
from app.games.tanks.bots import aiming, dodging, routes
from app.games.tanks.bots.scene import Scene, read
from app.games.tanks.bots.terrain import OFFSETS
from app.games.tanks.grid import SIZE, Cells, Direction

_TICKS_A_MOOD = 32
_NEAR = 20


class Intent(NamedTuple):
    drive: Direction | None = None
    aim: Direction | None = None
    """It fires, provided that it ends up facing this way."""


class Mood(NamedTuple):
    """Chance that lasts a while. A bot has no memory, so it comes from the clock and the score."""

    roams: float
    dreams: float
    dares: float
    errand: Cells

    @classmethod
    def of(cls, view: Any, seat: Seat) -> "Mood":
        tank = view["tanks"][seat]
        drawn = hash((view["tick"] // _TICKS_A_MOOD, seat, tank["score"], tank["deaths"])) >> 8
        roams, dreams, dares, x, y, *_ = (byte / 256 for byte in (drawn % 2**48).to_bytes(6))
        return cls(roams, dreams, dares, grid.bit(int(x * SIZE), int(y * SIZE)))


class Driver(Struct, frozen=True, kw_only=True):
    """Distances are in cells, and shares from 0 to 1."""

    ticks_a_look: int = 1
    notices_after: int = 0
    """How far a bullet gets from its tank unseen. It stands in for a time to react."""
    trigger: float = 1
    """The chance of firing at each look. Below 1, it also has to turn first."""
    fires_within: int
    leads_within: int = 0
    closes_to: int
    wary_within: int = 0
    """How far it keeps from the muzzle of a loaded gun."""
    flees_within: int = 0
    roaming: float = 0
    """The share of its time in which it drives about instead of hunting."""
    dreaming: float = 0
    """The share in which it sees no bullets."""
    daring: float = 0
    """The share in which it is not wary, so that two of a kind do not circle for ever."""

    def __call__(self, view: Any, seat: Seat, rng: Random) -> Mapping[str, Any] | None:
        if view["tick"] % self.ticks_a_look:
            return None
        if not view["tanks"][seat]["alive"]:
            return {"drive": None, "fire": False}
        scene, mood = read(view, seat), Mood.of(view, seat)
        intent = self._attack(scene, rng) or self._travel(scene, mood, rng)
        if mood.dreams >= self.dreaming and (bullets := self._noticed(scene, view, seat)):
            intent = _survive(scene, bullets, intent)
        return {"drive": intent.drive, "fire": intent.aim == (intent.drive or scene.me.dir)}

    def _attack(self, scene: Scene, rng: Random) -> Intent | None:
        me = scene.me
        way = aiming.shot(scene, self.fires_within, self.leads_within) if me.loaded else None
        if way is None:
            return None
        fires = self.trigger == 1 or (way == me.dir and rng.random() < self.trigger)
        return Intent(way, way if fires else None)

    def _travel(self, scene: Scene, mood: Mood, rng: Random) -> Intent:
        ways = None
        if scene.rivals and mood.roams >= self.roaming:
            ways = self._hunt(scene, mood)
            if ways is None and (intent := _break_out(scene, rng)):
                return intent
        if ways is None:
            ways = routes.first_steps(scene, grid.grown(grid.grown(mood.errand)))
        return _follow(scene, ways or [], rng)

    def _hunt(self, scene: Scene, mood: Mood) -> list[Direction] | None:
        goal = aiming.spots_to_attack(scene, scene.rivals, self.closes_to)
        if mood.dares >= self.daring and (feared := self._feared(scene)):
            ways = routes.first_steps(scene, goal, feared)
            if ways is None and not scene.me.loaded:
                ways = routes.first_steps(scene, grid.EVERYWHERE & ~feared)
            if ways is not None:
                return ways
        return routes.first_steps(scene, goal)

    def _feared(self, scene: Scene) -> Cells:
        me, feared = scene.me, 0
        if me.shielded or not self.wary_within:
            return 0
        for rival in scene.rivals:
            if rival.loaded and me.distance(rival) <= _NEAR:
                if self.flees_within and (rival.shielded or not me.loaded):
                    feared |= aiming.under_the_gun(scene, rival, OFFSETS, self.flees_within)
                else:
                    feared |= aiming.under_the_gun(scene, rival, [rival.dir], self.wary_within)
        return feared

    def _noticed(self, scene: Scene, view: Any, seat: Seat) -> list[Any]:
        return [
            bullet
            for bullet in view["bullets"]
            if bullet["seat"] != seat
            and dodging.approaching(scene, bullet)
            and _flown(bullet, view["tanks"][bullet["seat"]]) >= self.notices_after
        ]


def _flown(bullet: Any, tank: Any) -> int:
    return int(abs(bullet["x"] - tank["x"]) + abs(bullet["y"] - tank["y"]))


def _follow(scene: Scene, ways: list[Direction], rng: Random) -> Intent:
    if not ways:
        return Intent()
    way = rng.choice(routes.steadiest(scene, ways))
    # Looking one cell further keeps the trigger held all through a thick wall.
    digs = scene.is_brick(way, 2) or scene.is_brick(way, 3)
    return Intent(way, way if digs else None)


def _break_out(scene: Scene, rng: Random) -> Intent | None:
    spots, anywhere = routes.clearing_spots(scene), 0
    for way, some in spots.items():
        if some & scene.me.spot:
            return Intent(None if way == scene.me.dir else way, way)
        anywhere |= some
    ways = routes.first_steps(scene, anywhere)
    return _follow(scene, ways, rng) if ways else None


def _survive(scene: Scene, bullets: list[Any], intent: Intent) -> Intent:
    """The least change of plan that gets it past these bullets."""
    me, outlook = scene.me, dodging.Outlook(scene, bullets)
    choices = (intent.drive, me.dir, None, *OFFSETS)
    if outlook.safety(intent.drive) == dodging.SAFE:
        return intent
    drive = max(choices, key=outlook.safety)
    if (
        outlook.safety(drive) < dodging.SAFE
        and me.loaded
        and (way := dodging.parry(scene, bullets))
    ):
        return Intent(None if way == me.dir else way, way)
    return Intent(drive, intent.aim)
