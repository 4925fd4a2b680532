import gc
import sys
from contextlib import AsyncExitStack
from random import Random

import pytest
import trio

from actors.room.model import Room
from actors.room.timers import CLOSE_EMPTY_AFTER
from app.games.battleship import rules
from app.games.battleship.fleet import positions, random_fleet
from tests.actors.cast import count_tasks
from tests.app.host import pass_time, sensible_move


@pytest.fixture(autouse=True)
def equal_fleets(monkeypatch):
    """So that a player knows where to fire, and a match takes about 35 shots."""
    fleet = random_fleet(Random(1))
    monkeypatch.setattr(rules, "random_fleet", lambda rng: fleet)


def shot(state, rng):
    if rng.random() < 0.25:
        return sensible_move(state, rng)
    seat, boards = state["you"]["seat"], state["view"]["boards"]
    own, target = ("".join(boards[one]["rows"]) for one in (seat, 1 - seat))
    cell = next(cell for cell in range(100) if own[cell] in "Sx#" and target[cell] == ".")
    return {"x": cell % 10, "y": cell // 10}


async def play_a_match(host, players, rng):
    """With eight spectators who come for this match alone, as at a party."""
    tokens = [await host.client.join("Зритель", role="spectator") for _ in range(8)]
    async with AsyncExitStack() as stack:
        gallery = [await stack.enter_async_context(host.client.connect(t)) for t in tokens]
        host_table = players[0]
        if host_table.state["phase"] == "LOBBY":
            await host_table.command("start")
        else:
            for player in reversed(players):
                await player.command("rematch")
        while not (
            state := await host_table.until(lambda s: s["result"] or s["turn"] < len(players))
        )["result"]:
            mover = players[state["turn"]]
            await mover.until(lambda s: s["version"] >= state["version"])
            moved = (await mover.move(shot(mover.state, rng)))["version"]
            await host_table.until(lambda s, moved=moved: s["version"] >= moved)
        for table in (*players, *gallery):
            await table.until(lambda s: s["version"] >= state["version"])
            assert table.state["result"] == state["result"]
    for token in tokens:
        await host.client.leave(token)


async def footprint(clock):
    for _ in range(3):  # half a minute on, so that idle connections have closed
        await pass_time(clock, 10)
    # trio lets up to a thousand spent deadlines gather before it sweeps them.
    trio._core._run.GLOBAL_RUN_CONTEXT.runner.deadlines._prune()
    # Python's own cache of attribute names takes a hundred matches to fill.
    (sys._clear_internal_caches if sys.version_info >= (3, 13) else sys._clear_type_cache)()
    gc.collect()
    return count_tasks(), sys.getallocatedblocks()


@pytest.mark.parametrize("mode", ["pvp", "bot"])
async def test_twenty_matches_in_a_row_leave_memory_and_tasks_flat(mock_clock, host, mode):
    assert all(ship.berth for n in (1, 2, 3, 4) for ship in positions(n)), "fills a bounded cache"
    rng, footprints = Random(1), []
    async with AsyncExitStack() as stack:
        tokens = [await host.client.join("Игрок") for _ in range(2 if mode == "pvp" else 1)]
        players = [await stack.enter_async_context(host.client.connect(t)) for t in tokens]
        await players[0].command("config", mode=mode)
        for _ in range(2):
            for _ in range(10):
                await play_a_match(host, players, rng)
            footprints.append(await footprint(mock_clock))
        assert players[0].state["seats"][0]["totals"]["played"] == 20
    tasks, blocks = zip(*footprints, strict=True)
    assert len(set(tasks)) == 1
    assert blocks[1] - blocks[0] < 500, "a leak of two objects a move would be more than this"


@pytest.mark.parametrize("mode", ["pvp", "bot"])
async def test_a_closed_room_is_freed_without_the_garbage_collector(mock_clock, host, mode):
    """By then it is among the oldest objects, which a big server seldom looks at."""
    code = (await host.client.post("rooms", game="battleship"))["room"]
    tokens = [await host.client.join("Игрок", room=code) for _ in range(2 if mode == "pvp" else 1)]
    gc.disable()
    try:
        async with host.client.connect(tokens[0]) as owner:
            await owner.command("config", mode=mode)
            await owner.command("start")
        for token in tokens:
            await host.client.leave(token)
        assert rooms_in_memory(code)
        await pass_time(mock_clock, CLOSE_EMPTY_AFTER + 1)
        assert not rooms_in_memory(code)
    finally:
        gc.enable()


def rooms_in_memory(code):
    return sum(type(one) is Room and one.code == code for one in gc.get_objects())
