"""A room that ticks, with Tanks for its game."""

from itertools import pairwise

import pytest
import trio

from actors.room import snapshot
from actors.room.messages import Move
from actors.session_manager import OpenRoom
from app.games import GAMES
from tests.actors.cast import Person, lifetime, two_players
from tests.actors.room.bench import Bench

DRIVE = {"drive": "left", "fire": False}


async def tanks(directory, **options):
    room = await directory.open(OpenRoom("tanks", "r", options))
    return await two_players(directory, room.code)


async def with_bots(directory, **options):
    room = await directory.open(OpenRoom("tanks", "r", options))
    person = await Person.join(directory, room.code)
    await person.do("config", mode="bot")
    await person.do("start")
    return person


def ticks_in(frames):
    return [frame["patch"].get("/view/tick") for frame in frames if frame["type"] == "update"]


def test_one_state_serves_every_seat_and_the_public():
    bench = Bench("tanks")
    bench.start(players=8)
    assert list(snapshot.take(bench.room).views) == [None]


async def test_an_unanswered_control_is_shown_by_the_next_tick_alone(autojump_clock, directory):
    anna, _ = await tanks(directory)
    async with anna.watching() as screen:
        screen.read()
        way = "up" if screen.state["view"]["tanks"][0]["dir"] == "down" else "down"
        move = Move({"drive": way, "fire": False}, game_id=screen.state["gameId"])
        await (await anna.room()).post(anna.id, move, pytest.fail)
        await trio.sleep(0.06)
        assert ticks_in(screen.read()) == [1]
    assert screen.state["view"]["tanks"][0]["dir"] == way


async def test_an_unanswered_move_that_shows_at_once_gets_its_version(autojump_clock, directory):
    room = await directory.open(OpenRoom("ride", "r"))
    anna, _ = await two_players(directory, room.code)
    before = await anna.state()
    move = Move({"down": True}, game_id=before["gameId"])
    await room.post(anna.id, move, pytest.fail)
    assert (await anna.state())["version"] == before["version"] + 1


async def test_an_answered_control_gets_a_version_and_acts_once_but_is_not_stored(
    autojump_clock, directory, store
):
    anna, _ = await tanks(directory)
    version, store.batches = (await anna.state())["version"], []
    answers = [await anna.do("move", move=DRIVE, commandId=name) for name in "aba"]
    assert [answer.version - version for answer in answers] == [1, 2, 1]
    assert store.batches == []


async def test_it_ticks_only_during_a_match(autojump_clock, directory):
    anna, _ = await tanks(directory, seconds=2)
    async with anna.watching() as screen:
        await trio.sleep(9)
        assert ticks_in(screen.read()) == list(range(1, 41))
        await anna.do("reset", confirm=True)
        screen.read()
        await trio.sleep(0.9)
        assert screen.read() == []


async def test_it_rests_while_nobody_is_online_and_does_not_race_afterwards(
    autojump_clock, directory, store
):
    anna, _ = await tanks(directory)
    await trio.sleep(61)
    store.batches = []
    await trio.sleep(600)
    assert store.batches == []
    async with anna.watching() as screen:
        await trio.sleep(0.99)
        ticks = ticks_in(screen.read())
    assert 199 <= ticks[0] <= 202  # the ten seconds for which they counted as online
    assert len(ticks) in (19, 20)


@pytest.mark.parametrize(("stall", "ticks"), [(0.08, 20), (0.5, 10)])
async def test_a_short_stall_is_made_up_and_a_long_one_is_not(
    autojump_clock, directory, stall, ticks
):
    anna, _ = await tanks(directory)
    async with anna.watching() as screen:
        await trio.sleep(0.04)
        autojump_clock.jump(stall)
        await trio.sleep(0.97 - stall)
        assert len(ticks_in(screen.read())) == ticks


async def test_a_bot_looks_once_a_tick_and_sends_only_changes_and_repeats(
    autojump_clock, directory, monkeypatch
):
    rules, looks, sent = GAMES["tanks"], [], []

    def bot(view, seat, rng):
        if seat == 1:
            looks.append(view["tick"])
            return {0: DRIVE, 1: DRIVE, 3: {**DRIVE, "fire": True}}.get(view["tick"])
        return None

    def move(state, seat, controls, rng, play=rules.move):
        sent.append((state.tick, controls.fire))
        return play(state, seat, controls, rng)

    monkeypatch.setattr(rules, "bots", {"normal": bot})
    monkeypatch.setattr(rules, "move", move)
    await with_bots(directory)
    await trio.sleep(2.01)
    assert looks == list(range(41))
    assert sent[:2] == [(0, False), (3, True)]
    assert {later - earlier for (earlier, _), (later, _) in pairwise(sent[1:])} <= {10, 11}
    assert len(sent) == 5


async def test_a_version_between_two_ticks_neither_adds_a_look_nor_costs_one(
    autojump_clock, directory, monkeypatch
):
    looks = []

    def bot(view, seat, rng):
        if seat == 1:
            looks.append(view["tick"])

    monkeypatch.setattr(GAMES["tanks"], "bots", {"normal": bot})
    person = await with_bots(directory)
    await trio.sleep(0.04)
    await person.do("move", move=DRIVE)
    await trio.sleep(0.12)
    assert looks == [0, 1, 2, 3]


async def test_after_a_restart_the_match_goes_on_with_its_scores(autojump_clock, store):
    def scores(state):
        return [(tank["score"], tank["deaths"]) for tank in state["view"]["tanks"]]

    async with lifetime(store, seed=1) as directory:
        person = await with_bots(directory)
        while max(scores(before := await person.state()))[0] == 0:
            await person.poll(before["version"])
    async with lifetime(store, seed=2) as directory:
        await trio.sleep(30)
        person = Person(directory, person.token, person.id)
        after = await person.state()
        assert (after["gameId"], scores(after)) == (before["gameId"], scores(before))
        assert after["view"] == before["view"]
        await trio.sleep(2)
        later = await person.state()
    assert later["view"]["tick"] >= after["view"]["tick"] + 39
    assert later["view"]["tanks"] != after["view"]["tanks"]


async def test_while_the_disk_refuses_a_save_the_match_waits(autojump_clock, directory, store):
    anna, _ = await tanks(directory)
    store.mood = "full"
    await trio.sleep(8)
    assert (await anna.state())["view"]["tick"] == 99
    store.mood = None
    await trio.sleep(2)
    assert (await anna.state())["view"]["tick"] > 110


def test_people_join_and_leave_in_mid_match():
    bench = Bench("tanks")
    first, second = bench.start()
    bench.wait(1)
    third = bench.join("Вера")
    assert bench.event_types() == ["player_joined", "tank_joined"]
    bench.leave(first)
    fourth = bench.join("Гоша")
    state = bench.state(fourth)
    assert (state["you"]["seat"], state["toMove"], state["departed"]) == (3, [1, 2, 3], [0])
    assert [one["name"] for one in state["lineup"][:4]] == ["Игрок 0", "Игрок 1", "Вера", "Гоша"]

    bench.do(second, "resign")
    assert bench.attempt(second, "move", move=DRIVE) == "NOT_YOUR_TURN"
    bench.leave(fourth)
    state = bench.state(third)
    assert state["result"] == {"winner": 2, "reason": "left"}
    assert [seat and seat["totals"]["wins"] for seat in state["seats"][:3]] == [None, 0, 1]


def test_with_every_seat_used_a_latecomer_takes_over_a_leavers():
    bench = Bench("tanks")
    bench.leave(bench.start(players=8)[5])
    state = bench.state(bench.join("Вера"))
    assert (state["you"]["seat"], state["departed"]) == (5, [])
    assert (state["lineup"][5]["name"], state["toMove"]) == ("Вера", list(range(8)))


@pytest.mark.parametrize(("bot", "seat"), [(False, 3), (True, 4)])
def test_whoever_comes_back_into_a_match_has_played_it_once(bot, seat):
    bench = Bench("tanks", seconds=90)
    owner, leaver, _, sleeper = bench.start(players=4)
    bench.leave(leaver)
    bench.do(sleeper, "resign")
    bench.go_home(sleeper)
    bench.wait(75)
    bench.do(owner, "vacate", seat=3, bot=bot)
    bench.connect(sleeper)
    bench.do(sleeper, "sit")
    bench.wait(20)
    state = bench.state(sleeper)
    totals = state["seats"][state["you"]["seat"]]["totals"]
    assert (totals["played"], totals["losses"]) == (1, 0)
    assert [n for n, one in enumerate(state["lineup"]) if one and one["id"] == sleeper] == [seat]


def test_whoever_resigned_may_come_back_in_their_seat():
    bench = Bench("tanks")
    _, player, _ = bench.start(players=3)
    assert bench.attempt(player, "sit") == "FORBIDDEN_ROLE"
    bench.do(player, "resign")
    bench.do(player, "sit")
    state = bench.state(player)
    assert (state["you"]["seat"], state["toMove"], state["departed"]) == (1, [0, 1, 2], [])
    assert "out" not in state["lineup"][1]


@pytest.mark.parametrize("role", [None, "player", "spectator"])
def test_in_a_full_match_a_bot_makes_way_for_a_person(role):
    bench = Bench("tanks")
    owner = bench.join()
    bench.do(owner, "config", mode="bot")
    assert bench.join(role="player") == "NO_PLAYER_SLOT"
    bench.do(owner, "start")
    bench.wait(2)
    friend = bench.join("Вера", role)
    if role == "spectator":
        bench.do(friend, "sit")
    state = bench.state(friend)
    assert (state["you"]["seat"], state["lineup"][7]["name"]) == (7, "Вера")
    assert (state["toMove"], state["view"]["tanks"][7]["shield"]) == (list(range(8)), True)
    assert (len(bench.room.automated), bench.room.match.entries) == (6, 1)


def test_no_bot_makes_way_if_that_would_end_the_match():
    bench = Bench("tanks")
    owner, *others = [bench.join() for _ in range(7)]
    bench.do(owner, "config", mode="bot")
    bench.do(owner, "start")
    for player in others:
        bench.do(player, "resign")
    assert bench.join(role="player") == "NO_PLAYER_SLOT"


def test_a_ninth_can_only_watch():
    bench = Bench("tanks")
    bench.start(players=8)
    assert bench.join(role="player") == "NO_PLAYER_SLOT"
    assert bench.state(bench.join())["you"]["role"] == "spectator"
