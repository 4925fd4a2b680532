"""A match of Tanks at one tick, and what everyone sees of it."""

from typing import Any, TypeAlias

from msgspec import Struct

from actors.rules import Result, Seat
from app.games.tanks.controls import Controls
from app.games.tanks.grid import Cell, Direction, Rows

SEATS = 8
TICKS_A_SECOND = 20


class Tank(Struct, frozen=True):
    """A destroyed tank keeps its last place, but is in nobody's way."""

    x: int
    y: int
    dir: Direction = "up"
    alive: bool = True
    score: int = 0
    deaths: int = 0
    lost_to: tuple[Seat, ...] = ()
    returns: int = 0
    """The first tick in which it may come back, if it is not alive."""
    shield_ends: int = 0
    next_step: int = 0
    controls: Controls = Controls()

    @property
    def centre(self) -> Cell:
        return self.x, self.y


class Bullet(Struct, frozen=True):
    x: int
    y: int
    dir: Direction
    seat: Seat


Lineup: TypeAlias = dict[Seat, Tank]
"""The tanks of the taken seats: a working copy, which the parts of one tick change in turn."""


class Battle(Struct, frozen=True, kw_only=True):
    rows: Rows
    goal: int
    ends_at: int
    tick: int = 0
    tanks: tuple[Tank | None, ...] = (None,) * SEATS
    bullets: tuple[Bullet, ...] = ()
    result: Result | None = None

    def lineup(self) -> Lineup:
        return {seat: tank for seat, tank in enumerate(self.tanks) if tank}

    def view(self) -> dict[str, Any]:
        return {
            "tick": self.tick,
            "endsAt": self.ends_at,
            "goal": self.goal,
            "rows": self.rows,
            "tanks": [tank and _shown(tank, self.tick) for tank in self.tanks],
            "bullets": [{"x": b.x, "y": b.y, "dir": b.dir, "seat": b.seat} for b in self.bullets],
        }


def by_seat(lineup: Lineup) -> tuple[Tank | None, ...]:
    return tuple(map(lineup.get, range(SEATS)))


def _shown(tank: Tank, tick: int) -> dict[str, Any]:
    return {
        "x": tank.x,
        "y": tank.y,
        "dir": tank.dir,
        "alive": tank.alive,
        "score": tank.score,
        "deaths": tank.deaths,
        "shield": tank.alive and tick < tank.shield_ends,
        "lostTo": tank.lost_to,
    }
