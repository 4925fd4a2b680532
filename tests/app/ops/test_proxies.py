from collections import Counter
from contextlib import AsyncExitStack

import click
import pytest
from trio.testing import wait_all_tasks_blocked

from app.cli.serve import serve as serve_command
from app.web import capacity
from app.web.proxies import Proxies, networks
from tests.app.host import HANDSHAKE, hosting, refusal

LOOPBACK = tuple(networks("127.0.0.1"))
HEALTH = b"GET /api/health HTTP/1.1\r\nHost: party.test\r\n\r\n"


def via_proxy(client):
    return {"X-Forwarded-For": client}


async def status_of(stream, request, client):
    await stream.send_all(request[:-2] + f"X-Forwarded-For: {client}\r\n\r\n".encode())
    answer = await stream.receive_some()
    while b" 101 " not in answer and not answer.endswith(b"}"):
        answer += await stream.receive_some()
    return int(answer.split()[1])


@pytest.mark.parametrize(
    ("lines", "client"),
    [
        (["203.0.113.7"], "203.0.113.7"),
        (["192.0.2.1, 203.0.113.7"], "203.0.113.7"),
        (["192.0.2.1, 203.0.113.7, 10.1.2.3,fd00::9"], "203.0.113.7"),
        (["192.0.2.1", "203.0.113.7", "10.1.2.3"], "203.0.113.7"),
        (["<script>, ,\t203.0.113.7:4711 ,"], "203.0.113.7"),
        (["::ffff:203.0.113.7, ::ffff:10.0.0.1"], "203.0.113.7"),
        (['"[2001:DB8:1:2:3::4]:443"'], "2001:db8:1:2::"),
        (["[2001:db8:1:2::5]"], "2001:db8:1:2::"),
        (["fe80::1%a\x85b"], "fe80::"),
        (["192.0.2.1, unknown"], None),
        (["192.0.2.1, 999.1.1.1, 10.0.0.1"], None),
        (["192.0.2.1, []:"], None),
        (["10.0.0.1"], None),
        ([""], None),
        ([], None),
    ],
)
def test_the_client_is_the_rightmost_stranger(lines, client):
    proxies = Proxies(networks("10.0.0.0/8, fd00::/8"), is_public=True)
    headers = [(b"x-forwarded-for", line.encode("latin-1")) for line in lines]
    assert proxies.client_in([(b"x-real-ip", b"192.0.2.9"), *headers]) == client


def test_a_peer_is_known_however_a_dual_stack_socket_writes_it():
    proxies = Proxies(networks("127.0.0.1,[::1],::ffff:10.0.0.0/104,fe80::/10"), is_public=True)
    assert all(map(proxies.trusts, ["::ffff:127.0.0.1", "::1", "10.9.9.9", "fe80::1%eth0"]))
    assert not any(map(proxies.trusts, ["127.0.0.2", "::ffff:11.0.0.1", "::2"]))


def test_the_flag_is_repeated_or_a_list_and_so_is_its_variable(monkeypatch):
    def trusted(*words):
        return list(map(str, serve_command.make_context("serve", [*words]).params["trusted_proxy"]))

    wanted = ["127.0.0.1/32", "::1/128", "10.0.0.0/8"]
    assert trusted() == []
    assert trusted("--trusted-proxy", "127.0.0.1,::1", "--trusted-proxy=10.0.0.0/8") == wanted
    monkeypatch.setenv("WARDROOM_TRUSTED_PROXY", "127.0.0.1, ::1,10.0.0.0/8")
    assert trusted() == wanted


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("localhost", "such as 127.0.0.1"),
        ("10.0.0.0/33", "such as 127.0.0.1"),
        ("10.0.0.5/8", "10.0.0.5 for that address, or 10.0.0.0/8"),
        ("0.0.0.0/0", "anyone could claim"),
        ("::/0", "anyone could claim"),
    ],
)
def test_a_doubtful_proxy_is_refused_with_advice(typed, advice):
    with pytest.raises(click.BadParameter, match=advice):
        serve_command.make_context("serve", ["--trusted-proxy", typed])


@pytest.mark.parametrize(("trusted", "neighbours_status"), [("127.0.0.1", 200), ("10.0.0.1", 429)])
async def test_one_who_guesses_pins_slows_no_one_else_behind_a_trusted_proxy(
    mock_clock, trusted, neighbours_status
):
    async with hosting(rate_limit=50, trusted_proxy=tuple(networks(trusted))) as host:
        room = (await host.client.post("rooms", game="battleship", pin="1234"))["room"]

        async def join(pin, forwarded):
            fields = {"name": "Я", "room": room, "pin": pin}
            sent = host.http.post("/api/session/join", json=fields, headers=via_proxy(forwarded))
            return (await sent).status_code

        statuses = Counter([await join("0000", f"192.0.2.{n}, 203.0.113.7") for n in range(12)])
        assert statuses == {403: 10, 429: 2}
        assert await join("1234", "203.0.113.8") == neighbours_status


async def test_each_client_has_a_rate_of_its_own_on_one_kept_connection(mock_clock):
    async with hosting(rate_limit=50, trusted_proxy=LOOPBACK) as host:

        async def claim(client):
            sent = {"ticket": "wrong"}
            return await host.http.post("/api/admin/claim", json=sent, headers=via_proxy(client))

        for number in range(30):
            assert (await claim(f"2001:db8::{number}")).status_code == 401
        assert refusal(await claim("2001:db8::ffff")) == (429, "RATE_LIMITED")
        assert (await claim("2001:db8:0:1::1")).status_code == 401


async def test_connections_are_counted_for_each_client_and_not_for_the_proxy(monkeypatch):
    monkeypatch.setattr(capacity, "PER_ADDRESS", 3)
    async with hosting(rate_limit=50, trusted_proxy=LOOPBACK) as host, AsyncExitStack() as held:

        async def dial():
            return await held.enter_async_context(await host.dial())

        kept, socket = await dial(), await dial()
        assert await status_of(kept, HEALTH, "203.0.113.7") == 200
        assert await status_of(socket, HANDSHAKE, "203.0.113.7") == 101
        assert await status_of(await dial(), HANDSHAKE, "203.0.113.7") == 101
        for request in (HEALTH, HANDSHAKE):
            assert await status_of(await dial(), request, "203.0.113.7") == 503
        for number in range(5):
            assert await status_of(await dial(), HANDSHAKE, f"192.0.2.{number}") == 101
            assert await status_of(await dial(), HEALTH, "unknown") == 200

        assert await status_of(kept, HEALTH, "203.0.113.8") == 200  # it is another's now
        assert await status_of(await dial(), HANDSHAKE, "203.0.113.7") == 101
        assert await status_of(await dial(), HANDSHAKE, "203.0.113.7") == 503
        await socket.send_eof()
        async for _ in socket:
            pass
        await wait_all_tasks_blocked(0.05)
        assert await status_of(await dial(), HANDSHAKE, "203.0.113.7") == 101


async def test_a_trusted_proxy_is_still_held_to_the_total():
    async with hosting(max_connections=2, trusted_proxy=LOOPBACK) as host, AsyncExitStack() as held:
        for number, status in enumerate([200, 200, 503]):
            stream = await held.enter_async_context(await host.dial())
            assert await status_of(stream, HEALTH, f"192.0.2.{number}") == status


@pytest.mark.parametrize(
    ("chosen", "warnings"),
    [
        ({"public_url": "https://example.org"}, 1),
        ({"public_url": "https://example.org", "trusted_proxy": LOOPBACK}, 0),
        ({}, 0),
    ],
)
async def test_a_public_server_warns_once_of_a_proxy_it_does_not_trust(caplog, chosen, warnings):
    async with hosting(**chosen) as host:
        await host.http.get("/api/health")
        assert "--trusted-proxy" not in caplog.text
        for _ in range(2):
            await host.http.get("/api/health", headers=via_proxy("203.0.113.7"))
    assert caplog.text.count("Requests from 127.0.0.1 have X-Forwarded-For") == warnings
