"""Calls, breaks and restarts."""

import pytest
import trio

from actors.refusal import Code
from actors.room.messages import Close
from app.desktop.endpoint import Endpoint
from app.news import DesktopChanged, DesktopRoom, DesktopUnreached
from app.store import data_folder
from tests.actors.cast import refusal_of
from tests.app.desktop.program import Player, Program, both_place, link_in, running
from tests.moody_store import MoodyStore


@pytest.fixture
def store():
    with data_folder.in_memory() as real:
        yield MoodyStore(real)


@pytest.mark.parametrize("first", [True, False])
async def test_a_hang_up_ends_the_match_and_a_new_call_allows_a_rematch(clock, wardroom, first):
    person, program = await wardroom.match(first=first)
    await program.stream.aclose()
    assert await person.until_over() == ("person", "left", "closed")
    assert await refusal_of(person.do("rematch")) is Code.NOT_READY
    program = await wardroom.greeted(person, first=True)
    await person.do("rematch")
    await both_place(person, program)
    assert [news.status for news in wardroom.news[1:]] == ["connected", "closed", "connected"]


async def test_a_second_caller_is_hung_up_on_and_the_match_goes_on(clock, wardroom):
    _, program = await wardroom.match(first=True)
    second = await wardroom.call()
    await second.say("5", "ok")
    assert await second.hear() is None
    await program.say("0,0")
    await program.expect("miss")


@pytest.mark.parametrize(("said", "status"), [("", "silent"), ("GET / HTTP/1.1", "nonsense")])
async def test_a_stray_caller_does_not_keep_the_line(clock, wardroom, said, status):
    person, stray = await wardroom.player(), await wardroom.call()
    assert link_in(await person.state()) == "waiting"
    await stray.say(said)
    await person.until_link(status)
    assert DesktopChanged("connected") not in wardroom.news
    await wardroom.greeted(person, first=True)


async def test_it_dials_until_there_is_an_answer_and_again_after_a_break(clock):
    with trio.socket.socket() as sock:
        await sock.bind(("127.0.0.1", 0))
        where = Endpoint(*sock.getsockname())
        async with running(dial=where) as wardroom:
            person = await wardroom.player()
            await trio.sleep(10)
            assert link_in(await person.state()) == "dialling"
            assert wardroom.news[1:] == [DesktopUnreached(str(where), "nothing listens there")]
            sock.listen()
            for _ in range(2):
                async with await trio.SocketListener(sock).accept() as stream:
                    await Program(stream).toss(first=True)
                    await person.until_link("connected")
                await person.until_link("closed")


async def test_it_stands_while_the_room_plays_another_game(clock, wardroom):
    person = await wardroom.player()
    program = await wardroom.greeted(person, first=True)
    await person.do("config", game="battleship", mode="bot")
    await person.do("start")
    await program.expect_silence()
    assert link_in(await person.state()) is None
    await person.do("reset", confirm=True)
    await person.do("config", game="planes", mode="pvp")
    await person.until_link("connected")
    await person.do("start")
    await both_place(person, program)
    await program.say("7,0")
    await program.expect("destroyed")


async def test_a_restart_ends_the_match_and_keeps_the_room(clock, store):
    async with running(store=store) as before:
        person, _ = await before.match(first=False)
        await person.bomb(1, 1)
    async with running(store=store, seed=2) as after:
        assert after.code == before.code
        person = Player(after.directory, person.token, person.id)
        assert await person.until_over() == ("person", "left", "closed")
        program = await after.greeted(person, first=True)
        await person.do("rematch")
        await both_place(person, program)


async def test_a_full_disk_delays_a_bomb_and_loses_none(clock, store):
    async with running(store=store) as wardroom:
        person, program = await wardroom.match(first=True)
        store.mood = "full"
        await program.say("2,0")
        await program.expect_silence()
        store.mood = None
        await program.expect("destroyed")
        assert (await person.state())["view"]["boards"][1]["flying"] == 2


async def test_after_the_rooms_engine_fails_the_link_takes_a_seat_again(clock, store, caplog):
    caplog.set_level("CRITICAL", "actors.supervision")
    async with running(store=store) as wardroom:
        person, program = await wardroom.match(first=True)
        store.mood = "crash before"
        await program.say("2,0")
        assert await program.hear() is None
        assert await person.until_over() == ("person", "left", "closed")
        await person.until_link("waiting")
        await wardroom.greeted(person, first=True)
    assert DesktopChanged("roomless") in wardroom.news


async def test_the_host_is_told_if_there_is_no_room_for_it(clock):
    async with running(max_rooms=1) as wardroom:
        await trio.sleep(10)
        assert wardroom.news == [DesktopChanged("roomless")]


async def test_two_wardrooms_agree_on_a_match_and_on_a_resigned_rematch(clock):
    async with running() as one:
        address = Endpoint(*one.way.getsockname())
        async with running(dial=address, seed=2) as another:
            people = [await one.player(), await another.player()]
            for person in people:
                await person.until_link("connected")
                await person.do("autoplay", on=True)
                await person.do("start")
            endings = [await person.until_over() for person in people]
            assert sorted(endings) == [("person", "won", None), ("program", "won", None)]
            here, there = [(await person.state())["view"] for person in people]
            assert here["stats"] == there["stats"][::-1]
            unhit = str.maketrans("PH", "..")
            for own, seen in ((here, there), (there, here)):
                marks = [row.translate(unhit) for row in own["boards"][1]["rows"]]
                assert marks == seen["boards"][0]["rows"]

            await people[0].do("autoplay", on=False)
            for person in people:
                await person.do("rematch")
            await people[0].place()
            await people[0].until_turn()
            await people[0].do("resign")
            assert await people[1].until_over() == ("person", "resigned", None)


async def test_when_its_room_is_closed_it_hangs_up_and_opens_another(clock, wardroom):
    person, program = await wardroom.match(first=True)
    await (await person.room()).decree(Close())
    assert await program.hear() is None
    await trio.sleep(5)
    old, new = (news.url for news in wardroom.news if isinstance(news, DesktopRoom))
    assert new != old
    await wardroom.greeted(await Player.join(wardroom.directory, new.split("/")[-1]), first=True)
