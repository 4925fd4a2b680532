import gc

import trio

from tests.app.host import hosting


async def test_a_request_may_be_cancelled_at_any_point():
    """Tests end with requests under way, and whatever those leave behind must fail none of them."""
    async with hosting() as host:
        token = await host.client.join("Аня")
        for switches in range(60):
            async with trio.open_nursery() as nursery:
                nursery.start_soon(host.client.state, token)
                for _ in range(switches):
                    await trio.lowlevel.checkpoint()
                nursery.cancel_scope.cancel()
        gc.collect()
        assert (await host.client.state(token))["you"]["name"] == "Аня"
