import pytest

from tests.app.games.tank_range import Range, walls

PARKED = (45, 45, "up")


def test_a_bullet_leaves_the_muzzle_and_flies_a_cell_a_tick():
    field = Range((9, 9, "right"), PARKED)
    field.shoot(0)
    field.tick()
    assert field.view["bullets"] == [{"x": 11, "y": 9, "dir": "right", "seat": 0}]
    field.tick(5)
    assert field.bullets == [(16, 9)]


def test_a_tank_has_one_bullet_in_the_air_and_fires_again_once_it_is_gone():
    field = Range((9, 4, "up"), PARKED)
    field.hold(0, fire=True)
    heights = [field.tick() and [y for _, y in field.bullets] for _ in range(6)]
    assert heights == [[2], [1], [0], [], [2], [1]]


def test_a_shot_goes_the_way_that_the_tank_has_just_turned():
    field = Range((9, 9, "up"), PARKED)
    field.hold(0, "left", fire=True)
    field.tick()
    assert (field.place(0), field.bullets) == ((8, 9), [(6, 9)])


@pytest.mark.parametrize(
    ("tank", "before", "after"),
    [
        ((2, 5, "up"), ["#####", "#####"], ["#####", "#...#"]),
        ((2, 5, "up"), ["#####", "#@###"], ["#####", "#@..#"]),
        ((2, 5, "up"), ["#####", "##@##"], ["#####", "##@##"]),
        ((2, 3, "up"), [".....", "#####"], [".....", "#...#"]),
        ((5, 2, "left"), ["##"] * 5, ["##", "#.", "#.", "#.", "##"]),
    ],
    ids=["brick", "brick beside steel", "steel", "point blank", "sideways"],
)
def test_brick_breaks_as_wide_as_a_tank_and_steel_not_at_all(tank, before, after):
    field = Range(tank, PARKED, rows=walls(*before))
    field.shoot(0)
    field.tick(5)
    assert (field.view["rows"], field.bullets) == (walls(*after), [])


def test_two_bullets_that_reach_one_brick_together_are_both_spent():
    field = Range((5, 9, "right"), (9, 5, "down"), rows=walls("#", left=9, top=9))
    field.shoot(0, 1)
    field.tick(3)
    assert (field.view["rows"], field.bullets) == (walls(), [])


@pytest.mark.parametrize(
    "rival",
    [(19, 9, "left"), (20, 9, "left"), (14, 4, "down"), (13, 9, "left")],
    ids=["meeting", "crossing", "at right angles", "a cell apart"],
)
def test_bullets_that_meet_or_cross_cancel(rival):
    field = Range((9, 9, "right"), rival)
    field.shoot(0, 1)
    field.tick(5)
    assert (field.bullets, field.each("alive")) == ([], [True, True])


@pytest.mark.parametrize("rival", [(30, 10, "left"), (14, 3, "down"), (14, 5, "down")])
def test_bullets_that_miss_by_a_cell_or_a_tick_fly_on(rival):
    field = Range((9, 9, "right"), rival)
    field.shoot(0, 1)
    field.tick(12)
    assert len(field.bullets) == 2


def test_a_shot_at_the_last_moment_stops_a_bullet():
    field = Range((9, 9, "right"), (19, 9, "left"))
    field.shoot(0)
    field.tick(7)
    field.shoot(1)
    field.tick()
    assert (field.bullets, field.each("alive")) == ([], [True, True])


def test_tanks_that_fire_nose_to_nose_destroy_each_other():
    field = Range((9, 9, "right"), (12, 9, "left"))
    field.shoot(0, 1)
    field.tick()
    assert (field.each("alive"), field.each("score")) == ([False, False], [1, 1])


def test_three_bullets_in_one_cell_all_cancel():
    field = Range((9, 9, "right"), (19, 9, "left"), (14, 4, "down"))
    field.shoot(0, 1, 2)
    field.tick(3)
    assert len(field.bullets) == 3
    field.tick()
    assert field.bullets == []


@pytest.mark.parametrize(
    ("row", "hit"), [(7, False), (8, True), (9, True), (10, True), (11, False)]
)
def test_any_of_a_tanks_nine_cells_can_be_hit(row, hit):
    field = Range((9, 9, "right"), (15, row, "up"))
    field.shoot(0)
    field.tick(4)
    assert (field.each("alive"), field.each("score")) == ([True, not hit], [hit, 0])


@pytest.mark.parametrize("start", [20, 21, 22])
def test_driving_at_a_bullet_never_jumps_it(start):
    field = Range((9, 9, "right"), (start, 9, "left"))
    field.shoot(0)
    field.hold(1, "left")
    field.tick(10)
    assert field.each("alive") == [True, False]


def test_a_shield_swallows_the_bullet():
    field = Range((9, 9, "right"), (15, 9, "up"))
    field.change(1, shield_ends=5)
    field.shoot(0)
    field.tick(4)
    assert (field.each("shield"), field.each("alive")) == ([False, True], [True, True])
    assert field.bullets == []


def test_a_shield_that_is_no_longer_shown_no_longer_helps():
    field = Range((9, 9, "right"), (15, 9, "up"))
    field.change(1, shield_ends=4)
    field.shoot(0)
    field.tick(4)
    assert field.each("alive") == [True, False]


def test_a_repeat_just_before_letting_go_is_no_shot():
    field = Range((9, 2, "up"), PARKED)
    field.hold(0, fire=True)
    field.tick(2)
    field.shoot(0)
    field.tick()
    assert field.bullets == []


def test_in_a_mutual_kill_both_fall_and_both_score():
    field = Range((9, 9, "right"), (19, 10, "left"))
    field.shoot(0, 1)
    field.tick(8)
    assert field.each("alive") == [False, False]
    assert field.each("score") == field.each("deaths") == [1, 1]
    assert field.events == [
        {"type": "tank_destroyed", "seat": 0, "victim": 1, "x": 19, "y": 10},
        {"type": "tank_destroyed", "seat": 1, "victim": 0, "x": 9, "y": 9},
    ]


def test_a_destroyed_tanks_bullet_still_scores():
    field = Range((9, 9, "right"), (19, 10, "left"))
    field.shoot(0)
    field.tick(3)
    field.shoot(1)
    field.tick(5)
    assert field.each("score") == [1, 0]
    field.tick(3)
    assert field.each("score") == [1, 1]


def test_two_who_hit_one_tank_together_both_score():
    field = Range((9, 9, "right"), (15, 9, "up"), (15, 15, "up"))
    field.shoot(0, 2)
    field.tick(4)
    assert (field.each("score"), field.each("deaths")) == ([1, 0, 1], [0, 1, 0])
    assert field.view["tanks"][1]["lostTo"] == (0, 2)


def test_ones_own_bullet_does_no_harm():
    field = Range((9, 9, "right"), PARKED)
    field.shoot(0)
    field.tick()
    field.change(0, x=15)
    field.tick(8)
    assert (field.each("alive"), field.bullets) == ([True, True], [(19, 9)])
