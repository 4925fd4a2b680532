import json
import re
from contextlib import AsyncExitStack

import pytest
import trio

from tests.actors.cast import Person, play_a_shot, start_actors, two_players

SHIP_IN_A_ROW = re.compile(r'"(?=[^"]*S)[-.Sox#]{10}"')


@pytest.mark.parametrize("seed", range(3))
async def test_patches_add_up_to_each_members_state_at_every_version(autojump_clock, nursery, seed):
    directory = start_actors(nursery, seed)
    anna, boris, vera = everyone = [await Person.join(directory) for _ in range(3)]
    async with AsyncExitStack() as stack:
        screens = [await stack.enter_async_context(person.watching()) for person in everyone]

        async def after(action):
            await action
            for person, screen in zip(everyone, screens, strict=True):
                screen.read()
                assert screen.state == await person.state()

        await after(anna.do("start"))
        while not screens[0].state["result"]:
            await after(play_a_shot([anna, boris]))
        await after(boris.do("rematch"))
        await after(boris.do("stand"))
        await after(vera.do("sit"))
        await after(Person.join(directory))
        await trio.sleep(100)
        await after(anna.do("reset", confirm=True))
        await after(anna.do("config", game="race", mode="bot", options={"turnSeconds": 5}))
        await after(anna.do("start"))
        await after(anna.do("reset", confirm=True))


async def test_a_subscriber_that_lags_loses_its_backlog_and_gets_a_state(autojump_clock, directory):
    players = await two_players(directory)
    watcher = await Person.join(directory)
    async with watcher.watching(backlog=4) as slow, watcher.watching() as quick:
        for _ in range(10):
            await play_a_shot(players)
        assert [frame["type"] for frame in slow.read()] == ["state", "update", "update"]
        assert [frame["type"] for frame in quick.read()] == ["state", *["update"] * 10]
        assert slow.state == quick.state == await watcher.state()


async def test_the_answer_to_a_command_comes_after_its_update(autojump_clock, directory):
    players = await two_players(directory)
    async with players[0].watching() as screen:
        accepted = await play_a_shot(players)
        assert screen.read()[-1]["version"] == accepted.version


async def test_a_member_whose_place_changed_gets_a_state(autojump_clock, directory):
    anna, boris = await Person.join(directory), await Person.join(directory)
    async with boris.watching() as screen:
        screen.read()
        await anna.leave()
        (frame,) = screen.read()
        assert frame["state"]["you"]["owner"]


async def test_one_who_leaves_is_dismissed_and_told_nothing_more(autojump_clock, directory):
    anna, boris = await two_players(directory)
    async with anna.watching() as screen:
        screen.read()
        await anna.leave()
        await boris.do("rematch", accept=False)
        assert screen.dismissed
        assert screen.read() == []


async def test_a_closed_connection_is_sent_nothing(autojump_clock, directory):
    players = await two_players(directory)
    async with players[0].watching() as screen:
        screen.read()
    await play_a_shot(players)
    assert screen.read() == []


async def test_no_frame_before_the_last_shows_a_spectator_a_ship(autojump_clock, directory):
    watcher = await Person.join(directory, role="spectator")
    async with watcher.watching() as screen:
        players = await two_players(directory)
        while not (await watcher.state())["result"]:
            await play_a_shot(players)
        shown = [bool(SHIP_IN_A_ROW.search(json.dumps(frame))) for frame in screen.read()]
    assert shown == [False] * (len(shown) - 1) + [True]
