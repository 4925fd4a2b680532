"""The field's geometry, and sets of its cells as integers, so that one operation covers them all.

Cell (x, y) is bit `y * STRIDE + x`. Each row ends in a spare bit that is never set, so a shift by
one cell cannot wrap into the next row.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, TypeAlias

Direction: TypeAlias = Literal["up", "down", "left", "right"]
Cell: TypeAlias = tuple[int, int]
Rows: TypeAlias = tuple[str, ...]
Cells: TypeAlias = int

SIZE = 50
STRIDE = SIZE + 1
FLOOR, BRICK, STEEL = ".", "#", "@"
STEPS: dict[Direction, Cell] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

_ROW = (1 << SIZE) - 1
EVERYWHERE: Cells = sum(_ROW << y * STRIDE for y in range(SIZE))


def on_field(x: int, y: int) -> bool:
    return 0 <= x < SIZE and 0 <= y < SIZE


def has_room(rows: Sequence[str], x: int, y: int) -> bool:
    """Whether a tank centred here would stand on floor alone."""
    is_inside = 0 < x < SIZE - 1 and 0 < y < SIZE - 1
    return is_inside and all(row[x - 1 : x + 2] == FLOOR * 3 for row in rows[y - 1 : y + 2])


def overlap(one: Cell, other: Cell) -> bool:
    """Whether tanks centred on these two cells would share one."""
    return abs(one[0] - other[0]) < 3 and abs(one[1] - other[1]) < 3


def bit(x: int, y: int) -> Cells:
    return 1 << y * STRIDE + x


def cells(rows: Sequence[str], kinds: str) -> Cells:
    """Those that hold any of the characters in `kinds`."""
    return int("0".join(rows).translate(_as_digits(kinds))[::-1], 2)


def centres(passable: Cells) -> Cells:
    """Where a tank can stand with all nine of its cells among these."""
    across = passable & passable << 1 & passable >> 1
    return across & across << STRIDE & across >> STRIDE


def grown(some: Cells) -> Cells:
    """These, and the eight around each: from centres, all that their tanks cover."""
    across = (some | some << 1 | some >> 1) & EVERYWHERE
    return (across | across << STRIDE | across >> STRIDE) & EVERYWHERE


def each(some: Cells) -> Iterator[Cell]:
    for y in range(SIZE):
        row = some >> y * STRIDE & _ROW
        while row:
            yield (row & -row).bit_length() - 1, y
            row &= row - 1


def nth(some: Cells, index: int) -> Cell:
    """What `each` would give at that index, found without listing them."""
    place = bisect(range(SIZE * STRIDE), index, key=lambda p: (some & (2 << p) - 1).bit_count())
    y, x = divmod(place, STRIDE)
    return x, y


@cache
def _as_digits(kinds: str) -> dict[int, str]:
    return {ord(kind): "01"[kind in kinds] for kind in (FLOOR, BRICK, STEEL)}
