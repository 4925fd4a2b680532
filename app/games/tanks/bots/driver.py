"""One driver for every level: they differ only in the numbers."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple, Self

from msgspec import Struct

from actors.rules import Seat
from app.games.tanks import grid
from app.games.tanks.battle import Bullet
from app.games.tanks.bots import aiming, dodging, routes, wariness
from app.games.tanks.bots.scene import Intent, Scene, read
from app.games.tanks.grid import SIZE, STEPS, Cell, Direction

_TICKS_A_MOOD = 24
_GIVING_WAY = _HOLDING_FIRE = 0.15
"""Chances at each look. Without them, two of a kind can cancel each other's shots for ever."""
_POINT_BLANK = 5


class _Mood(NamedTuple):
    """Chance that lasts a while. A bot has no memory, so it comes from the clock and the score."""

    roaming: float
    watchful: float
    wary: float
    errand: Cell

    @classmethod
    def of(cls, tick: int, tank: Any) -> Self:
        """Never from the seat's number: some would draw better moods, in every match."""
        drawn = hash((tick // _TICKS_A_MOOD, tank["score"], tank["deaths"]))
        roaming, watchful, wary = ((drawn >> 6 * n) % 64 / 64 for n in range(3))
        place = hash((drawn, 2 * tank["x"] // SIZE, 2 * tank["y"] // SIZE))  # or all would flock
        return cls(roaming, watchful, wary, divmod(place % SIZE**2, SIZE))


class Driver(Struct, frozen=True, kw_only=True):
    """A bot. Distances are in cells."""

    fires_within: int
    closes_to: int
    ticks_a_look: int = 1
    """Two at most, or it would drive past its turnings."""
    notices_after: int = 0
    """How far a bullet gets from its tank unseen. It stands in for a time to react."""
    trigger: float = 1
    """The chance of firing at each look. Below 1, it also has to turn first."""
    roaming: float = 0
    """The share of its time in which it drives about instead of hunting."""
    watchful: float = 1
    """The share in which it sees bullets."""
    wary: float = 0
    """The share in which it avoids loaded guns. Two that always did could circle for ever."""

    def __call__(self, view: Any, seat: Seat, rng: Random) -> Mapping[str, Any] | None:
        if view["tick"] % self.ticks_a_look:
            return None
        if not view["tanks"][seat]["alive"]:
            return {"drive": None, "fire": False}
        scene, mood = read(view, seat), _Mood.of(view["tick"], view["tanks"][seat])
        bullets = self._noticed(scene, view, seat) if mood.watchful < self.watchful else []
        intent = self._plan(scene, mood, bullets, rng)
        if bullets:
            intent = dodging.dodge(scene, bullets, intent)
        return {"drive": intent.drive, "fire": intent.aim == (intent.drive or scene.me.dir)}

    def _plan(self, scene: Scene, mood: _Mood, bullets: list[Bullet], rng: Random) -> Intent:
        if aiming.is_deadlocked(scene) and rng.random() < _GIVING_WAY:
            return Intent(rng.choice(list(STEPS)))
        is_wary = mood.wary < self.wary and not scene.me.shielded
        intent = self._attack(scene, rng) or self._travel(scene, mood, is_wary, rng)
        return wariness.forestall(scene, bullets, intent) if is_wary else intent

    def _attack(self, scene: Scene, rng: Random) -> Intent | None:
        way = aiming.shot(scene, self.fires_within) if scene.me.loaded else None
        if way is None:
            return None
        if scene.me.distance(scene.rivals[0]) > _POINT_BLANK and rng.random() < _HOLDING_FIRE:
            return None
        fires = self.trigger == 1 or (way == scene.me.dir and rng.random() < self.trigger)
        return Intent(way, way if fires else None)

    def _travel(self, scene: Scene, mood: _Mood, is_wary: bool, rng: Random) -> Intent:
        ways = None
        if scene.rivals and mood.roaming >= self.roaming:
            ways = self._hunt(scene, is_wary)
            if ways is None and (intent := routes.break_out(scene, rng)):
                return intent
        if ways is None:
            ways = routes.first_steps(scene, grid.grown(grid.grown(grid.bit(*mood.errand))))
        return routes.follow(scene, ways or [], rng)

    def _hunt(self, scene: Scene, is_wary: bool) -> list[Direction] | None:
        goal = aiming.spots_to_attack(scene, self.closes_to)
        if is_wary and (feared := wariness.under_the_gun(scene)):
            ways = routes.first_steps(scene, goal, feared)
            if ways is None and not scene.me.loaded:
                ways = routes.first_steps(scene, grid.EVERYWHERE, feared)
            if ways is not None:
                return ways
        return routes.first_steps(scene, goal)

    def _noticed(self, scene: Scene, view: Any, seat: Seat) -> list[Bullet]:
        noticed = []
        for shown in view["bullets"]:
            bullet = Bullet(shown["x"], shown["y"], shown["dir"], shown["seat"])
            if bullet.seat != seat and dodging.is_coming(scene, bullet):
                tank = view["tanks"][bullet.seat]
                if abs(bullet.x - tank["x"]) + abs(bullet.y - tank["y"]) >= self.notices_after:
                    noticed.append(bullet)
        return noticed
