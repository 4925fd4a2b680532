from collections import Counter
from contextlib import AsyncExitStack

import pytest
import trio
from trio.testing import wait_all_tasks_blocked

from app.client import Client, ServerRefusedError
from app.web import capacity
from app.web.rates import Rate
from tests.app.host import BareSocket, first_reply, hosting, pass_time, refusal
from tests.server_process import WARDROOM

HEALTH = b"GET /api/health HTTP/1.1\r\nHost: party.test\r\n\r\n"


async def test_a_member_past_the_rate_is_refused_by_socket_and_http_and_no_one_else_is(mock_clock):
    async with hosting(rate_limit=5) as host:
        owner, other = await host.client.join("Аня"), await host.client.join("Боря")
        async with host.client.connect(owner) as table:
            for _ in range(5):
                await table.command("config")
            with pytest.raises(ServerRefusedError, match="RATE_LIMITED"):
                await table.command("config")
            response = await host.command(owner, "config")
            assert refusal(response) == (429, "RATE_LIMITED")
            assert response.headers["Retry-After"] == "1"
            assert (await host.command(other, "stand")).status_code == 200
            mock_clock.jump(0.2)
            await table.command("config")


@pytest.mark.parametrize(
    ("route", "fields", "allowed"),
    [("rooms", {"game": "battleship"}, 120), ("session/join", {"name": "Я", "room": "Z"}, 300)],
)
async def test_an_address_past_its_rate_is_refused_whatever_its_headers_claim(
    mock_clock, route, fields, allowed
):
    async with hosting(rate_limit=50) as host:
        mover, _ = await host.match()
        await pass_time(mock_clock, 1)
        statuses = Counter()
        for number in range(allowed + 3):
            claims = dict.fromkeys(["X-Forwarded-For", "Remote-Addr"], f"192.0.2.{number}")
            statuses[
                (await host.http.post(f"/api/{route}", json=fields, headers=claims)).status_code
            ] += 1
        assert statuses[429] == 3
        assert (await host.command(mover, "shot", x=0, y=0)).status_code == 200


async def test_a_class_of_thirty_behind_one_address_meets_no_limit(mock_clock):
    """In one and the same instant, each opens all that a browser opens, and a room of their own."""
    async with hosting(rate_limit=50) as host, AsyncExitStack() as held:
        for pupil in range(30):
            for _ in range(6):
                stream = await held.enter_async_context(await host.dial())
                await stream.send_all(HEALTH)
                assert (await stream.receive_some()).startswith(b"HTTP/1.1 200")
            for _ in range(5):
                await host.client.info()
            made = await host.client.post("rooms", game="battleship")
            token = await host.client.join("Ученик", room=made["room"])
            assert (await host.http.get(f"/qr.svg?url={pupil}")).status_code == 200
            await (await held.enter_async_context(host.client.connect(token))).command("config")


@pytest.mark.parametrize("limit", ["in all", "for an address"])
async def test_past_the_connection_limit_newcomers_are_told_and_a_match_goes_on(monkeypatch, limit):
    monkeypatch.setattr(capacity, "PER_ADDRESS", 10)
    chosen = {"max_connections": 10} if limit == "in all" else {"rate_limit": 50}
    async with hosting(**chosen) as host, AsyncExitStack() as held:
        mover, _ = await host.match()
        table = await held.enter_async_context(host.client.connect(mover))
        async with AsyncExitStack() as crowd:
            for _ in range(10):
                await crowd.enter_async_context(await host.dial())
            status, reply = first_reply(await host.exchange(HEALTH))
            assert (status, reply["reason"]) == (503, "too_many_connections")
            await table.move({"x": 0, "y": 0})
        await wait_all_tasks_blocked(0.05)
        assert first_reply(await host.exchange(HEALTH))[0] == 200


async def test_a_member_may_hold_32_connections(host):
    token = await host.client.join("Аня")
    async with AsyncExitStack() as held:
        for _ in range(32):
            await held.enter_async_context(host.client.connect(token))
        one_more = BareSocket(await held.enter_async_context(await host.dial()))
        assert (await one_more.greet(token))["reason"] == "too_many_tabs"


async def test_a_server_short_of_descriptors_refuses_and_logs_nothing(serve):
    server = serve(command=["sh", "-c", 'ulimit -n 150 && exec "$@"', "sh", *WARDROOM])
    async with Client(server.url) as client, client.connect(await client.join("Аня")) as table:
        async with AsyncExitStack() as crowd:
            for _ in range(200):
                await crowd.enter_async_context(
                    await trio.open_tcp_stream("127.0.0.1", server.port)
                )
            await table.command("config", mode="bot")
        await table.command("start")
    assert server.log == ""


async def test_buckets_that_are_full_again_are_forgotten(mock_clock):
    rate = Rate(per_second=1, burst=1)
    for key in range(10_000):
        rate.spend(key)
        mock_clock.jump(0.1)
    assert len(rate._full_at) < 1100


async def test_a_form_from_another_site_is_refused_and_no_site_is_given_leave(host):
    elsewhere, body = {"Origin": "http://elsewhere.test"}, '{"name": "Гость"}'
    posted = await host.http.post("/api/session/join", content=body, headers=elsewhere)
    assert refusal(posted) == (403, "FORBIDDEN_ROLE")
    asked = await host.http.options("/api/session/join", headers=elsewhere)
    assert refusal(asked) == (405, "BAD_METHOD")
    assert "Access-Control-Allow-Origin" not in asked.headers
    here = {"Origin": f"http://127.0.0.1:{host.port}"}
    assert (
        await host.http.post("/api/session/join", content=body, headers=here)
    ).status_code == 200
