from collections import Counter
from functools import partial

import trio

from actors.refusal import RefusedError
from actors.room.messages import Move
from actors.room_link import RoomLink
from tests.actors.cast import Person, refusal_of, two_players


async def together(*actions):
    """Each action's result, or its refusal's code."""
    outcomes = []

    async def run(action):
        try:
            outcomes.append(await action())
        except RefusedError as error:
            outcomes.append(error.refusal.code)

    async with trio.open_nursery() as nursery:
        for action in actions:
            nursery.start_soon(run, action)
    return outcomes


async def race_under_way(directory, **options):
    players = [await Person.join(directory) for _ in range(2)]
    await players[0].do("config", game="race", options={"players": 2, **options})
    await players[0].do("start")
    for player in players:
        await player.do("move", move={"steps": 1})
    return players


async def test_thirty_people_joining_at_once_get_each_seat_once(autojump_clock, directory):
    outcomes = await together(*[partial(Person.join, directory)] * 30)
    places = [o if isinstance(o, str) else (await o.state())["you"]["seat"] for o in outcomes]
    assert Counter(places) == {0: 1, 1: 1, None: 8, "SERVER_BUSY": 20}


async def test_two_moves_for_one_ply_make_one_move(autojump_clock, directory):
    players = await two_players(directory)
    mover = players[(await players[0].state())["turn"]]
    outcomes = await together(*[partial(mover.do, "shot", x=x, y=0, ply=0) for x in (0, 5)])
    assert outcomes.count("STALE_MOVE") == 1
    assert (await mover.state())["ply"] == 1


async def test_rematch_votes_arriving_together_begin_exactly_one_match(autojump_clock, directory):
    anna, boris = await two_players(directory)
    await anna.do("resign")
    async with anna.watching() as screen:
        await together(*[partial(player.do, "rematch") for player in (anna, boris, anna, boris)])
        events = [event["type"] for frame in screen.read()[1:] for event in frame["events"]]
    assert events.count("game_started") == 1


async def test_rules_that_raise_refuse_that_command_and_the_room_goes_on(
    autojump_clock, directory, caplog
):
    first, _ = await race_under_way(directory)
    before = await first.state()
    assert await refusal_of(first.do("move", move={"steps": 13})) == "GAME_ERROR"
    assert await first.state() == before
    assert "unlucky" in caplog.text
    assert (await first.do("move", move={"steps": 1})).version == before["version"] + 1


async def test_rules_that_raise_on_a_timeout_stop_the_clock_but_not_the_match(
    autojump_clock, directory, caplog
):
    first, _ = await race_under_way(directory, goal=13, turnSeconds=5)
    await trio.sleep(50)
    assert len(caplog.records) == 1
    assert (await first.state())["clock"] is None
    await first.do("move", move={"steps": 1})


async def test_the_clock_runs_out_with_nobody_asking(autojump_clock, directory):
    first, _ = await race_under_way(directory, turnSeconds=5)
    async with first.watching() as screen:
        await trio.sleep(5.1)
        update = screen.read()[-1]
    assert update["events"][0] == {"type": "turn_timed_out", "seat": 0, "lastWarning": False}
    assert update["patch"]["/clock"] == {"remainingMs": 5000}


async def test_a_real_time_room_sends_a_version_a_tick(autojump_clock, directory):
    anna, _ = await Person.join(directory), await Person.join(directory)
    await anna.do("config", game="ride")
    await anna.do("start")
    async with anna.watching() as screen:
        await trio.sleep(1.01)
        patches = [frame["patch"] for frame in screen.read()[1:]]
    assert patches == [{"/view/tick": tick} for tick in range(1, 21)]


async def test_a_move_posted_to_a_room_that_has_gone_is_refused():
    room, refusals = RoomLink("ABCD"), []
    await room.post("member", Move({}, game_id="match"), refusals.append)
    room.close()
    await room.post("member", Move({}, game_id="match"), refusals.append)
    assert [refusal.reason for refusal in refusals] == ["room_unavailable"] * 2
