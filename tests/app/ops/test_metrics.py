import re
import socket
import sys
import time
from contextlib import asynccontextmanager
from unittest.mock import patch

import click
import pytest
import trio
from prometheus_client.parser import text_string_to_metric_families

from actors.journal import StoreError
from actors.refusal import Code, Refusal
from app.cli.serve import serve as serve_command
from app.client import ServerRefusedError
from app.listening import listen
from app.ops import exporter, monitoring
from app.problem import ProblemError
from app.settings import Settings
from app.store.sql_store import SqlStore
from app.web import readiness
from tests.app.host import hosting
from tests.server_process import ROOT


class Scrape:
    def __init__(self, text):
        self.text = text
        self.families = list(text_string_to_metric_families(text))

    def __call__(self, name, **labels):
        """The sum of its samples that have these labels."""
        samples = (sample for family in self.families for sample in family.samples)
        named = (one for one in samples if one.name.removeprefix("wardroom_") == name)
        return sum(one.value for one in named if labels.items() <= one.labels.items())


@pytest.fixture(autouse=True)
def _patience(monkeypatch):
    """On a loaded machine, a scrape could give up on rooms that are only slow."""
    monkeypatch.setattr(readiness, "DEADLINE", 60)
    monkeypatch.setattr(exporter, "_ROOMS_DEADLINE", 60)
    monkeypatch.setattr(exporter, "_SCRAPE_DEADLINE", 180)


@asynccontextmanager
async def measured():
    with listen("127.0.0.1", 0) as sock, patch.object(exporter, "listen", return_value=sock):
        port = sock.getsockname()[1]
        async with hosting(metrics=("127.0.0.1", port)) as host:

            async def scrape():
                response = await host.http.get(f"http://127.0.0.1:{port}/metrics")
                assert response.headers["Content-Type"].startswith("text/plain; version=0.0.4")
                return Scrape(response.text)

            yield host, scrape, port


async def test_a_scrape_tells_of_rooms_moves_requests_and_refusals_and_names_no_one():
    async with measured() as (host, scrape, _):
        room = (await host.client.post("rooms", game="battleship"))["room"]
        mover, other = await host.match(room=room)
        before = await scrape()
        async with host.client.connect(mover) as table, host.client.connect(other) as waiting:
            with pytest.raises(ServerRefusedError):
                await waiting.move({"x": 0, "y": 0})
            await table.move({"x": 0, "y": 0})
            await host.http.post(f"/api/joystick/{'5e' * 16}?secret=plum", json={})
            await host.http.request("PLUM", f"/plum/{room}")
            assert (await host.http.get("/metrics")).status_code == 404
            await host.exchange(b"plum\r\n\r\n")
            seen = await scrape()
        await host.command(mover, "resign")
        with trio.fail_after(60):
            while (after := await scrape())("sockets"):
                pass

    assert (
        seen("rooms", game="battleship", phase="IN_PROGRESS") == seen("rooms", phase="LOBBY") == 1
    )
    assert (after("rooms", phase="IN_PROGRESS"), after("rooms", phase="FINISHED")) == (0, 1)
    assert seen("sockets") == 2 < seen("connections") < seen("connection_limit")
    for name in ("stored_moves_total", "commit_seconds_count", "commit_rooms_sum"):
        assert seen(name) == before(name) + 1
    assert seen("ready", check="database") == seen("ready", check="rooms") == 1
    assert seen("commit_failures_total") == 0 < seen("commit_seconds_sum")

    requests = "http_requests_total"
    assert seen(requests, method="POST", route="/api/session/join", status="200") == 2
    assert seen("http_request_seconds_count", route="/api/session/join") == 2
    assert seen(requests, route="/ws", status="101") == 2
    assert seen(requests, route="/api/joystick/<key>", status="401") == 1
    assert seen(requests, method="other", route="none", status="404") == 1
    assert seen("refusals_total", code="NOT_YOUR_TURN") == 1
    assert seen("refusals_total", code="UNAUTHORIZED", reason="unknown_joystick") == 1
    assert seen("refusals_total", code="BAD_REQUEST", reason="bad_http") == 1
    assert not re.search(rf"plum|PLUM|5e5e|Аня|\b{room}\b", after.text)
    if sys.platform == "linux":
        assert seen("process_cpu_seconds_total") > 0 < seen("process_resident_memory_bytes")

    page = (ROOT / "docs/monitoring.md").read_text(encoding="utf-8")
    ours = {one.name for one in seen.families if one.name.startswith("wardroom_")}
    assert set(re.findall(r"`(wardroom_\w+?)(?:_total)?`", page)) == ours


async def test_failed_commits_crashes_and_a_stalled_loop_are_counted(caplog):
    async with measured() as (host, scrape, _):
        mover, _ = await host.match()
        before = await scrape()
        for fault, status in [(StoreError("The disk is full."), 503), (RuntimeError(), 504)]:
            with patch.object(SqlStore, "commit", side_effect=fault):
                assert (await host.command(mover, "shot", x=0, y=0)).status_code == status
        time.sleep(0.25)  # noqa: ASYNC251 - the stall
        seen = await scrape()
    assert seen("commit_failures_total") == 2
    assert seen("stored_moves_total") == before("stored_moves_total")
    assert seen("refusals_total", code="SERVER_BUSY", reason="not_stored") == 1
    assert seen("actor_restarts_total", actor="journal") == 1
    assert seen("actor_restarts_total", actor="engine") == 1
    assert seen("log_lines_total", level="error") == 2
    assert seen("event_loop_lag_seconds_count") > seen("event_loop_lag_seconds_bucket", le="0.1")
    caplog.clear()


async def test_a_commit_whose_outcome_is_unknown_is_a_failure_and_is_not_acknowledged(caplog):
    async with measured() as (host, scrape, _):
        mover, _ = await host.match()
        with patch.object(SqlStore, "commit", return_value=Refusal(Code.NO_ANSWER)):
            assert (await host.command(mover, "shot", x=0, y=0)).status_code == 504
        assert (await scrape())("commit_failures_total") == 1
    caplog.clear()


async def test_the_metrics_port_serves_nothing_else_and_outlives_bad_callers():
    async with measured() as (host, scrape, port):
        assert (await host.http.get(f"http://127.0.0.1:{port}/api/info")).status_code == 404
        async with await trio.open_tcp_stream("127.0.0.1", port):  # says nothing
            for said in [b"", b"\x16\x03\x01 junk\r\n\r\n", b"GET /metr"] * exporter.MOST_SCRAPERS:
                async with await trio.open_tcp_stream("127.0.0.1", port) as stream:
                    await stream.send_all(said)
                    await stream.send_eof()
                    assert (await stream.receive_some()).startswith(b"HTTP/1.1 400")
            assert (await scrape())("rooms") == 1


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("9180", ("127.0.0.1", 9180)),
        (":9180", ("127.0.0.1", 9180)),
        ("10.0.0.5:9180", ("10.0.0.5", 9180)),
        ("[::1]:9180", ("::1", 9180)),
    ],
)
def test_it_is_on_loopback_unless_a_host_is_named(typed, read):
    assert serve_command.make_context("serve", ["--metrics", typed]).params["metrics"] == read


@pytest.mark.parametrize("typed", ["on", "10.0.0.5", "70000", "::1", "http://localhost:9180"])
def test_what_is_no_port_is_refused_with_examples(typed):
    with pytest.raises(click.BadParameter, match="such as 9180"):
        serve_command.make_context("serve", ["--metrics", typed])


def test_a_taken_port_and_a_missing_library_are_explained(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = Settings(metrics=taken.getsockname())
        with pytest.raises(ProblemError, match=r"is taken.*--metrics"):
            monitoring.as_chosen(settings).__enter__()
    monkeypatch.setitem(sys.modules, "prometheus_client", None)
    monkeypatch.delitem(sys.modules, exporter.__name__)
    with pytest.raises(ProblemError, match=r"\[cluster\]"):
        monitoring.as_chosen(settings).__enter__()
