"""Tanks fire and bullets fly, all in the same instant."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from actors.rules import Seat
from app.games.tanks.battle import Bullet, Lineup
from app.games.tanks.grid import BRICK, FLOOR, STEPS, Cell, Rows, on_field


class Volley(NamedTuple):
    """What one tick of flight leaves."""

    bullets: tuple[Bullet, ...]
    rows: Rows
    hits: dict[Seat, list[Seat]]
    """For each tank that is destroyed, those who hit it."""


def volley(in_the_air: Sequence[Bullet], tanks: Lineup, rows: Rows, tick: int) -> Volley:
    """Each is judged against the walls and tanks as they were, so their order means nothing."""
    flying, walls = [], rows
    hits: dict[Seat, list[Seat]] = {}
    for bullet in _advance(in_the_air, _fire(tanks, in_the_air)):
        if not on_field(bullet.x, bullet.y):
            continue
        if (ground := rows[bullet.y][bullet.x]) != FLOOR:
            walls = _breach(walls, bullet) if ground == BRICK else walls
        elif (victim := _struck_by(bullet, tanks)) is None:
            flying.append(bullet)
        elif tick >= tanks[victim].shield_ends:
            hits.setdefault(victim, []).append(bullet.seat)
    places = [(bullet.x, bullet.y) for bullet in flying]
    alone = tuple(bullet for bullet in flying if places.count((bullet.x, bullet.y)) == 1)
    return Volley(alone, walls, hits)


def _fire(tanks: Lineup, in_the_air: Sequence[Bullet]) -> list[Bullet]:
    """The new bullets, each still in its muzzle."""
    reloading = {bullet.seat for bullet in in_the_air}
    fired = []
    for seat, tank in tanks.items():
        held = tank.controls
        if held.triggered:
            tanks[seat] = replace(tank, controls=replace(held, triggered=False))
        if (held.fire or held.triggered) and tank.alive and seat not in reloading:
            dx, dy = STEPS[tank.dir]
            fired.append(Bullet(tank.x + dx, tank.y + dy, tank.dir, seat))
    return fired


def _advance(in_the_air: Sequence[Bullet], fired: Sequence[Bullet]) -> list[Bullet]:
    """One cell on, except for those that pass through one another on the way.

    Two fired nose to nose both hit. They would otherwise cancel unseen, tick after tick.
    """
    paths = [(_path(bullet), bullet) for bullet in (*in_the_air, *fired)]
    on_path, moved = dict(paths), []
    for (start, end), bullet in paths:
        oncoming = on_path.get((end, start))
        if oncoming is None or (bullet in fired and oncoming in fired):
            moved.append(Bullet(*end, bullet.dir, bullet.seat))
    return moved


def _path(bullet: Bullet) -> tuple[Cell, Cell]:
    dx, dy = STEPS[bullet.dir]
    return (bullet.x, bullet.y), (bullet.x + dx, bullet.y + dy)


def _struck_by(bullet: Bullet, tanks: Lineup) -> Seat | None:
    for seat, tank in tanks.items():
        is_inside = -2 < tank.x - bullet.x < 2 and -2 < tank.y - bullet.y < 2
        if is_inside and tank.alive and seat != bullet.seat:
            return seat
    return None


def _breach(rows: Rows, bullet: Bullet) -> Rows:
    """The bricks on either side go too, so that a tank can follow its shot."""
    side_y, side_x = STEPS[bullet.dir]
    broken = list(rows)
    for offset in (-1, 0, 1):
        x, y = bullet.x + offset * side_x, bullet.y + offset * side_y
        if on_field(x, y) and broken[y][x] == BRICK:
            broken[y] = broken[y][:x] + FLOOR + broken[y][x + 1 :]
    return tuple(broken)
