import json
import logging
import os
import re
import socket
import traceback
from datetime import datetime
from unittest.mock import patch

import httpx
import pytest
import trio
from click.testing import CliRunner

from actors.journal import StoreError
from app.cli.admin import admin
from app.client import Client, ServerRefusedError
from app.games.battleship.rules import Battleship
from app.ops import json_log
from app.ops.json_log import JsonFormatter, Unblocking
from tests.app.host import hosting
from tests.app.ops.logging_server import LoggingServer

USUAL = ["--host", "127.0.0.1", "--board", "off", "--log-format", "json"]
FORGERY = 'plum"}\n{"level": "critical", "message": "plum"}\u2028\x1b[2J'


def line_of(text, *values, error=None):
    exc_info = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord("app.test", logging.ERROR, "", 0, text, values, exc_info)
    return JsonFormatter().format(record)


def raised(error, cause=None):
    try:
        raise error from cause
    except Exception as caught:
        return caught


async def use_every_secret(url, link):
    """Returns those that the server made. The ones made here hold the word plum."""
    async with Client(url) as client, httpx.AsyncClient(base_url=url, verify=False) as http:
        admin_token = await client.claim_admin(link)
        made = await client.post("rooms", admin_token, game="connect4", pin="plum-pin", name="plum")
        room, owner = made["room"], made["sessionToken"]
        with pytest.raises(ServerRefusedError, match="WRONG_PIN"):
            await client.join("plum", room=room, pin="plum-guess")
        guest = await client.join('plum"}{', room=room, pin="plum-pin", requestId="plum-request")
        code = (await client.post("session/transfer", guest))["transferCode"]
        moved = (await client.post("session/claim", transferCode=code))["sessionToken"]
        async with client.connect(owner) as table:
            await table.command("chat", text=FORGERY)
            game_id = table.state["gameId"]
            plugged = await client.post("game/joystick", owner, name="plum", gameId=game_id)
            key = plugged["url"].rpartition("/")[2]
            await http.post(f"/api/joystick/{key}", json={"position": 1})
            await http.get(f"/api/joystick/{key}")
            await http.get(f"/api/joystick/{key}/plum%0A%7B%7D", params={"token": owner})
            await http.get(f"/r/{room}?plum", headers={"User-Agent": "plum", "Referer": "plum"})
            await http.request("PLUM", "/", headers={"X-Forwarded-For": "plum"})
            await http.get("/plum?plum", headers={"Upgrade": "websocket"})
        account = await client.post("account/register", name="plum", password="plum-password-1")
    tokens = [value for name, value in account.items() if name.endswith("Token")]
    assert tokens
    return [link.partition("#")[2], admin_token, room, owner, guest, code, moved, key, *tokens]


def test_a_real_servers_output_is_all_json_and_holds_no_secret_and_nobodys_text(tmp_path):
    data = ["--data", str(tmp_path / "data")]
    public = ["--public-url", "https://example.org", "--accounts", "--metrics", "0"]
    with LoggingServer(tmp_path / "errors", [*USUAL, "--port", "0", *data, *public]) as server:
        url = server.said("Listening on ")
        assert "`wardroom admin`" in server.said("For an administrator's link")
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/metrics", server.said("Metrics are at "))
        secrets = trio.run(use_every_secret, url, CliRunner().invoke(admin, data).stdout.strip())
        assert server.stop() == 0

    assert [one for one in secrets if re.search(rf"\b{re.escape(one)}\b", server.text)] == []
    assert not re.search("plum|#|u2588", server.text, re.IGNORECASE)  # the last is a QR code's
    for line in server.lines:
        assert list(line)[:4] == ["time", "level", "logger", "message"]
        assert datetime.fromisoformat(line["time"]).tzname() == "UTC"
    requests = [line for line in server.lines if line["logger"] == "app.access"]
    assert {line["client"] for line in requests} == {"127.0.0.1"}
    assert {(line["method"], line["route"], line["status"]) for line in requests} >= {
        ("POST", "/api/session/join", 403),
        ("POST", "/api/joystick/<key>", 200),
        ("GET", "/r/<code>", 200),
        ("GET", "/ws", 101),
        ("GET", "none", 404),
        ("other", "none", 405),
    }
    assert server.lines[-1]["message"] == "Stopped"


@pytest.mark.parametrize("flag", ["--database", "--cluster"])
def test_why_it_will_not_start_is_a_line_too_without_the_password(tmp_path, postgres_url, flag):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        scheme = {"--database": "postgresql", "--cluster": "redis"}[flag]
        url = f"{scheme}://wardroom:plum@127.0.0.1:{closed.getsockname()[1]}/0"
        flags = [*USUAL, "--port", "0", "--database", postgres_url, flag, url]
        with LoggingServer(tmp_path / "errors", [*flags, "--data", str(tmp_path)]) as server:
            assert server.wait() == 1
    assert server.lines[-1]["level"] == "critical"
    assert "exception" not in server.lines[-1]
    assert "plum" not in server.text


async def test_a_bug_that_quotes_the_fleets_is_logged_by_its_type_and_place(caplog):
    def tell_all(rules, state, *rest):
        raise ValueError(f"plum {state}")

    async with hosting() as host:
        mover, _ = await host.match()
        with patch.object(Battleship, "move", tell_all):
            assert (await host.command(mover, "shot", x=0, y=0)).json()["code"] == "GAME_ERROR"
    assert "plum" in caplog.text
    (line,) = map(JsonFormatter().format, caplog.records)
    assert "plum" not in line
    assert re.fullmatch(r"ValueError\n.*, in tell_all", json.loads(line)["exception"], re.DOTALL)
    caplog.clear()


async def test_a_poll_that_its_client_leaves_has_a_line(caplog):
    caplog.set_level(logging.INFO, "app.access")
    async with hosting(log_format="json") as host:
        token = await host.client.join("Аня")
        version = (await host.client.state(token))["version"]
        head = f"GET /api/state?version={version}&wait=25 HTTP/1.1\r\nHost: party.test\r\n"
        async with await host.dial() as stream:
            await stream.send_all(f"{head}Authorization: Bearer {token}\r\n\r\n".encode())
            await host.http.get("/api/health")
    assert "GET /api/state 499" in caplog.messages


def test_causes_and_groups_are_followed_and_only_our_own_words_are_kept():
    members = [
        raised(KeyError("plum")),
        raised(StoreError("No disk."), OSError(28, "plum", "plum")),
    ]
    told = json.loads(line_of("It failed", error=raised(ExceptionGroup("plum", members))))
    assert [line for line in told["exception"].splitlines() if not line.startswith(" ")] == [
        "ExceptionGroup",
        "Holding:",
        "KeyError",
        "Holding:",
        "StoreError: No disk.",
        "Caused by:",
        f"OSError: {os.strerror(28)}",
    ]


def test_a_workers_traceback_keeps_its_frames_and_loses_its_text():
    failure = "".join(traceback.format_exception(raised(ValueError("plum\nplum\n    plum"))))
    said = json.loads(line_of("A game failed:\n%s", failure))["message"]
    assert re.fullmatch(r'A game failed:\nFile ".*", line \d+, in raised\nValueError', said)


@pytest.mark.parametrize(
    ("text", "values", "said"),
    [
        ("At %s now", ["postgresql://me:p@l/um@db/x"], "At postgresql://[hidden]@db/x now"),
        ("redis://:plum@cache", [], "redis://[hidden]@cache"),
        ("%s", ["host=db password='pl um' user=me"], "host=db password=[hidden] user=me"),
        ("For %s.", ["AB3D." + "x-_9" * 8], "For [hidden]."),
        ("For %s.", ["account." + "x" * 43], "For [hidden]."),
        ("/api/joystick/%s", ["5e" * 16], "/api/joystick/[hidden]"),
        ("Failed: %r", [KeyError("plum")], "Failed: 'KeyError'"),
        ("%s Wait.", [StoreError("The disk is full.")], "The disk is full. Wait."),
        ("Too few: %s", ["plum", "plum"], "Too few: %s"),
    ],
)
def test_a_secret_that_gets_into_a_message_is_taken_out(text, values, said):
    assert json.loads(line_of(text, *values))["message"] == said


def test_no_text_can_end_a_line_or_add_a_field():
    line = line_of("%s", FORGERY + "\ud800")
    assert line.isascii()
    assert line.isprintable()
    assert (json.loads(line)["level"], json.loads(line)["message"]) == ("error", FORGERY + "\ud800")


def test_a_reader_that_stalls_holds_nothing_up_and_is_told_what_it_missed(monkeypatch):
    monkeypatch.setattr(json_log, "MOST_WAITING", 5)
    monkeypatch.setattr(json_log, "_LAST_WORDS_DEADLINE", 0)
    reading, writing = os.pipe()
    handler = Unblocking(writing)
    for _ in range(50):  # each is more than a pipe holds
        handler.handle(logging.makeLogRecord({"msg": "- " * 40_000, "name": "test"}))
    handler.finish()
    kept = dropped = 0
    with os.fdopen(reading) as log, os.fdopen(writing, "w"):
        while kept + dropped < 50:
            missed = re.search(r"Lines dropped: (\d+)", json.loads(log.readline())["message"])
            kept, dropped = kept + (not missed), dropped + int(missed[1] if missed else 0)
    assert (kept + dropped, dropped > 40) == (50, True)
