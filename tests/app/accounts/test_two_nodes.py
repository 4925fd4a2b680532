"""Two nodes of a cluster are one server to an account."""

import trio

from tests.app.accounts.people import (
    PASSWORD,
    accepted,
    register,
    sign_in,
    try_password,
    why,
    with_accounts,
)
from tests.app.accounts.test_play import GAME, leaders, lose, seated
from tests.cluster.asking import eventually


async def test_ratings_slowed_guessing_and_signing_out_hold_on_both(wait, postgres_url, redis):
    chosen = {"database": postgres_url, "cluster": redis.url, "cluster_lease": 60}
    async with with_accounts(**chosen) as one, with_accounts(**chosen) as two:
        for node in (one, two):
            await eventually(node.client.info, lambda info: info["rooms"])
        anya, borya = await register(one), await register(two, "Боря")
        assert why(await two.post("account/register", name="аня", password=PASSWORD))[0] == 400
        hers, his = await seated(anya, borya)
        for node in (one, two, one):
            await lose(node, hers, his)
        assert await leaders(one) == await leaders(two) == [(1, "Аня", 1544), (2, "Боря", 1456)]

        laptop = await sign_in(two)
        assert (await laptop.totals(GAME))["wins"] == 3
        accepted(await anya.post("sign-out-everywhere"))
        assert why(await laptop.get()) == (401, "signed_out")

        statuses = []

        async def guess(node):
            statuses.append((await try_password(node, "Аня", "не тот")).status_code)

        async with trio.open_nursery() as nursery:
            for node in (one, two) * 7:
                nursery.start_soon(guess, node)
        assert sorted(statuses) == [403] * 10 + [429] * 4
