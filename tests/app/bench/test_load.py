"""The crowd, and the scripts that are built on it, against one real server."""

import os
import signal
from contextlib import nullcontext
from xml.etree import ElementTree

import msgspec
import pytest
import trio
from click.testing import CliRunner

from app.bench import crowd as crowds
from app.bench.crowd import gather
from app.bench.server import serving
from app.client import Client
from benchmarks import churn, idle, neighbours, scale
from tests.app.bench.test_figures import report, size


@pytest.fixture(scope="module")
def server():
    with serving("--ephemeral", "--bot-delay", "0") as running:
        yield running


@pytest.fixture(autouse=True)
def no_head_start(monkeypatch):
    monkeypatch.setattr(crowds, "_HEAD_START", 0)


@pytest.fixture
def script(server, monkeypatch):
    def run(module, *flags):
        monkeypatch.setattr(module, "throwaway", lambda *_, **__: nullcontext(server))
        return CliRunner().invoke(module.main, flags, catch_exceptions=False).stdout

    return run


async def test_a_stalled_server_is_charged_for_every_move_that_fell_due(server, monkeypatch):
    async def resume():
        await trio.sleep(0.2)
        os.kill(server.pid, signal.SIGCONT)

    monkeypatch.setattr(crowds, "_CATCHING_UP", 0)
    async with gather(server) as crowd, trio.open_nursery() as nursery:
        await crowd.grow(1)
        os.kill(server.pid, signal.SIGSTOP)
        nursery.start_soon(resume)
        tally = await crowd.play(0.095, pace=100)
    assert len(tally.trips) <= 1
    assert len(tally.waits) == 10
    assert max(tally.waits) > 0.095


async def test_a_match_is_followed_by_another_and_a_broken_room_is_an_error(server):
    async with gather(server) as crowd:
        await crowd.grow(1)
        (room,) = crowd.rooms
        while not (tally := await crowd.play(0.05, pace=1000)).matches:
            assert not tally.errors
        assert not room.is_over
        async with Client(server.url) as client:
            await client.leave(room.tokens[-1])
        assert (await crowd.play(0.05, pace=100)).errors.total() == 1
        assert crowd.rooms == []


def test_neighbours_compares_spells_without_and_with_bots(script):
    said = script(neighbours, "--bots=1", "--rooms=1", "--rounds=1", "--seconds=0.1")
    assert "of 1 and 1 moves\nThe bots made " in said


def test_idle_measures_connected_and_offline_players(script):
    said = script(idle, "--rooms=2", "--settle=0", "--seconds=0.1")
    assert "2 rooms, players connected: " in said
    assert "2 rooms, players offline: " in said


def test_what_churn_saves_can_be_drawn(script, tmp_path):
    files = [tmp_path / "bench.json", tmp_path / "churn.json"]
    files[0].write_bytes(msgspec.json.encode(report(size(100), size(1000))))
    files[1].write_text(script(churn, "--minutes=0.01", "--rooms-a-minute=600", "--json"))
    drawn = CliRunner().invoke(scale.main, list(map(str, files))).stdout
    words = set(ElementTree.fromstring(drawn).itertext())
    assert {"1,000 clients", "20.00", "16.0", "0.01 minutes"} <= words
    swapped = CliRunner().invoke(scale.main, list(map(str, reversed(files))))
    assert "churn.json is not from `wardroom bench --json`" in swapped.stderr


def test_churns_slope_leaves_out_the_time_in_which_empty_rooms_pile_up():
    samples = [churn.Sample(at, 50 + min(at, 15) + at / 30, 0, 0) for at in range(31)]
    assert churn.later_slope(samples) == pytest.approx((18, 2))
