"""Each actor is crashed in the middle of a match. A message that it does not know does that."""

import json
from contextlib import nullcontext

import pytest
import trio
from trio.testing import wait_all_tasks_blocked

from actors import patch
from actors.journal import StoreError
from actors.refusal import RefusedError
from actors.room_actors import OUT_OF_SERVICE_SECONDS
from actors.session_manager import OpenRoom
from actors.supervision import MOST_RESTARTS, GaveUpError, supervise
from app.games.battleship import Battleship
from tests.actors.cast import (
    Person,
    bot_to_move,
    lifetime,
    play_a_shot,
    refusal_of,
    start_actors,
    two_players,
)
from tests.simulation.faults import CRASHES, POISON
from tests.simulation.memory_socket import MemorySocket


class Phone:
    def __init__(self, nursery, directory, person):
        self.frames = []
        self.socket = MemorySocket(self.frames.append)
        self.socket.say(json.dumps({"type": "hello", "sessionToken": person.token}))
        nursery.start_soon(self.socket.run, directory)

    @property
    def state(self):
        for frame in map(json.loads, self.frames):
            if frame["type"] == "state":
                state = frame["state"]
            elif frame["type"] == "update":
                patch.apply(state, {**frame["patch"], "/version": frame["version"]})
        return state


async def until_answered(action, **fields):
    """As a client does it: the same command again for as long as its fate is unknown."""
    for _ in range(10):
        try:
            return await action("shot", **fields)
        except RefusedError as error:
            if error.refusal.code not in ("NO_ANSWER", "SERVER_BUSY"):
                raise
        await trio.sleep(0.1)
    pytest.fail("the room did not come back")


@pytest.mark.parametrize("head_start", [0, 5, 10, 15])
@pytest.mark.parametrize("victim", CRASHES)
async def test_a_match_goes_on_through_a_crash_and_no_caller_hangs(
    autojump_clock, nursery, directory, store, caplog, victim, head_start
):
    players = await two_players(directory)
    phones = [Phone(nursery, directory, player) for player in players]
    for _ in range(5):
        await play_a_shot(players)
    state, room = await players[0].state(), await players[0].room()
    marks = "".join(state["view"]["boards"][1 - state["turn"]]["rows"]).replace("S", ".")
    y, x = divmod(marks.index("."), 10)

    async def shoot():
        await until_answered(players[state["turn"]].do, x=x, y=y, commandId="c")

    with trio.fail_after(8):
        async with trio.open_nursery() as callers:
            callers.start_soon(shoot)
            for _ in range(head_start):
                await trio.lowlevel.checkpoint()
            await CRASHES[victim](directory, room, store)
    await trio.sleep(1)
    assert (await players[0].state())["ply"] == 6

    for _ in range(5):
        await until_answered(lambda _: play_a_shot(players))
    await players[0].do("resign")
    await trio.sleep(20)
    assert [phone.state for phone in phones] == [await player.state() for player in players]
    assert phones[0].state["ply"] >= 11
    assert [seat["online"] for seat in phones[0].state["seats"]] == [True, True]
    assert not any(phone.socket.closed for phone in phones)
    assert f"The {victim.partition(',')[0]}" in caplog.records[0].message


@pytest.mark.parametrize("head_start", range(8))
async def test_an_ack_never_overtakes_its_version_when_the_broadcaster_crashes(
    autojump_clock, nursery, directory, store, head_start
):
    person = await Person.join(directory)
    phone, room = Phone(nursery, directory, person), await person.room()
    await trio.sleep(1)
    command = {"type": "config", "gameId": phone.state["gameId"], "commandId": "c"}
    phone.socket.say(json.dumps(command))
    for _ in range(head_start):
        await trio.lowlevel.checkpoint()
    await CRASHES["broadcaster"](directory, room, store)
    await trio.sleep(1)
    frames = list(map(json.loads, phone.frames))
    place = [frame["type"] for frame in frames].index("ack")
    assert frames[place - 1]["version"] == frames[place]["version"]


async def test_other_rooms_never_notice_an_engine_crash(autojump_clock, nursery, directory):
    other = await directory.open(OpenRoom("battleship", "r"))
    await two_players(directory)
    bystander, _ = await two_players(directory, other.code)
    async with bystander.watching() as screen:
        screen.read()
        await (await directory.find("main")).engine.send(POISON)
        await trio.sleep(1)
        assert (screen.read(), screen.dismissed) == ([], False)


@pytest.mark.parametrize("victim", ["poll fallback", "engine", "session manager"])
async def test_a_waiting_poll_is_answered_when_its_room_restarts(
    autojump_clock, nursery, directory, store, victim
):
    person = await Person.join(directory)

    async def crash():
        await trio.sleep(1)
        await CRASHES[victim](directory, await person.room(), store)

    nursery.start_soon(crash)
    await person.poll((await person.state())["version"])
    assert trio.current_time() < 2
    await wait_all_tasks_blocked()  # a crash that is still unwinding would surface in the shutdown


async def test_a_bot_that_crashes_is_restarted_and_plays_on(autojump_clock, nursery, caplog):
    rules, crashes = Battleship(), [RuntimeError("lost the plot")] * 2
    aim = rules.bots["normal"]

    def shaky(view, seat, rng):
        if crashes:
            raise crashes.pop()
        return aim(view, seat, rng)

    rules.bots = {"normal": shaky}
    person = await bot_to_move(start_actors(nursery, games={"battleship": rules}))
    ply = (await person.state())["ply"]
    await trio.sleep(3)
    assert (await person.state())["ply"] > ply
    assert [record.message for record in caplog.records] == ["The bot of room main failed"] * 2


async def test_a_bot_that_always_crashes_leaves_the_room_usable(autojump_clock, nursery, caplog):
    rules = Battleship()
    rules.bots = {"normal": lambda view, seat, rng: 1 / 0}
    person = await bot_to_move(start_actors(nursery, games={"battleship": rules}))
    await trio.sleep(600)
    assert len(caplog.records) == MOST_RESTARTS + 2
    await person.do("resign")


async def test_commands_are_refused_while_the_journal_is_down(autojump_clock, directory, store):
    other = await directory.open(OpenRoom("battleship", "r"))
    players, store.mood = await two_players(directory), "crash before"
    assert await refusal_of(Person.join(directory, other.code)) == "NO_ANSWER"
    assert await refusal_of(play_a_shot(players)) == "SERVER_BUSY"
    await trio.sleep(0.1)
    await play_a_shot(players)


async def test_no_caller_hangs_while_a_crashed_room_cannot_be_loaded(
    autojump_clock, directory, store
):
    def unreadable(code):
        raise StoreError("The disk is failing.")

    person, store.load = await Person.join(directory), unreadable
    await (await person.room()).engine.send(POISON)
    with trio.fail_after(10):
        async with trio.open_nursery() as callers:
            for _ in range(200):
                callers.start_soon(lambda: refusal_of(person.poll(0)))
    store.load = store.real.load
    await trio.sleep(2)
    assert (await person.state())["you"]["owner"]


async def test_a_room_that_keeps_failing_rests_and_then_comes_back_whole(autojump_clock, directory):
    players = await two_players(directory)
    await play_a_shot(players)
    for _ in range(MOST_RESTARTS + 1):
        await (await directory.find("main")).engine.send(POISON)
    await trio.sleep(10)
    assert await refusal_of(players[0].state()) == "SERVER_BUSY"
    await trio.sleep(OUT_OF_SERVICE_SECONDS)
    assert (await players[0].state())["ply"] == 1


async def test_a_stored_room_whose_game_is_gone_is_kept_and_harms_no_other(
    autojump_clock, store, caplog
):
    async with lifetime(store, seed=1) as directory:
        room = await directory.open(OpenRoom("race", "r"))
    async with lifetime(store, seed=2, games={"battleship": Battleship()}) as directory:
        await two_players(directory)
        await trio.sleep(3600)
        assert [listing.room for listing in await directory.listings()] == ["main"]
    assert store.load(room.code)
    assert caplog.messages == [
        f"Room {room.code} (race) cannot be read. It stays in the database, closed."
    ]


@pytest.mark.parametrize(("seconds_alive", "gives_up"), [(0, True), (13, False)])
async def test_restarts_are_bounded_within_a_minute(autojump_clock, seconds_alive, gives_up):
    runs = []

    async def actor():
        runs.append(await trio.sleep(seconds_alive))
        if len(runs) < 20:
            raise RuntimeError

    with pytest.raises(GaveUpError) if gives_up else nullcontext():
        await supervise("The actor", actor)
    assert len(runs) == (MOST_RESTARTS + 1 if gives_up else 20)
