"""Tanks turn and step, all in the same instant."""

from random import Random

from msgspec.structs import replace

from actors.rules import Seat
from app.games.tanks.battle import Lineup, Tank
from app.games.tanks.grid import STEPS, Cell, Rows, has_room, overlap

TICKS_A_STEP = 2


def drive(tanks: Lineup, rows: Rows, tick: int, rng: Random) -> None:
    wishes: dict[Seat, Cell] = {}
    for seat, tank in tanks.items():
        wanted = tank.controls.drive or tank.controls.tapped
        if wanted is None:
            continue
        may_step = tick >= tank.next_step
        if may_step and tank.controls.tapped:
            tank = tanks[seat] = replace(tank, controls=replace(tank.controls, tapped=None))
        if not tank.alive:
            continue
        if wanted != tank.dir:
            tank = tanks[seat] = replace(tank, dir=wanted)
        if may_step and (ahead := _way_ahead(tank, tanks, rows)):
            wishes[seat] = ahead
    for seat, (x, y) in _granted(wishes, tanks, rng).items():
        tanks[seat] = replace(tanks[seat], x=x, y=y, next_step=tick + TICKS_A_STEP)


def _way_ahead(tank: Tank, tanks: Lineup, rows: Rows) -> Cell | None:
    """Others count where they stand now, even if they are about to leave."""
    dx, dy = STEPS[tank.dir]
    ahead = (tank.x + dx, tank.y + dy)
    for other in tanks.values():
        if other.alive and other is not tank and overlap(ahead, (other.x, other.y)):
            return None
    return ahead if has_room(rows, *ahead) else None


def _granted(wishes: dict[Seat, Cell], tanks: Lineup, rng: Random) -> dict[Seat, Cell]:
    """Of tanks that want one space, chance picks. Were both refused, they could push for ever."""
    contested = [
        seat
        for seat, cell in wishes.items()
        if any(overlap(cell, wish) for rival, wish in wishes.items() if rival != seat)
    ]
    granted = {seat: cell for seat, cell in wishes.items() if seat not in contested}
    contested.sort(key=lambda seat: tanks[seat].centre)  # so that the draw knows no seat's number
    rng.shuffle(contested)
    for seat in contested:
        if not any(overlap(wishes[seat], cell) for cell in granted.values()):
            granted[seat] = wishes[seat]
    return granted
