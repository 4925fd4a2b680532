from collections import Counter
from itertools import combinations
from math import dist
from random import Random

import pytest

from actors.rules import Result
from app.games.tanks import grid
from app.games.tanks.rules import Options, open_battle
from tests.app.games.tank_range import RULES, Range, walls

ONE_SPOT = walls(*["..."] * 3, rest="@")


def duel(**how):
    """Seat 0 has just destroyed seat 1."""
    field = Range((9, 9, "right"), (12, 9, "up"), **how)
    field.shoot(0)
    field.tick()
    return field


def test_a_destroyed_tank_neither_drives_nor_fires():
    field = duel()
    field.hold(1, "down", fire=True)
    field.tick(10)
    assert (field.place(1), field.each("dir")[1], field.bullets) == ((12, 9), "up", [])


def test_it_returns_after_two_seconds_and_is_shielded_for_one_and_a_half():
    field = duel()
    seen = [field.tick() and (field.each("alive")[1], field.each("shield")[1]) for _ in range(71)]
    assert seen == [(False, False)] * 39 + [(True, True)] * 30 + [(True, False)] * 2


def test_with_no_free_spot_it_waits_and_returns_once_there_is_one():
    field = Range((2, 1, "right"), (1, 1, "up"), rows=walls(*["......"] * 3, rest="@"))
    field.change(1, alive=False)
    field.tick(50)
    assert field.each("alive") == [True, False]
    field.hold(0, "right")
    field.tick(4)
    assert (field.each("alive"), field.each("x")) == ([True, True], [4, 1])


def test_it_does_not_return_onto_a_bullet():
    field = Range((1, 1, "right"), (4, 1, "up"), rows=walls(*["......"] * 3, rest="@"))
    field.change(1, alive=False, returns=2)
    field.shoot(0)
    assert [field.tick() and field.each("alive")[1] for _ in range(5)] == [False] * 4 + [True]


def test_the_only_spot_goes_to_whoever_waited_longest_or_else_by_chance():
    def who_returns(seed, *since):
        field = Range(*[(1, 1, "up")] * len(since), rows=ONE_SPOT, seed=seed)
        for seat, tick in enumerate(since):
            field.change(seat, alive=False, returns=tick)
        field.tick()
        assert field.each("alive").count(True) == 1
        return field.each("alive").index(True)

    assert {who_returns(seed, 1, 0, 1) for seed in range(20)} == {1}
    drawn = Counter(who_returns(seed, 1, 1, 1) for seed in range(300))
    assert min(drawn[seat] for seat in range(3)) > 75


def test_tanks_start_apart_and_facing_inwards():
    rng, apart = Random(1), []
    for _ in range(50):
        one, other = open_battle(Options(), walls(), (0, 1), rng).tanks[:2]
        apart.append(dist(one.centre, other.centre))
        dx, dy = grid.STEPS[other.dir]
        assert dx * (25 - other.x) + dy * (25 - other.y) > 0
    assert sum(apart) / 50 > 33  # two places at random are 25 apart


def test_no_seat_starts_in_a_better_place():
    """The first tank is put anywhere, and the later ones away from the others: near the edges."""
    rng, outwards = Random(1), Counter()
    for _ in range(150):
        for seat, tank in enumerate(open_battle(Options(), walls(), range(8), rng).tanks):
            outwards[seat] += max(abs(tank.x - 24.5), abs(tank.y - 24.5)) / 150
    assert max(outwards.values()) - min(outwards.values()) < 1.5


def test_the_first_to_the_goal_wins():
    assert duel(goal=2).result is None
    assert duel(goal=1).result == Result(0, "won")


def test_reaching_the_goal_together_is_a_draw():
    field = Range((9, 9, "right"), (19, 10, "left"), goal=1)
    field.shoot(0, 1)
    field.tick(8)
    assert field.result == Result(None, "draw")


@pytest.mark.parametrize(
    ("score", "result"), [(0, (0, "won")), (1, (None, "draw")), (2, (1, "won"))]
)
def test_when_time_is_up_the_best_score_wins(score, result):
    field = duel(ends_at=20)
    field.change(1, score=score)
    field.tick(18)
    assert field.result is None
    field.tick()
    assert field.result == Result(*result)


def test_only_kills_and_every_fifth_second_after_one_are_stored():
    field = Range((9, 9, "right"), (15, 9, "up"))
    assert field.hold(0, fire=True).fleeting
    assert [played.state.tick for played in field.tick(220) if not played.fleeting] == [4, 104, 204]


def test_a_latecomer_starts_shielded_with_no_score_and_changes_nothing_else():
    field = duel()
    before = field.view
    assert field.arrive(5).events == ({"type": "tank_joined", "seat": 5},)
    newcomer = field.view["tanks"][5]
    assert (newcomer["alive"], newcomer["shield"], newcomer["score"]) == (True, True, 0)
    assert field.view == before | {"tanks": [*before["tanks"][:5], newcomer, None, None]}
    assert RULES.standing(field.state).to_move == (0, 1, 5)


def test_a_latecomer_with_no_free_spot_waits():
    field = Range((1, 1, "up"), rows=ONE_SPOT)
    field.arrive(1)
    assert field.each("alive") == [True, False]


def test_a_latecomer_does_not_take_the_spot_of_one_who_waited():
    field = Range((1, 1, "up"), rows=ONE_SPOT)
    field.tick(5)
    field.change(0, alive=False, returns=3)
    field.arrive(1)
    assert field.each("alive") == [True, False]


def test_whoever_leaves_takes_score_and_bullet_along_and_the_others_play_on():
    field = Range((9, 9, "right"), (15, 9, "up"), (40, 40, "up"))
    field.change(0, score=9)
    field.shoot(0)
    field.tick(2)
    assert field.depart(0).events == ({"type": "dropped_out", "seat": 0, "why": "left"},)
    assert (field.view["tanks"][0], field.bullets, field.result) == (None, [], None)
    field.arrive(0)
    field.tick(5)
    assert (field.each("score"), field.each("alive")) == ([0, 0, 0], [True] * 3)


def test_the_last_tank_left_wins_whatever_the_score():
    field = duel()
    field.depart(0, "resigned")
    assert field.result == Result(1, "resigned")


def test_kills_and_deaths_add_to_the_totals():
    state = duel().state
    assert [RULES.totals(RULES.tally(state, seat)) for seat in (0, 1, 2)] == [
        {"kills": 1, "deaths": 0},
        {"kills": 0, "deaths": 1},
        {"kills": 0, "deaths": 0},
    ]


def brawl(seed, seats, ticks, *, returns):
    """Eight in a small yard, pressing at random. Tank number `n` is in `seats[n]`."""
    hands = Random(seed)
    rows = walls(*("".join(hands.choices(".#@", [30, 2, 1], k=19)) for _ in range(15)), rest="@")
    spots = []
    while len(spots) < 8:
        spot = hands.randrange(19), hands.randrange(15)
        rows = clear(rows, *spot) if grid.has_room(walls(), *spot) else rows
        if grid.has_room(rows, *spot) and not any(grid.overlap(spot, other) for other in spots):
            spots.append(spot)
    field = Range(
        *[(*spots[seats.index(s)], "up") for s in range(8)], rows=rows, seed=seed, goal=99
    )
    for _ in range(ticks):
        for seat in seats:
            if hands.random() < 0.3:
                field.hold(seat, hands.choice([None, *grid.STEPS]), fire=hands.random() < 0.2)
            if not returns and not field.view["tanks"][seat]["alive"]:
                field.change(seat, returns=ticks + 1)
        field.tick()
        yield field


def clear(rows, x, y):
    patched = [row[: x - 1] + "..." + row[x + 2 :] for row in rows[y - 1 : y + 2]]
    return (*rows[: y - 1], *patched, *rows[y + 2 :])


@pytest.mark.parametrize("seed", range(8))
def test_changing_seats_changes_nothing_else(seed):
    def story(seats):
        for field in brawl(seed, seats, 80, returns=False):
            tanks = [field.view["tanks"][seat] | {"lostTo": None} for seat in seats]
            yield tanks, sorted(field.bullets), field.view["rows"]

    told = list(story(range(8)))
    assert told == list(story(Random(seed).sample(range(8), 8)))
    assert sum(tank["score"] for tank in told[-1][0]) >= 2


@pytest.mark.parametrize("seed", range(3))
def test_in_a_brawl_no_tank_ever_overlaps_a_wall_or_another(seed):
    for field in brawl(seed, range(8), 400, returns=True):
        view = field.view
        living = [(tank["x"], tank["y"]) for tank in view["tanks"] if tank["alive"]]
        for x, y in living:
            assert {cell for row in view["rows"][y - 1 : y + 2] for cell in row[x - 1 : x + 2]} == {
                "."
            }
        assert all(max(abs(a - c), abs(b - d)) >= 3 for (a, b), (c, d) in combinations(living, 2))
        assert max(Counter(bullet["seat"] for bullet in view["bullets"]).values(), default=0) <= 1
    assert sum(field.each("score")) == len(field.events) > 10
