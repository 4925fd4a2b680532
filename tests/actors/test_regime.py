"""The administrator's switches and closed rooms, among the running actors."""

import trio

from actors.refusal import Code
from actors.room.messages import Close, Join
from actors.session_manager import OpenRoom
from tests.actors.cast import Person, bot_to_move, lifetime, refusal_of, two_players


async def govern(directory, **changes):
    await directory.govern(changes)
    await trio.sleep(0.01)


async def test_a_bot_stands_still_in_a_pause_that_outlasts_a_restart(autojump_clock, store):
    async with lifetime(store, 1) as directory:
        person = await bot_to_move(directory)
        ply = (await person.state())["ply"]
        await govern(directory, paused=True)
        await trio.sleep(30)
    async with lifetime(store, 2) as directory:
        person = Person(directory, person.token, person.id)
        await trio.sleep(30)
        state = await person.state()
        assert (state["paused"], state["ply"]) == (True, ply)
        await govern(directory, paused=False)
        await trio.sleep(1)
        assert (await person.state())["ply"] > ply


async def test_a_room_made_or_reloaded_in_a_pause_is_paused(autojump_clock, directory):
    await govern(directory, paused=True)
    room = await directory.open(OpenRoom("battleship", "r", {"turnSeconds": 5}))
    anna, _ = await two_players(directory, room.code)
    await trio.sleep(30)
    await room.engine.send("a message that crashes it")
    await trio.sleep(30)
    state = await anna.state()
    assert (state["paused"], state["ply"], state["clock"]) == (True, 0, None)


async def test_a_socket_is_told_that_the_clock_stops_and_goes_on(autojump_clock, directory):
    room = await directory.open(OpenRoom("battleship", "r", {"turnSeconds": 30}))
    anna, _ = await two_players(directory, room.code)
    async with anna.watching() as screen:
        await trio.sleep(10)
        for paused, clock in ((True, None), (False, {"remainingMs": 20_000})):
            await govern(directory, paused=paused)
            screen.read()
            assert (screen.state["paused"], screen.state["clock"]) == (paused, clock)


async def test_a_lock_keeps_out_newcomers_but_not_displays_returns_or_transfers(
    autojump_clock, directory
):
    main = await directory.find("main")
    token, _ = await main.join(Join("Аня", "first"))
    await govern(directory, joining_locked=True)
    assert await refusal_of(Person.join(directory)) is Code.FORBIDDEN_ROLE
    assert await refusal_of(directory.open(OpenRoom("battleship", "r"))) is Code.FORBIDDEN_ROLE
    await Person.join(directory, role="display")
    assert (await main.join(Join("Аня", "first")))[0] == token
    await main.offer_transfer(token, "code")
    await main.claim("code", "second phone")
    await govern(directory, joining_locked=False)
    await Person.join(directory)


async def test_a_closed_room_sends_its_sockets_away_and_is_erased(autojump_clock, directory, store):
    room = await directory.open(OpenRoom("battleship", "r"))
    anna, _ = await two_players(directory, room.code)
    async with anna.watching() as screen:
        await room.decree(Close())
        assert screen.dismissed
    await trio.sleep(2)
    assert await refusal_of(anna.state()) is Code.UNAUTHORIZED
    assert [one.room for one in await directory.listings()] == ["main"]
    assert store.load(room.code) == []


async def test_closing_main_only_empties_it(autojump_clock, directory):
    anna = await bot_to_move(directory)
    await anna.do("chat", text="Привет")
    await (await anna.room()).decree(Close())
    assert await refusal_of(anna.state()) is Code.UNAUTHORIZED
    newcomer = await Person.join(directory, name="Боря")
    await trio.sleep(5)
    state = await newcomer.state()
    assert (state["phase"], state["mode"], state["chat"]) == ("LOBBY", "pvp", [])
    assert (state["you"]["owner"], state["seats"][1]) == (True, None)
