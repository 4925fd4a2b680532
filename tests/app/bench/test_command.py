"""`wardroom bench`, as a host runs it."""

import json
import resource
import signal
from contextlib import contextmanager
from types import SimpleNamespace

import psutil
import pytest
from click.testing import CliRunner

from app.bench import machine, trial
from app.bench.server import Server, throwaway
from app.cli import wardroom
from app.cli.bench import bench as bench_command
from app.cli.bench import client_counts
from app.problem import ProblemError
from tests.app.bench.test_figures import size
from tests.server_process import ROOT


def bench(*flags):
    return CliRunner().invoke(wardroom, ["bench", *flags], catch_exceptions=False)


@pytest.fixture
def disk(tmp_path, monkeypatch):
    """Where the server's data goes. Afterwards neither that nor the server may be left."""
    monkeypatch.setattr(machine, "real_disk", lambda: tmp_path)
    before = psutil.Process().children()
    yield tmp_path
    assert list(tmp_path.iterdir()) == []
    assert set(psutil.Process().children()) <= set(before)


def once_serving(monkeypatch, action):
    @contextmanager
    def watched(*flags, **how):
        with throwaway(*flags, **how) as server:
            action(server)
            yield server

    monkeypatch.setattr(trial, "throwaway", watched)


def test_a_small_run_is_measured_whatever_the_hosts_own_settings(disk, monkeypatch):
    monkeypatch.setenv("WARDROOM_SPECTATORS", "0")
    ran = bench("--clients", "20", "--seconds", "0,5", "--pace", "3", "--json")
    (measured,) = json.loads(ran.stdout)["sizes"]
    assert (ran.exit_code, measured["clients"], measured["errors"]) == (0, 20, {})
    assert 2 <= measured["moves"] <= 4
    assert 100 < measured["bytes_an_update"] < 1000
    assert 0 < measured["trip_ms"]["p50"] <= measured["wait_ms"]["p50"]
    assert measured["cpu_ms_a_move"] > 0
    assert measured["memory_mib"] > 10
    assert "20 clients: playing\n" in ran.stderr


def test_a_run_that_is_ended_leaves_nothing_behind(disk, monkeypatch):
    def end(server):
        assert list(disk.glob("*/wardroom.db"))
        signal.raise_signal(signal.SIGTERM)

    once_serving(monkeypatch, end)
    ran = bench("--clients", "20")
    assert (ran.exit_code, ran.stdout) == (130, "")


def test_ctrl_c_while_the_server_starts_ends_the_run_quietly(disk, monkeypatch, capfd):
    def interrupted(process, banner):
        process.send_signal(signal.SIGINT)  # a terminal signals both
        signal.raise_signal(signal.SIGINT)
        return Server(process, banner)

    monkeypatch.setattr("app.bench.server.Server", interrupted)
    ran = bench("--clients", "20")
    assert (ran.exit_code, ran.stderr) == (130, "20 clients: warming up a server\n")
    assert capfd.readouterr().err == ""


def test_a_server_that_dies_is_reported_and_cleared_away(disk, monkeypatch):
    once_serving(monkeypatch, lambda server: psutil.Process(server.pid).kill())
    ran = bench("--clients", "20")
    assert ran.exit_code == 1
    assert "Error: A room could not be kept open" in ran.stderr


def test_larger_sizes_are_skipped_once_the_pace_is_lost(monkeypatch):
    async def measure(clients, load, shown):
        return size(clients, moves=min(clients, 200))

    monkeypatch.setattr(trial, "measure", measure)
    sizes = json.loads(bench("--clients", "100,300,500", "--json").stdout)["sizes"]
    assert [one["clients"] for one in sizes] == [100, 300]


def test_a_failure_does_not_lose_the_sizes_before_it(monkeypatch):
    async def measure(clients, load, shown):
        if clients > 100:
            raise ProblemError("No more.")
        return size(clients)

    monkeypatch.setattr(trial, "measure", measure)
    ran = bench()
    assert (ran.exit_code, ran.stderr) == (1, "Error: No more.\n")
    assert "carries 100 clients" in ran.stdout


@pytest.mark.parametrize(
    ("typed", "counts"),
    [
        ("100,1000,10000", [100, 1000, 10_000]),
        (" 1000, 100 100;", [100, 1000]),
        ("100,1,000,10,000", [100, 1000, 10_000]),
        ("1,500", [1500]),
        ("10,500", [10, 500]),
        ("10 000", [10_000]),
        ("12_500", [12_500]),
        ("1.5k,10K", [1500, 10_000]),
        ("25", [30]),
    ],
)
def test_numbers_of_clients_are_read_as_people_type_them(typed, counts):
    assert client_counts(typed) == counts


@pytest.mark.parametrize(
    ("flag", "typed", "cause"),
    [
        ("--clients", "", "not numbers of clients"),
        ("--clients", "100,many", "not numbers of clients"),
        ("--clients", "-100", "not numbers of clients"),
        ("--clients", "9" * 5000, "not numbers of clients"),
        ("--clients", "0", "one room has 10"),
        ("--seconds", "nan", "from 0.5 to 3600"),
        ("--seconds", "soon", "from 0.5 to 3600"),
        ("--pace", "0", "from 0.1 to 1000"),
    ],
    ids=lambda value: value[:10],
)
def test_a_bad_flag_is_refused_with_its_cause(flag, typed, cause):
    ran = bench(flag, typed)
    assert ran.exit_code == 2
    assert flag in ran.stderr
    assert cause in ran.stderr


def test_too_few_open_files_are_found_before_anything_starts(monkeypatch):
    monkeypatch.setattr(resource, "getrlimit", lambda which: (1024, 1024))
    monkeypatch.setattr(resource, "setrlimit", lambda which, limits: int("refused"))
    ran = bench("--clients", "100,1000")
    assert ran.exit_code == 1
    assert ran.stderr.startswith("Error: The limit on open files leaves room for 864 clients")


def test_too_little_memory_is_found_before_anything_starts(monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=90 * 2**20))
    ran = bench("--clients", "100,500")
    assert ran.exit_code == 1
    assert ran.stderr.startswith("Error: 500 clients need about 111 MiB of memory, and 90 MiB")


def test_data_is_not_put_in_a_folder_that_is_only_memory(tmp_path, monkeypatch):
    def mount(kinds):
        mounts = [SimpleNamespace(mountpoint=at, fstype=kind) for at, kind in kinds.items()]
        monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    mount({"/": "ext4"})
    assert machine.real_disk() == tmp_path
    mount({"/": "ext4", str(tmp_path.parent): "tmpfs"})
    assert machine.real_disk() != tmp_path
    mount({"/": "tmpfs"})
    assert "or add --ephemeral" in bench().stderr


def test_every_flag_is_documented_with_its_default():
    page = (ROOT / "docs" / "bench.md").read_text(encoding="utf-8")
    for flag in bench_command.params:
        default = "" if flag.is_flag else f"`{flag.default}` "
        assert f"| `{flag.opts[0]}` | {default}|" in page
