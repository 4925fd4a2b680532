"""Becoming the administrator, and ceasing to be."""

from actors.administration import KEYS_KEPT
from app.web import qr_codes
from tests.app.host import hosting, refusal


async def claim(host, ticket, **fields):
    return await host.post("admin/claim", ticket=ticket, **fields)


async def token_for(host, ticket, **fields):
    return (await claim(host, ticket, **fields)).json()["adminToken"]


async def another_ticket(host, token):
    return (await host.as_admin(token, "link")).json()["link"].removeprefix("admin#")


async def is_admin(host, token):
    return (await host.overview(token)).is_success


async def test_a_link_works_once_but_a_lost_answer_can_be_asked_for_again(host):
    ticket = await host.admin_ticket()
    assert refusal(await claim(host, ticket[:-1])) == (401, "UNAUTHORIZED")
    assert refusal(await host.post("admin/claim")) == (400, "BAD_REQUEST")
    token = await token_for(host, ticket, requestId="mine")
    assert await token_for(host, ticket, requestId="mine") == token
    for fields in ({}, {"requestId": "theirs"}):
        assert (await claim(host, ticket, **fields)).json()["reason"] == "used_link"
    assert refusal(await claim(host, token)) == (401, "UNAUTHORIZED")
    assert await is_admin(host, token)


async def test_signing_out_ends_one_browser_for_good_and_leaves_the_other(host):
    ticket = await host.admin_ticket()
    laptop = await token_for(host, ticket, requestId="mine")
    phone = await token_for(host, await another_ticket(host, laptop))
    await host.as_admin(laptop, "sign-out")
    assert [await is_admin(host, token) for token in (laptop, phone)] == [False, True]
    assert refusal(await claim(host, ticket, requestId="mine")) == (401, "UNAUTHORIZED")


async def test_a_restart_keeps_administrators_and_voids_unused_links(tmp_path):
    async with hosting(data=tmp_path) as host:
        token = await host.admin_token()
        unused = await another_ticket(host, token)
    async with hosting(data=tmp_path) as host:
        fresh = await host.admin_ticket()
        assert await is_admin(host, token)
        assert refusal(await claim(host, unused)) == (401, "UNAUTHORIZED")
        assert await is_admin(host, await token_for(host, fresh))


async def test_only_the_newest_links_are_kept(host):
    token = await host.admin_token()
    tickets = [await another_ticket(host, token) for _ in range(KEYS_KEPT + 1)]
    assert [(await claim(host, one)).status_code for one in tickets[:2]] == [401, 200]


async def test_a_link_comes_with_its_qr_code_so_that_no_address_holds_it(host):
    token, base = await host.admin_token(), "https://example.org/games/"
    reply = (await host.as_admin(token, "link", base=base)).json()
    assert reply["qr"] == qr_codes.as_data_url(base + reply["link"])
    assert refusal(await host.as_admin(token, "link", base=base * 10)) == (400, "BAD_REQUEST")


async def test_guessing_links_is_slowed(mock_clock):
    async with hosting(rate_limit=50) as host:
        answers = [(await claim(host, "guess")).status_code for _ in range(31)]
    assert answers == [401] * 30 + [429]
