"""A room made for one match of a tournament."""

import pytest
import trio

from actors.refusal import Code, RefusedError
from actors.room.fixtures import Booking, Fixture
from actors.room.messages import Forfeit, Join
from actors.room.rotation import TOURNAMENT_ROOM_LINGERS
from actors.session_manager import OpenRoom
from tests.actors.cast import Person, lifetime, refusal_of

ANNA, BORIS = Booking("anna1", "Аня"), Booking("boris1", "Боря", muted=True)


async def stage(directory, *players):
    fixture = Fixture("CUP", "match1", players or (ANNA, BORIS))
    return await directory.open(OpenRoom("battleship", "pairing 1", fixture=fixture))


async def take_seat(directory, room, booking):
    token, joined = await room.join(Join("", f"secret of {booking.id}", booked=booking.id))
    return Person(directory, token, joined.member_id)


async def test_the_match_has_begun_before_anyone_comes_even_under_a_lock(autojump_clock, directory):
    await directory.govern({"joining_locked": True})
    room = await stage(directory)
    anna = await take_seat(directory, room, ANNA)
    state = await anna.state()
    assert (state["tournament"], state["gameId"], state["owner"]) == ("CUP", "match1", None)
    assert [(one["name"], one["online"]) for one in state["seats"]] == [
        ("Аня", True),
        ("Боря", False),
    ]
    assert await refusal_of(take_seat(directory, room, Booking("x", "X"))) is Code.UNAUTHORIZED


async def test_asking_again_after_a_restart_gives_the_same_room_and_token(autojump_clock, store):
    async with lifetime(store, 1) as directory:
        room = await stage(directory)
        before = await take_seat(directory, room, ANNA)
    async with lifetime(store, 2) as directory:
        anna = await take_seat(directory, await stage(directory), ANNA)
        assert anna.token == before.token
        assert (await anna.state())["tournament"] == "CUP"


async def test_players_may_only_move_resign_and_chat(autojump_clock, directory):
    room = await stage(directory)
    anna, boris = [await take_seat(directory, room, booking) for booking in (ANNA, BORIS)]
    await anna.do("chat", text="Удачи")
    assert await refusal_of(boris.do("chat", text="Эй")) is Code.FORBIDDEN_ROLE
    await (anna, boris)[(await anna.state())["turn"]].shoot()
    await anna.do("resign")
    for name in ("autoplay", "rematch", "reset", "stand", "queue", "scores", "privacy"):
        with pytest.raises(RefusedError) as refused:
            await anna.do(name, on=True, confirm=True)
        assert refused.value.refusal.reason == "in_tournament"


async def test_a_visitor_gets_neither_a_leavers_seat_nor_the_room(autojump_clock, directory):
    room = await stage(directory)
    await (await take_seat(directory, room, ANNA)).leave()
    you = (await (await Person.join(directory, room.code)).state())["you"]
    assert (you["role"], you["owner"]) == ("spectator", False)
    assert await refusal_of(Person.join(directory, room.code, role="player")) is Code.NO_PLAYER_SLOT


async def test_a_bot_fills_in_and_the_room_closes_itself_after_the_result(
    autojump_clock, directory
):
    room = await stage(directory, None, ANNA)
    anna = await take_seat(directory, room, ANNA)
    while (await anna.state())["turn"] == 1:
        await anna.shoot()
    await trio.sleep(1)
    assert (await anna.state())["recent"][0], "the bot has moved"

    await room.decree(Forfeit(ANNA.id))
    await trio.sleep(TOURNAMENT_ROOM_LINGERS - 1)
    assert (await anna.state())["result"] == {"winner": 0, "reason": "left"}
    await trio.sleep(3)
    assert await refusal_of(directory.find(room.code)) is Code.NO_SUCH_ROOM
    summary = (await directory.finished_match("match1")).summary
    assert (summary.lineup[1].id, summary.result.winner) == (ANNA.id, 0)


async def test_the_room_closes_on_time_when_both_players_have_left_it(autojump_clock, directory):
    room = await stage(directory)
    for booking in (ANNA, BORIS):
        await (await take_seat(directory, room, booking)).leave()
    await trio.sleep(TOURNAMENT_ROOM_LINGERS + 2)
    assert await refusal_of(directory.find(room.code)) is Code.NO_SUCH_ROOM


async def test_a_seat_is_not_moved_to_a_device_that_the_tournament_would_not_hear(
    autojump_clock, directory
):
    room = await stage(directory)
    anna, visitor = await take_seat(directory, room, ANNA), await Person.join(directory, room.code)
    await room.offer_transfer(visitor.token, "123456")
    assert await refusal_of(room.offer_transfer(anna.token, "654321")) is Code.FORBIDDEN_ROLE
