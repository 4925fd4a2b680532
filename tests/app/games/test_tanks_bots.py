"""How the bots drive. `benchmarks/tanks_bots.py` measures how well."""

import json
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from actors.held import Held
from app.games.tanks import maps
from app.games.tanks.battle import Bullet
from app.games.tanks.rules import Options, open_battle
from tests.app.games.tank_range import RULES, Range, walls
from tests.drawn_maps import drawn

LEVELS = RULES.bots
HARD = LEVELS["hard"]
HUNTER = replace(LEVELS["normal"], roaming=0, watchful=1)
"""`normal` without its lapses."""


def drive(field, *bots, ticks):
    """Yields after each tick, with the moves that were sent in it. The bots sit from seat 0."""
    held, rng = [Held() for _ in bots], Random(1)
    for tick in range(ticks):
        view = field.view
        moves = [held[n].to_send(bot(view, n, rng), tick / 20) for n, bot in enumerate(bots)]
        for seat, move in enumerate(moves):
            if move:
                field.hold(seat, **move)
        field.tick()
        yield moves


def scores(field, bot, within):
    return any(field.each("score")[0] for _ in drive(field, bot, ticks=within))


def battle(rows, seats=2, seed=0):
    field = Range(seed=seed)
    field.state = open_battle(Options(goal=1000), rows, range(seats), field.rng)
    return field


def bricks(field):
    return "".join(field.view["rows"]).count("#")


def under_fire(field, *bullets):
    """They come from a far, shielded tank in seat 1."""
    field.change(1, shield_ends=1000)
    field.state = replace(field.state, bullets=tuple(Bullet(*one, 1) for one in bullets))
    return field


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_gets_out_of_a_steel_cup_and_scores(level):
    cup = drawn(("@", 20, 15, 20, 35), ("@", 12, 15, 20, 15), ("@", 12, 35, 20, 35))
    assert scores(Range((17, 25, "right"), (30, 25, "up"), rows=cup), LEVELS[level], 1200)


@pytest.mark.parametrize("bot", [HUNTER, HARD])
def test_it_digs_where_that_is_shorter_and_not_where_a_gap_is_as_good(bot):
    wall = ("#", 20, 4, 25, 49)
    through = Range((10, 45, "right"), (40, 45, "right"), rows=drawn(wall))
    before = bricks(through)
    assert scores(through, bot, 90)  # the way round takes over 150
    assert before - bricks(through) == 3 * 6

    past = Range((10, 2, "right"), (40, 2, "right"), rows=drawn(wall))
    assert scores(past, bot, 90)
    assert bricks(past) == before


@pytest.mark.parametrize("bot", [HUNTER, HARD])
def test_a_brick_beside_the_centre_line_of_the_only_gate_is_shot_from_the_side(bot):
    gate = drawn(("@", 20, 0, 20, 49), (".", 20, 24, 20, 26), ("#", 20, 24, 20, 24))
    assert scores(Range((18, 25, "right"), (40, 5, "right"), rows=gate), bot, 200)


@pytest.mark.parametrize("bot", [HUNTER, HARD])
def test_it_breaks_through_a_diagonal_wall(bot):
    diagonal = drawn(*(("#", n, n, n, n) for n in range(50)))
    assert scores(Range((5, 40, "up"), (40, 5, "up"), rows=diagonal), bot, 500)


def test_it_goes_round_a_tank_that_it_touches_but_cannot_hit():
    assert scores(Range((20, 20, "right"), (23, 22, "right")), HUNTER, 30)


def test_it_does_not_waste_a_shot_on_steel_or_a_shield():
    walled = Range((20, 20, "right"), (26, 20, "up"), rows=drawn(("@", 23, 15, 23, 25)))
    shielded = Range((20, 20, "right"), (26, 20, "up"))
    shielded.change(1, shield_ends=100)
    for field, seed in product((walled, shielded), range(10)):
        assert not HARD(field.view, 0, Random(seed))["fire"]


@pytest.mark.parametrize(("bot", "distance"), [(HARD, 5), (HUNTER, 7)])
def test_it_dodges_in_the_open_and_along_an_edge(bot, distance):
    for y, aside, next_step in product((1, 25), (-1, 0, 1), (0, 2)):
        field = Range((20, y, "right"), (48, 48, "down"))
        field.change(0, next_step=next_step)
        under_fire(field, (20 - distance - (y == 1) * 2, y + aside, "right"))
        assert all(field.each("alive")[0] for _ in drive(field, bot, ticks=20)), (y, aside)


@pytest.mark.parametrize("bot", [HUNTER, HARD])
def test_with_no_room_to_dodge_it_turns_and_shoots_the_bullet_down(bot):
    corridor = walls("@" * 45, "", "", "", "@" * 45, top=10)
    field = under_fire(Range((20, 12, "right"), (48, 48, "down"), rows=corridor), (9, 12, "right"))
    assert all(field.each("alive")[0] for _ in drive(field, bot, ticks=30))


def test_it_waits_for_a_bullet_that_crosses_its_way():
    for y in range(8, 20):
        field = under_fire(Range((20, 25, "right"), (48, 25, "right")), (25, y, "down"))
        assert all(field.each("alive")[0] for _ in drive(field, HARD, ticks=25)), y


def test_hard_keeps_out_of_the_sights_of_a_tank_that_waits_for_it():
    def ambusher(view, seat, rng):
        me, prey = view["tanks"][seat], view["tanks"][0]
        return {
            "drive": None,
            "fire": abs(prey["y"] - me["y"]) <= 1 and 0 < me["x"] - prey["x"] < 7,
        }

    def outcome(bot):
        field = Range((15, 25, "right"), (30, 25, "left"))
        field.state = replace(field.state, rows=drawn(("#", 25, 20, 25, 30)))
        any(any(field.each("score")) for _ in drive(field, bot, ambusher, ticks=100))
        return field.each("score")

    assert outcome(replace(HARD, wary=1)) == [1, 0]
    assert outcome(replace(HARD, wary=0)) != [1, 0]


def test_two_that_face_each_other_through_a_slit_do_not_stay_there():
    slit = drawn(("@", 22, 18, 22, 19), ("@", 22, 21, 22, 22))
    field = Range((20, 20, "right"), (24, 20, "left"), rows=slit)
    assert any(any(field.each("score")) for _ in drive(field, HARD, HARD, ticks=200))


@pytest.mark.parametrize("map_id", maps.SHIPPED)
def test_two_hard_bots_keep_scoring_and_do_not_twitch(map_id):
    field, last_kill, sent = battle(maps.SHIPPED[map_id]), 0, 0
    for tick, moves in enumerate(drive(field, HARD, HARD, ticks=1000)):
        sent += moves[0] is not None
        last_kill = tick if field.events else last_kill
        field.events.clear()
        assert tick - last_kill < 300
    assert sent < 1000 / 4


@pytest.mark.parametrize("brick", [0.05, 0.3, 0.9])
def test_it_finds_a_standing_tank_among_scattered_walls(brick):
    rng = Random(brick)
    weights = (0.99 - brick, brick, 0.01)
    field = [rng.choices(".#@", weights, k=50) for _ in range(50)]
    for x, y in product(range(8), repeat=2):
        field[y][x] = field[-1 - y][-1 - x] = "."
    rows = tuple(map("".join, field))
    assert scores(Range((2, 2, "up"), (47, 47, "down"), rows=rows), HUNTER, 600)


@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below_on_the_maps_that_ship(better, worse):
    totals = [0, 0]
    for rows in maps.SHIPPED.values():
        field = battle(rows)
        list(drive(field, LEVELS[better], LEVELS[worse], ticks=800))
        totals = [sum(pair) for pair in zip(totals, field.each("score"), strict=True)]
    assert totals[0] >= max(20, 2 * totals[1])


def test_a_view_that_came_through_json_gets_the_same_move():
    field = battle(maps.SHIPPED["quarry"], seats=8)
    for _ in drive(field, *[HARD] * 7, ticks=100):
        view = field.view
        wired = json.loads(json.dumps(view))
        for bot in LEVELS.values():
            assert bot(wired, 0, Random(1)) == bot(view, 0, Random(1))
        assert wired == json.loads(json.dumps(view))


def test_a_seats_number_makes_no_difference():
    field = battle(maps.SHIPPED["town"], seats=8)
    for _ in drive(field, *[HUNTER] * 8, ticks=200):
        view = field.view
        bullets = [{**bullet, "seat": 7 - bullet["seat"]} for bullet in view["bullets"]]
        renumbered = {**view, "tanks": view["tanks"][::-1], "bullets": bullets}
        for bot in LEVELS.values():
            assert bot(renumbered, 7, Random(1)) == bot(view, 0, Random(1))
