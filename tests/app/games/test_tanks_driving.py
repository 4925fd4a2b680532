from collections import Counter

import pytest

from actors.shapes import conform
from tests.app.games.tank_range import RULES, Range, walls

PARKED = (45, 45, "up")


def track(field, ticks, seat=0):
    return [field.tick() and field.place(seat)[0] for _ in range(ticks)]


@pytest.mark.parametrize(
    ("way", "place"), [("up", (9, 6)), ("down", (9, 12)), ("left", (6, 9)), ("right", (12, 9))]
)
def test_a_tank_faces_where_it_drives(way, place):
    field = Range((9, 9, "up"), PARKED)
    field.hold(0, way)
    field.tick(6)
    assert (field.place(0), field.each("dir")[0]) == (place, way)


def test_it_steps_at_once_and_then_every_second_tick():
    field = Range((9, 9, "up"), PARKED)
    field.hold(0, "right")
    assert track(field, 6) == [10, 10, 11, 11, 12, 12]


def test_hammering_the_controls_gains_no_speed():
    field = Range((9, 9, "up"), PARKED)
    for _ in range(10):
        field.hold(0, None)
        field.hold(0, "right")
        field.tick()
    assert field.place(0) == (14, 9)


def test_controls_lapse_after_a_second_unless_repeated():
    field = Range((5, 9, "up"), (5, 20, "up"))
    field.hold(0, "right", fire=True)
    for _ in range(4):
        field.hold(1, "right")
        field.tick(19)
    assert field.each("x") == [15, 43]
    assert field.bullets == []


@pytest.mark.parametrize("ticks_since_its_step", [0, 1])
def test_a_tap_shorter_than_a_tick_is_one_step(ticks_since_its_step):
    field = Range((9, 9, "up"), PARKED)
    for pause in (1 + ticks_since_its_step, 6):
        field.hold(0, "right")
        field.hold(0, None)
        field.tick(pause)
    assert field.place(0) == (11, 9)


def test_a_repeat_just_before_letting_go_is_no_tap():
    field = Range((9, 9, "up"), PARKED)
    field.hold(0, "right")
    field.tick()
    field.hold(0, "right")
    field.hold(0, None)
    assert track(field, 3) == [10, 10, 10]


def test_a_stamped_move_waits_for_its_tick_however_early_it_comes():
    field = Range((9, 9, "up"), PARKED)
    field.hold(0, "right", tick=3)
    field.hold(0, None, tick=7)
    assert track(field, 8) == [9, 9, 10, 10, 11, 11, 11, 11]


def test_a_stamp_is_at_most_ten_ticks_ahead():
    field = Range((9, 9, "up"), PARKED)
    field.hold(0, "right", tick=10**30)
    assert track(field, 10)[-2:] == [9, 10]


def test_a_later_move_never_overtakes_an_earlier_one():
    field = Range((9, 9, "up"), PARKED)
    field.hold(0, "right", tick=5)
    field.hold(0, None)
    assert track(field, 8) == [10] * 8


def test_a_flood_of_stamped_moves_does_not_pile_up():
    field = Range((9, 9, "up"), PARKED)
    for _ in range(1000):
        field.hold(0, "right", tick=9)
        assert len(field.state.tanks[0].controls.queued) <= 32


@pytest.mark.parametrize("wall", "#@")
@pytest.mark.parametrize("row", [8, 9, 10])
def test_one_cell_of_wall_in_its_width_stops_it(wall, row):
    field = Range((9, 9, "up"), PARKED, rows=walls(wall, left=13, top=row))
    field.hold(0, "right")
    field.tick(12)
    assert field.place(0) == (11, 9)


def test_it_passes_a_gap_of_three():
    field = Range((9, 9, "up"), PARKED, rows=walls(*"@...@", left=13, top=7))
    field.hold(0, "right")
    field.tick(16)
    assert field.place(0) == (17, 9)


def test_the_edges_stop_it():
    field = Range((2, 9, "up"), (47, 9, "up"), (9, 2, "up"), (9, 47, "up"))
    for seat, way in enumerate(["left", "right", "up", "down"]):
        field.hold(seat, way)
    field.tick(8)
    assert [field.place(seat) for seat in range(4)] == [(1, 9), (48, 9), (9, 1), (9, 48)]


def test_a_living_tank_stops_it_and_a_destroyed_one_does_not():
    field = Range((9, 9, "up"), (14, 11, "up"))
    field.hold(0, "right")
    assert track(field, 8)[-1] == 11
    field.change(1, alive=False, returns=100)
    assert track(field, 8)[-1] == 15


@pytest.mark.parametrize(
    "tanks",
    [[(9, 9, "right"), (13, 9, "left")], [(9, 9, "right"), (12, 12, "up")]],
    ids=["head on", "at a corner"],
)
def test_of_two_tanks_entering_one_space_chance_picks_one(tanks):
    def who_moves(seated, seed):
        field = Range(*seated, seed=seed)
        for seat, (_, _, way) in enumerate(seated):
            field.hold(seat, way)
        field.tick()
        (mover,) = [tank for seat, tank in enumerate(seated) if field.place(seat) != tank[:2]]
        return mover

    movers = [who_moves(tanks, seed) for seed in range(200)]
    assert min(Counter(movers)[tank] for tank in tanks) > 80
    assert movers == [who_moves(tanks[::-1], seed) for seed in range(200)]


@pytest.mark.parametrize(
    ("move", "field"),
    [
        ({"drive": "north", "fire": False}, "drive"),
        ({"drive": None, "fire": 1}, "fire"),
        ({"x": 1, "y": 2}, "drive"),
        ({"drive": None, "fire": True, "tick": -1}, "tick"),
    ],
)
def test_a_misshapen_move_is_refused_by_its_field(move, field):
    assert conform(move, RULES.move_type).details["field"] == field
