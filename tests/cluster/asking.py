"""Ways to ask a node, which every test here shares."""

from contextlib import suppress

import trio

from app.client import ServerRefusedError
from app.cluster import address
from app.cluster.redis import connect

PATIENCE = 50
"""Shorter than the lease of the shared pair."""

in_thread = trio.to_thread.run_sync


async def eventually(ask, holds=bool):
    """For what one node learns from another a moment later."""
    with trio.fail_after(PATIENCE):
        while True:
            with suppress(ServerRefusedError):
                if holds(answer := await ask()):
                    return answer
            await trio.sleep(0.1)


async def command(client, token, name, /, **fields):
    game_id = (await client.state(token))["gameId"]
    return await client.post(f"game/{name}", token, gameId=game_id, **fields)


async def tell_redis(server, *words):
    async with connect(address.read(server.url)) as connection:
        return await connection.call(*words)


def lasting(state):
    return {**state, "clock": None}
