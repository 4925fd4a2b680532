import trio

from actors.room.messages import Join
from actors.session_manager import OpenRoom
from tests.actors.cast import (
    Person,
    count_tasks,
    play_a_shot,
    refusal_of,
    start_actors,
    two_players,
)


async def codes(directory):
    return [listing.room for listing in await directory.listings()]


async def test_rooms_play_their_own_matches(autojump_clock, directory):
    other = await directory.open(OpenRoom("battleship", "one"))
    here, there = await two_players(directory), await two_players(directory, other.code)
    await play_a_shot(there)
    assert [(await players[0].state())["ply"] for players in (here, there)] == [0, 1]
    assert await refusal_of(other.visit(here[0].token)) == "UNAUTHORIZED"


async def test_the_listing_is_current_as_soon_as_a_join_is_answered(autojump_clock, directory):
    await Person.join(directory, name="Вера")
    (listing,) = await directory.listings()
    assert (listing.free_seats, listing.owner_name) == (1, "Вера")


async def test_a_repeated_request_opens_one_room_even_at_the_limit(autojump_clock, nursery):
    directory = start_actors(nursery, max_rooms=2)
    first = await directory.open(OpenRoom("battleship", "one"))
    assert await refusal_of(directory.open(OpenRoom("battleship", "two"))) == "SERVER_BUSY"
    assert (await directory.open(OpenRoom("battleship", "one"))).code == first.code


async def test_a_maker_who_cannot_join_leaves_no_room_behind(autojump_clock, nursery):
    directory = start_actors(nursery, max_spectators=0)
    request = OpenRoom("battleship", "one", maker=Join("Аня", "one", "spectator", as_owner=True))
    assert await refusal_of(directory.open(request)) == "SERVER_BUSY"
    assert await codes(directory) == ["main"]


async def test_rooms_that_stand_empty_expire_with_all_their_tasks(autojump_clock, directory):
    await trio.sleep(1)
    tasks = count_tasks()
    never_entered = await directory.open(OpenRoom("battleship", "one"))
    deserted = await directory.open(OpenRoom("battleship", "two"))
    person = await Person.join(directory, deserted.code)
    await person.do("config", mode="bot")
    await person.do("start")
    await person.leave()
    await trio.sleep(15 * 60 - 1)
    assert len(await codes(directory)) == 3
    await trio.sleep(2)
    assert await codes(directory) == ["main"]
    assert count_tasks() == tasks
    assert await refusal_of(directory.find(deserted.code)) == "NO_SUCH_ROOM"
    assert await refusal_of(never_entered.join(Join("Аня", "late"))) == "SERVER_BUSY"


async def test_a_room_whose_people_never_return_expires_but_main_stays(autojump_clock, directory):
    other = await directory.open(OpenRoom("battleship", "one"))
    players = [*await two_players(directory), *await two_players(directory, other.code)]
    await trio.sleep(25 * 3600)
    (main,) = await directory.listings()
    assert (main.room, main.phase, main.free_seats) == ("main", "LOBBY", 2)
    assert {await refusal_of(player.state()) for player in players} == {"UNAUTHORIZED"}
