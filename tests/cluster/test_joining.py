"""How a node joins, or is told why it cannot."""

import secrets
import socket
import ssl
from contextlib import closing, suppress
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import trio
from click.testing import CliRunner

from app.cli.serve import serve
from app.cluster import address
from app.cluster.redis import RedisError
from app.problem import ProblemError, first_of
from app.store import database_url
from app.store.postgres import locks
from tests.app.host import hosting
from tests.cluster.asking import eventually, tell_redis
from tests.programs import require_program


async def why_not(**settings):
    with pytest.raises(BaseExceptionGroup) as raised:
        async with hosting(**settings):
            pass
    assert isinstance(first_of(raised.value), ProblemError), raised.value
    return str(first_of(raised.value))


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ([], "needs --database"),
        (["--database", "postgresql://127.0.0.1:1/w", "--desktop-listen"], "desktop program"),
        (["--database", "postgresql://127.0.0.1:1/w", "--board", "/dev/null"], "--board"),
    ],
)
def test_flags_that_do_not_suit_a_cluster_are_refused(flags, complaint):
    result = CliRunner().invoke(serve, ["--cluster", "redis://127.0.0.1:1", *flags])
    assert (result.exit_code, complaint in result.output) == (2, True)


def test_an_address_is_read_and_never_shows_its_password():
    found = address.read("rediss://me:s%40cret@[::1]:7000/3")
    assert found == address.Address("::1", 7000, True, "me", "s@cret", 3)
    assert f"{found}" == "[::1]:7000"
    for url in ("http://:secret@host", "redis://:secret@host/x", "redis://:sec/ret@host", "secret"):
        with pytest.raises(ProblemError, match="--cluster takes") as problem:
            address.read(url)
        assert "sec" not in str(problem.value)


async def test_a_node_does_not_start_without_redis(postgres_url):
    with closing(socket.socket()) as unused:
        unused.bind(("127.0.0.1", 0))
        where = f"127.0.0.1:{unused.getsockname()[1]}"
        said = await why_not(database=postgres_url, cluster=f"redis://:secret@{where}")
    assert said.endswith(f"Redis at {where} is out of reach (connection refused).")


async def test_a_password_is_used_and_a_wrong_one_is_not_repeated(postgres_url, redis):
    password = secrets.token_hex(8)
    rights = ["~wardroom:*", "resetchannels", "&wardroom:*"]
    rights += ["+select", "+eval", "+time", "+@sortedset", "+@pubsub"]
    await tell_redis(redis, "ACL", "SETUSER", "node", "on", f">{password}", *rights)
    url = f"redis://node:{{}}@127.0.0.1:{redis.port}/2"
    said = await why_not(database=postgres_url, cluster=url.format("mistaken"))
    assert "WRONGPASS" in said
    assert "mistaken" not in said
    async with hosting(database=postgres_url, cluster=url.format(password)) as host:
        await eventually(lambda: host.client.join("Аня"))


async def test_a_lone_server_and_a_cluster_keep_each_other_out(postgres_url, redis):
    impatient = patch.object(locks, "_WAIT_FOR_LEAVER", 0)
    with database_url.opened(postgres_url, "alone"), impatient:
        assert "Another Wardroom" in await why_not(database=postgres_url, cluster=redis.url)
    async with hosting(database=postgres_url, cluster=redis.url):
        with impatient:
            assert "Another Wardroom" in await why_not(database=postgres_url)


async def test_two_clusters_share_a_redis_and_nothing_else(postgres, postgres_template, redis):
    urls = [postgres.new_database(f"TEMPLATE {postgres_template}") for _ in range(2)]
    async with (
        hosting(database=urls[0], cluster=redis.url, cluster_lease=60) as one,
        hosting(database=urls[1], cluster=redis.url, cluster_lease=60) as other,
    ):
        for host in (one, other):
            await eventually(lambda host=host: host.client.join("Аня"))
        await one.client.post("rooms", game="connect4")
        rooms = (await other.client.info())["rooms"]
        assert [(room["room"], room["freeSeats"]) for room in rooms] == [("main", 1)]


async def test_tls_is_spoken_and_the_certificate_checked(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = [require_program("openssl"), "req", "-x509", "-nodes", "-newkey", "ed25519"]
    make += ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    await trio.run_process([*make, "-keyout", key, "-out", certificate], capture_stderr=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)

    async def answer(stream):
        with suppress(trio.BrokenResourceError):
            async for _ in stream:
                await stream.send_all(b"+PONG\r\n")

    async with trio.open_nursery() as nursery:
        serve_tls = partial(trio.serve_ssl_over_tcp, answer, 0, context, host="127.0.0.1")
        [listener] = await nursery.start(serve_tls)
        port = listener.transport_listener.socket.getsockname()[1]
        server = SimpleNamespace(url=f"rediss://127.0.0.1:{port}")
        with pytest.raises(RedisError, match="certificate"):
            await tell_redis(server, "PING")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert await tell_redis(server, "PING") == b"PONG"
        nursery.cancel_scope.cancel()
