"""Games, played through the node that does not hold the room."""

from random import Random

import pytest
import trio

from app.client import ServerRefusedError
from app.games import GAMES
from tests.app.host import READY_FOR_TWO, sensible_move
from tests.cluster.asking import command, eventually, lasting


async def test_a_match_is_played_across_both_and_each_sees_only_their_own(home, away):
    made, rng = await home.post("rooms", game="battleship", name="Аня"), Random(1)
    tokens = [made["sessionToken"], await away.join("Боря", room=made["room"])]
    tokens.append(await away.join("Вера", room=made["room"], role="spectator"))
    async with (
        home.connect(tokens[0]) as near,
        away.connect(tokens[1]) as far,
        away.connect(tokens[2]) as watcher,
    ):
        tables, state = [near, far, watcher], await near.command("start")
        while True:
            for table in tables:
                await table.until(lambda seen, due=state["version"]: seen["version"] >= due)
            if state["result"] or state["ply"] % 20 == 0:
                for table, token in zip(tables, tokens, strict=True):
                    assert lasting(table.state) == lasting(await home.state(token))
                    assert lasting(table.state) == lasting(await away.state(token))
            if state["result"]:
                break
            assert len({str(table.state["view"]) for table in tables}) == 3
            mover, ply = tables[state["turn"]], state["ply"]
            state = await mover.move(sensible_move(mover.state, rng))
            assert state["ply"] == ply + 1, "the ack came before its update"


@pytest.mark.parametrize("game", [game for game in GAMES if not GAMES[game].tick_seconds])
async def test_each_game_is_played_against_a_bot_and_then_replayed(home, away, game):
    options = {**READY_FOR_TWO.get(game, {}), "botLevel": "easy"}
    token = (await home.post("rooms", game=game, name="Аня"))["sessionToken"]
    rules, rng = GAMES[game], Random(1)
    async with away.connect(token) as table:
        await table.command("config", mode="bot", options=options)
        await table.command("start")
        state = await table.until(lambda state: state["toMove"] == [0])
        await table.move(rules.bots["easy"](state["view"], 0, rng))  # a second might let it win
        state = await table.command("resign")
        for client in (home, away):
            assert lasting(await client.state(token)) == lasting(state)
    [match] = (await away.get("history", token))["matches"]
    steps = (await away.get(f"replays/{match['id']}"))["steps"]
    assert [step["kind"] for step in steps if step["seat"] == 0] == ["move", "resigned"]


async def test_a_tank_is_driven_and_every_tick_arrives(home, away):
    token = (await home.post("rooms", game="tanks", name="Аня"))["sessionToken"]
    async with away.connect(token) as table:
        await table.command("config", mode="bot")
        began = (await table.command("start"))["view"]["tanks"][0]["dir"]
        turn = {"drive": "left" if began == "right" else "right", "fire": False}
        while table.state["view"]["tanks"][0]["dir"] != turn["drive"]:
            await table.send({"type": "move", "gameId": table.state["gameId"], "move": turn})
            await table.receive()
        for _ in range(10):
            version = table.state["version"]
            assert (await table.receive())["version"] == version + 1
        await table.send({"type": "move", "gameId": "stale", "move": turn})
        while (frame := await table.receive())["type"] != "error":
            pass
        assert frame["code"] == "STALE_GAME"
        await table.command("reset", confirm=True)


async def test_long_polls_and_refusals_and_hints_cross_nodes(home, away):
    made = await home.post("rooms", game="planes", name="Аня", options=READY_FOR_TWO["planes"])
    tokens = [made["sessionToken"], await away.join("Боря", room=made["room"])]
    await command(away, tokens[0], "start")
    before = await away.state(tokens[0])
    mover, waiter = tokens[before["turn"]], tokens[1 - before["turn"]]
    assert 0 < before["clock"]["remainingMs"] <= 30_000
    assert await away.get("hint", mover) == await home.get("hint", mover)

    refusals = []
    for client in (home, away):
        with pytest.raises(ServerRefusedError, match="NOT_YOUR_TURN") as refused:
            await command(client, waiter, "shot", x=0, y=0)
        refusals.append(refused.value.reply)
    assert refusals[0] == refusals[1]

    unchanged = await away.get("state", waiter, version=before["version"], wait=0.1)
    assert unchanged["code"] == "NOT_MODIFIED"
    async with trio.open_nursery() as nursery:
        nursery.start_soon(lambda: command(home, mover, "shot", x=0, y=0))
        polled = await away.get("state", waiter, version=before["version"], wait=25)
    assert lasting(polled["state"]) == lasting(await home.state(waiter))
    assert polled["state"]["ply"] == 1

    async with away.connect(waiter) as table:
        await table.send({"type": "shot", "gameId": "stale", "x": 0, "y": 0})
        assert (await table.receive())["code"] == "STALE_GAME"
        await home.leave(waiter)
        while (frame := await table.receive())["type"] != "error":
            pass
        assert frame["code"] == "UNAUTHORIZED"


async def test_a_joystick_is_found_from_either_node_and_moves_between_them(home, away):
    first = await home.post("rooms", game="connect4", name="Аня")
    second = await away.post("rooms", game="connect4", name="Боря")
    url = (await command(away, first["sessionToken"], "joystick", name="Пульт"))["url"]
    route = url.partition("/api/")[2]
    await eventually(lambda: away.post(route, lobby=1))

    await command(home, second["sessionToken"], "joystick", url=url)
    assert (await away.state(first["sessionToken"]))["joysticks"] == []
    assert (await home.state(second["sessionToken"]))["joysticks"][0]["name"] == "Пульт"
    await eventually(lambda: home.post(route, lobby=1))


async def test_a_joystick_plays_through_the_other_node(home, away):
    made = await home.post("rooms", game="connect4", name="Аня", options=READY_FOR_TWO["connect4"])
    token = made["sessionToken"]
    route = (await command(home, token, "joystick", name="Пульт"))["url"].partition("/api/")[2]
    assert (await eventually(lambda: away.post(route, lobby=1)))["seat"] == 1
    await command(away, token, "start")
    if (state := await away.state(token))["turn"] == 0:
        await command(away, token, "move", move=GAMES["connect4"].legal_moves(state["view"], 0)[0])
    assert (await away.post(route, position="3", button="0"))["yourTurn"]
    assert not (await away.post(route, position="3", button="1"))["yourTurn"]
    [listed] = (await away.get("joysticks", token))["joysticks"]
    assert (listed["seat"], listed["signal"]["position"], listed["signal"]["code"]) == (1, 3, "OK")
