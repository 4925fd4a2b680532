import signal
import socket

import httpx
import pytest
import segno
import trio

from app.cli import banner
from app.cli.flags import delay_range
from app.client import Client
from tests import forked
from tests.app.admin import admin_token, bearer
from tests.app.host import BareSocket
from tests.server_process import WARDROOM, clean_environment


@pytest.fixture
def run(tmp_path):
    env = clean_environment(WARDROOM_EPHEMERAL="1")
    return lambda *arguments: forked.run(arguments, env, tmp_path / "stderr.txt")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_ends_it_cleanly_whoever_is_connected(serve, how):
    server = serve(command=WARDROOM)
    async with Client(server.url) as client:
        token = await client.join("Аня")
    streams = [await trio.open_tcp_stream("127.0.0.1", server.port) for _ in range(4)]
    silent, poller, never_reads, phone = *streams[:3], BareSocket(streams[3])
    await silent.send_all(b"GET / HT")
    await never_reads.send_all(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n" * 2000)
    version = (await phone.greet(token))["version"]
    poll = f"GET /api/state?version={version}&wait=25 HTTP/1.1\r\nHost: x\r\n"
    await poller.send_all(f"{poll}Authorization: Bearer {token}\r\n\r\n".encode())

    assert server.stop(how) == 0
    assert await phone.receive() == 1001
    assert server.log == ""
    for stream in streams:
        await stream.aclose()


def test_flags_are_read_from_the_environment_and_serve_may_be_spelled_out(serve):
    server = serve(
        command=[*WARDROOM, "serve"],
        env={"WARDROOM_PUBLIC_URL": "https://example.org/games/", "WARDROOM_MAX_ROOMS": "1"},
    )
    assert httpx.get(f"{server.url}/api/info").json()["urls"][0] == "https://example.org/games"
    as_admin = bearer(admin_token(server))
    opened = httpx.post(f"{server.url}/api/rooms", json={"game": "battleship"}, headers=as_admin)
    assert opened.status_code == 503


def test_a_taken_port_gets_one_sentence(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, said = run("--host", "127.0.0.1", "--port", str(port))
    assert status == 1
    assert said.startswith(f"Error: Port {port} is taken")
    assert said.count("\n") == 1


@pytest.mark.parametrize(
    ("flag", "value", "advice"),
    [
        ("--bot-delay", "900-500", "write 500-900"),
        ("--bot-delay", "soon", "not milliseconds"),
        ("--port", "70000", "0<=x<=65535"),
        ("--public-url", "example.org", "https://example.org/games"),
    ],
)
def test_a_bad_flag_is_named_with_advice(run, flag, value, advice):
    status, said = run("--host", "127.0.0.1", flag, value)
    assert status == 2
    assert flag in said
    assert advice in said


def test_a_delay_is_one_number_or_a_range():
    assert [delay_range(typed) for typed in ("0", "700", "500-900")] == [
        (0, 0),
        (0.7, 0.7),
        (0.5, 0.9),
    ]


def test_the_terminal_shows_the_best_address_as_a_qr_code_and_lists_the_others(capsys):
    best, other = "http://192.168.1.20:8080", "http://10.8.0.2:8080"
    banner.show("http://0.0.0.0:8080", [best, other, "http://127.0.0.1:8080"], kept_in=None)
    lines = capsys.readouterr().out.splitlines()
    drawn = [line[2:] for line in lines if "█" in line or "▀" in line]
    dark = [[c not in half for c in line] for line in drawn for half in ("█▀", "█▄")]
    expected = [list(map(bool, row)) for row in segno.make_qr(best).matrix_iter(border=2)]
    assert lines[0] == "Listening on http://0.0.0.0:8080"
    assert dark[: len(expected)] == expected
    assert lines[-3].endswith(best)
    assert lines[-2].endswith(other)
