"""Why a map cannot be played."""

from collections.abc import Iterator

from actors.rules import Fault
from app.games.tanks import grid
from app.games.tanks.battle import SEATS
from app.games.tanks.grid import BRICK, FLOOR, STRIDE, Cells, Rows

_NO_ROOM = {
    "ru": "Танкам тесно: места для старта хватит только {count} из {seats}. "
    "Сотрите часть стен. Один танк занимает 3×3 клетки.",
    "en": "The tanks are cramped: only {count} of {seats} can be sure of a place to start. "
    "Erase some walls. One tank takes 3×3 cells.",
}
_NO_FLOOR = {
    "ru": "Танкам негде встать. Сотрите часть стен. Один танк занимает 3×3 клетки.",
    "en": "There is nowhere for a tank to stand. Erase some walls. One tank takes 3×3 cells.",
}
_CUT_OFF = {
    "ru": "Сталь отрезала часть поля. "
    "Сделайте проезд шириной в 3 клетки, можно из кирпича, или закрасьте её.",
    "en": "Steel cuts off part of the field. "
    "Make a way 3 cells wide, of floor or brick, or fill that part in.",
}


def faults(rows: Rows) -> list[Fault]:
    spots = grid.centres(grid.cells(rows, FLOOR))
    found = []
    if (count := _sure_places(spots)) < SEATS:
        blanks = _NO_ROOM if count else _NO_FLOOR
        wording = {lang: text.format(count=count, seats=SEATS) for lang, text in blanks.items()}
        found.append(Fault("no_room", wording, _under_tanks(spots)))
    areas = list(_areas(grid.centres(grid.cells(rows, FLOOR + BRICK)), spots))
    if len(areas) > 1:
        stranded = spots & ~max(areas, key=lambda area: (area & spots).bit_count())
        found.append(Fault("cut_off", _CUT_OFF, _under_tanks(stranded)))
    return found


def _sure_places(spots: Cells) -> int:
    """Tanks start at random, so this counts spots of which no one tank could block two."""
    count, left = 0, spots
    while left and count < SEATS:
        in_the_way = _overlapping(left & -left) & spots
        left &= ~_overlapping(in_the_way)
        count += 1
    return count


def _overlapping(centres: Cells) -> Cells:
    return grid.grown(grid.grown(centres))


def _areas(drivable: Cells, spots: Cells) -> Iterator[Cells]:
    """The connected parts of `drivable` in which a tank might start."""
    while spots:
        area, edge = 0, spots & -spots
        while edge:
            area |= edge
            drivable ^= edge
            edge = (edge << 1 | edge >> 1 | edge << STRIDE | edge >> STRIDE) & drivable
        spots &= ~area
        yield area


def _under_tanks(centres: Cells) -> list[grid.Cell]:
    return list(grid.each(grid.grown(centres)))
