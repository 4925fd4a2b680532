"""Held controls on a real socket. The clock stands still, so no tick comes in between."""

from tests.app.host import hosting, pass_time


async def test_controls_add_no_frames_unless_they_are_refused_or_ask_for_an_answer(mock_clock):
    async with hosting() as host:
        room = (await host.client.post("rooms", game="tanks"))["room"]
        tokens = [await host.client.join(name, room=room) for name in ("Аня", "Боря")]
        async with host.client.connect(tokens[0]) as table:
            state = await table.command("start")
            version, way = state["version"], state["view"]["tanks"][0]["dir"]
            turn = {"drive": "up" if way == "down" else "down", "fire": False}
            move = {"type": "move", "gameId": state["gameId"], "move": turn}
            await table.send(move)
            await table.send({**move, "move": {**turn, "drive": "north"}})
            await table.send({"type": "dance"})
            await table.send({**move, "gameId": "old"})
            await table.send({"type": "ping"})
            refusals = [await table.receive() for _ in range(3)]
            assert [refusal["code"] for refusal in refusals] == [*["BAD_REQUEST"] * 2, "STALE_GAME"]
            assert "drive" in refusals[0]["message"]
            assert await table.receive() == {"type": "pong", "version": version}

            await table.send({**move, "gameId": "old"})  # with no later frame to bring it out
            assert (await table.receive())["code"] == "STALE_GAME"

            await pass_time(mock_clock, 0.05)
            assert (await table.receive())["patch"]["/view/tanks/0/dir"] == turn["drive"]
            assert (await table.move(turn))["version"] == version + 2
            assert (await host.command(tokens[0], "move", move=turn)).json()[
                "version"
            ] == version + 3
