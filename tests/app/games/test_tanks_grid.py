from itertools import product
from random import Random

import pytest

from app.games.tanks import grid

FIELD = [(x, y) for y, x in product(range(50), repeat=2)]


@pytest.mark.parametrize("seed", range(3))
def test_whole_field_operations_agree_with_looking_at_each_cell(seed):
    rng = Random(seed)
    rows = ["".join(rng.choices(".#@", [20, 1, 1], k=50)) for _ in range(50)]
    assert list(grid.each(grid.cells(rows, "#@"))) == [
        (x, y) for x, y in FIELD if rows[y][x] != "."
    ]

    centres = grid.centres(grid.cells(rows, "."))
    spots = [cell for cell in FIELD if grid.has_room(rows, *cell)]
    assert list(grid.each(centres)) == spots
    assert [grid.nth(centres, index) for index in (0, 99, len(spots) - 1)] == [
        spots[index] for index in (0, 99, -1)
    ]


def test_growing_stops_at_the_edges():
    corners = grid.bit(49, 0) | grid.bit(0, 49)
    expected = {*product((48, 49), (0, 1)), *product((0, 1), (48, 49))}
    assert grid.grown(corners) == sum(grid.bit(*cell) for cell in expected)
