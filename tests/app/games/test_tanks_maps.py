from itertools import product
from random import Random

import pytest

from actors.rules import Map
from app.arena import Player, choose_setup, matches
from app.conformance import declaration
from app.games import GAMES
from app.games.tanks import grid
from app.games.tanks.maps import ATLAS, faults
from app.games.tanks.rules import Options, Tanks
from app.problem import ProblemError
from tests.drawn_maps import SPLIT, drawn

RULES = GAMES["tanks"]
CELLS = list(product(range(50), repeat=2))


def reasons(rows):
    return [fault.reason for fault in faults(rows)]


def all_start(rows, seed):
    battle = RULES.maps.start(Options(), rows, tuple(range(8)), Random(seed))
    return all(tank.alive for tank in battle.tanks)


def areas_by_walking(rows):
    """The places to start, grouped by whether a tank can drive between them."""
    without_brick = [row.replace("#", ".") for row in rows]
    left = {cell for cell in CELLS if grid.has_room(without_brick, *cell)}
    while left:
        area = [left.pop()]
        for x, y in area:
            beside = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & left
            left -= beside
            area += beside
        if starts := [cell for cell in area if grid.has_room(rows, *cell)]:
            yield starts


@pytest.mark.parametrize("shipped", ATLAS.values(), ids=ATLAS)
def test_a_shipped_map_is_playable_and_the_same_from_every_side(shipped):
    rows = shipped.rows
    assert faults(rows) == []
    assert tuple(map("".join, zip(*reversed(rows), strict=True))) == rows
    assert RULES.start(Options(map=shipped.id), (0, 1), Random(1)).rows == rows


def test_a_gap_in_steel_is_a_way_from_three_cells_wide_even_if_bricked_up():
    def with_gap(kind, width):
        return drawn(("@", 10, 0, 10, 49), (kind, 10, 20, 10, 19 + width))

    assert reasons(with_gap(".", 2)) == ["cut_off"]
    assert reasons(with_gap(".", 3)) == reasons(with_gap("#", 3)) == []


def test_the_smaller_side_is_shown_and_a_pocket_where_no_tank_starts_is_no_fault():
    assert set(faults(SPLIT)[0].cells) == set(product(range(10), range(50)))
    box = ("@", 10, 10, 20, 20)
    assert reasons(drawn(box, (".", 12, 12, 14, 14))) == ["cut_off"]
    assert reasons(drawn(box, (".", 12, 12, 13, 18))) == []
    assert reasons(drawn(box, ("#", 12, 12, 18, 18))) == []


def test_a_cramped_map_says_how_many_tanks_fit_and_where():
    pits = [(".", 4 * n, 0, 4 * n + 2, 2) for n in range(8)]
    assert faults(drawn(*pits, ground="#")) == []
    (fault,) = faults(drawn(*pits[:7], ground="#"))
    assert (fault.reason, len(fault.cells)) == ("no_room", 7 * 9)
    assert "7 of 8" in fault.wording["en"]
    assert "7 из 8" in fault.wording["ru"]
    assert "nowhere" in faults(drawn(ground="@"))[0].wording["en"]


def test_eight_tanks_always_start_on_a_map_that_passes():
    rng, passed = Random(1), 0
    for seed in range(200):
        corners = [(rng.randrange(16), rng.randrange(16)) for _ in range(rng.randint(4, 12))]
        pits = [(".", x, y, x + rng.randint(2, 6), y + rng.randint(2, 6)) for x, y in corners]
        rows = drawn(*pits, ground="#")
        if not faults(rows):
            passed += 1
            assert all_start(rows, seed)
    assert 20 < passed < 180
    tight = drawn((".", 0, 0, 23, 2), ground="#")  # eight fit only if they stand in a perfect row
    assert reasons(tight) == ["no_room"]
    assert not all_start(tight, seed=1)


def test_cut_off_areas_are_those_that_a_cell_by_cell_walk_finds():
    rng, verdicts = Random(2), set()
    for _ in range(20):
        spots = [(rng.choice("@@#"), *rng.choice(CELLS)) for _ in range(rng.randint(10, 120))]
        rows = drawn(*((kind, x, y, x, y) for kind, x, y in spots))
        is_cut = len(list(areas_by_walking(rows))) > 1
        assert ("cut_off" in reasons(rows)) == is_cut
        verdicts.add(is_cut)
    assert verdicts == {True, False}


def test_the_arena_plays_the_shipped_map_that_it_is_given():
    fields = set()

    def look(view, seat, rng):
        fields.add(view["rows"])

    setup = choose_setup(RULES, {"map": "mill", "seconds": 1})
    list(matches(setup, [Player("one", look), Player("two", look)], count=1, seed=1))
    assert fields == {ATLAS["mill"].rows}
    with pytest.raises(ProblemError, match="yard, town"):
        choose_setup(RULES, {"map": "moon"})


@pytest.mark.parametrize(
    ("shipped", "words"),
    [
        (Map("other", "Yard", SPLIT), "is listed as yard"),
        (Map("yard", "Yard", SPLIT[1:]), "not read back"),
        (Map("yard", "Yard", SPLIT), "Steel cuts off"),
    ],
)
def test_a_game_that_ships_a_bad_map_fails_its_check(shipped, words):
    rules = Tanks()
    assert next(declaration.faults(rules), None) is None
    rules.maps.shipped = {"yard": shipped}
    assert words in next(declaration.faults(rules))


def test_a_game_without_maps_may_have_its_own_option_of_that_name():
    rules = Tanks()
    rules.maps = None
    setup = choose_setup(rules, {"map": "anything"})
    assert (setup.options.map, setup.map) == ("anything", None)
