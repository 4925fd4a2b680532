import threading
import time
from random import Random
from types import SimpleNamespace

import pytest
import trio
from trio.testing import wait_all_tasks_blocked

from actors.journal import DEADLINE, Journal, Save, Transact
from actors.mailbox import Mailbox
from actors.room import founding, setup, writes
from actors.room.model import House
from actors.session_manager import OpenRoom
from app.games import GAMES
from tests.actors.cast import (
    Person,
    bot_to_move,
    lifetime,
    play_a_shot,
    refusal_of,
    two_players,
)


def hold_commits(store):
    """Makes the store a slow disk, which finishes when the returned event is set."""
    finished, commit = threading.Event(), store.commit
    store.blocks, store.commit = True, lambda *batch: finished.wait() and commit(*batch)
    return finished


def but_for_presence(state):
    seats = [{**seat, "online": None} for seat in state["seats"]]
    return {**state, "version": None, "seats": seats}


async def test_nothing_is_acknowledged_or_shown_until_it_is_stored(mock_clock, directory, store):
    players, answers = await two_players(directory), []

    async def shoot():
        answers.append(await play_a_shot(players))

    async with players[0].watching() as screen:
        screen.read()
        finished = hold_commits(store)
        async with trio.open_nursery() as nursery:
            nursery.start_soon(shoot)
            await wait_all_tasks_blocked()
            early = (list(answers), screen.read())
            finished.set()
        assert early == ([], [])
        assert [frame["version"] for frame in screen.read()] == [answers[0].version]


async def test_a_room_whose_write_gets_no_answer_reloads_and_finds_out(
    mock_clock, directory, store, caplog
):
    players = await two_players(directory)
    finished, failures = hold_commits(store), []
    async with trio.open_nursery() as nursery:
        nursery.start_soon(lambda: refusal_of(play_a_shot(players)))
        for seconds in (DEADLINE - 1, 1):
            await wait_all_tasks_blocked()
            mock_clock.jump(seconds)
            await wait_all_tasks_blocked()
            failures.append(caplog.messages.count("The engine of room main failed"))
        store.blocks = False
        finished.set()
    mock_clock.jump(1)
    assert failures == [0, 1]
    assert (await players[0].state())["ply"] == 1


async def test_writes_that_arrive_during_one_commit_share_the_next(mock_clock, directory, store):
    rooms = [await directory.open(OpenRoom("battleship", str(n))) for n in range(20)]
    matches = [await two_players(directory, room.code) for room in rooms]
    finished, store.batches = hold_commits(store), []
    async with trio.open_nursery() as nursery:
        for players in matches:
            nursery.start_soon(play_a_shot, players)
            await wait_all_tasks_blocked()
        finished.set()
    assert store.batches == [1, 19]


async def test_a_refused_write_changes_nothing_and_the_retry_works(
    autojump_clock, directory, store, caplog
):
    players = await two_players(directory)
    before, store.mood = await players[0].state(), "full"
    for _ in range(3):
        assert await refusal_of(play_a_shot(players, commandId="c")) == "SERVER_BUSY"
        assert await refusal_of(directory.open(OpenRoom("battleship", "r"))) == "SERVER_BUSY"
    assert await players[0].state() == before
    assert len(await directory.listings()) == 1
    store.mood = None
    assert (await play_a_shot(players, commandId="c")).version == before["version"] + 1
    await directory.open(OpenRoom("battleship", "r"))
    assert [record.levelname for record in caplog.records] == ["WARNING", "WARNING"]


async def test_a_full_disk_costs_no_turn_and_does_not_freeze_presence(
    autojump_clock, directory, store
):
    room = await directory.open(OpenRoom("battleship", "r", {"turnSeconds": 30}))
    players = await two_players(directory, room.code)
    async with players[1].watching() as screen:
        store.mood = "full"
        await trio.sleep(100)  # the owner is absent by now, and his succession cannot be stored
        store.mood = None
        await Person.join(directory, room.code)
        store.mood = "full"
        await trio.sleep(200)
        screen.read()
        assert screen.state["spectators"] == 0
        assert await refusal_of(play_a_shot(players)) == "SERVER_BUSY"
        store.mood = None
        await trio.sleep(29)
        assert (await players[1].state())["ply"] == 0


async def test_a_bot_whose_move_was_refused_tries_again(autojump_clock, directory, store):
    person = await bot_to_move(directory)
    ply, store.mood = (await person.state())["ply"], "full"
    await trio.sleep(5)
    assert (await person.state())["ply"] == ply
    store.mood = None
    await trio.sleep(2)
    assert (await person.state())["ply"] > ply


async def test_presence_and_ticks_are_stored_only_to_reserve_versions(
    autojump_clock, directory, store
):
    anna, _ = await Person.join(directory), await Person.join(directory)
    await anna.do("config", game="ride")
    await anna.do("start")
    store.batches = []
    async with anna.watching():
        await trio.sleep(0.05 * writes.VERSIONS_RESERVED * 2.5)
    assert store.batches == [1, 1]


async def test_after_a_restart_all_is_as_it_was_and_a_retry_does_not_act_twice(
    autojump_clock, store
):
    async with lifetime(store, seed=1) as directory:
        room = await directory.open(OpenRoom("battleship", "r", {"extraShot": False}))
        players = await two_players(directory, room.code)
        shooter = players[(await players[0].state())["turn"]]
        first = await shooter.do("shot", x=4, y=4, commandId="c")
        await trio.sleep(30)  # going offline and coming back uses versions that are not stored
        before = await shooter.state()
    async with lifetime(store, seed=2) as directory:
        shooter = Person(directory, shooter.token, shooter.id)
        assert (await shooter.do("shot", x=4, y=4, commandId="c")).version == first.version
        after = await shooter.state()
        assert but_for_presence(after) == but_for_presence(before)
        assert after["version"] > before["version"]
        assert (await directory.open(OpenRoom("battleship", "r"))).code == room.code


async def test_bots_and_clocks_resume_after_a_restart_whatever_the_wall_clock_says(
    autojump_clock, store, monkeypatch
):
    async with lifetime(store, seed=1) as directory:
        person = await bot_to_move(directory)
        ply = (await person.state())["ply"]
        timed = await directory.open(OpenRoom("battleship", "r", {"turnSeconds": 30}))
        player, _ = await two_players(directory, timed.code)
    monkeypatch.setattr(time, "time", lambda: 4e9)
    async with lifetime(store, seed=2) as directory:
        person, player = (Person(directory, p.token, p.id) for p in (person, player))
        await trio.sleep(1)
        assert (await person.state())["ply"] > ply
        assert (await player.state())["clock"] == {"remainingMs": 29_000}
        await trio.sleep(29.1)
        assert (await player.state())["ply"] == 1


async def test_time_away_adds_up_over_evenings_until_the_room_expires(autojump_clock, store):
    async with lifetime(store, seed=0) as directory:
        await two_players(directory, (await directory.open(OpenRoom("battleship", "r"))).code)
    rooms_each_evening = []
    for evening in range(1, 6):
        async with lifetime(store, seed=evening):
            await trio.sleep(6.5 * 3600)
        rooms_each_evening.append(len(store.load(None)))
    assert rooms_each_evening == [1, 1, 1, 0, 0]


async def test_a_crash_in_a_batch_does_not_answer_its_stored_writes_again(store):
    """An engine has one reply channel for all its writes, and would take that for the next's."""
    inbox = Mailbox(4)
    house = House(GAMES)
    room = founding.new_room(house, "ABCD", setup.choose(house, "battleship", {}), 0, Random(0))
    heard, crashing = [], Transact(lambda store: 1 / 0, changing=False)
    await inbox.send(Save(writes.first_write(room), reply=SimpleNamespace(give=heard.append)))
    await inbox.send(crashing)
    with pytest.raises(ZeroDivisionError):
        await Journal(inbox, store).run()
    assert heard == [None]
    assert (await crashing.reply.wait()).code == "NO_ANSWER"
