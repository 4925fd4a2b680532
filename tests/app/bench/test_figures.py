"""The report's arithmetic, and what it concludes."""

from collections import Counter

import pytest

from app.bench.crowd import Tally
from app.bench.figures import Load, Report, Spread, work_out
from app.bench.machine import Machine
from app.bench.meter import Usage
from app.bench.report import in_words

LOAD = Load(seconds=10, pace=1, ephemeral=False)


def size(clients, *, moves=None, took=10, wait=0.004, lag=0.001, errors=(), **cpu):
    moves = moves or clients
    tally = Tally(
        seconds=took,
        waits=[wait] * moves,
        trips=[wait - lag] * moves,
        lags=[lag] * moves,
        updates=10 * moves,
        bytes_read=3200 * moves,
        errors=Counter(errors),
    )
    usage = Usage(took, **{"server": 2, "generator": 1, "all_programs": 3, "stolen": 0, **cpu})
    return work_out(clients, LOAD, tally, usage, idle_mib=50, memory_mib=50 + clients / 64)


def report(*sizes):
    return Report(Machine("Linux aarch64", 4, 512, "3.11.2"), LOAD, list(sizes))


def test_percentiles_are_times_that_moves_took():
    assert Spread.in_ms(range(200, 0, -1)) == Spread(100_000, 198_000, 200_000)
    assert Spread.in_ms([0.5]) == Spread(500, 500, 500)


def test_the_report_has_a_column_for_each_size():
    said = [" ".join(line.split()) for line in in_words(report(size(100), size(1000))).split("\n")]
    assert said[4:] == [
        "Clients 100 1,000",
        "Moves a second 10.0 100.0",
        "Wait for a move, p50, ms 4.0 4.0",
        "Wait for a move, p99, ms 4.0 4.0",
        "Server's CPU a move, ms 20.00 2.00",
        "Server's share of a core 20.0% 20.0%",
        "Server's memory, MiB 52 66",
        "Memory a client, KiB ~16 16",
        "Bytes an update 320 320",
        "Errors 0 0",
        "Generator's share of a core 10.0% 10.0%",
        "",
        "This machine carries 1,000 clients in 100 rooms, with 99% of moves seen within 50 ms.",
        "It may carry more: try a larger --clients.",
    ]


@pytest.mark.parametrize(
    ("how", "bottleneck", "remark"),
    [
        ({"wait": 0.06}, "server", "did not manage that with 1,000"),
        ({"moves": 900}, "server", "the server could not keep the pace"),
        ({"took": 11}, "server", "the server could not keep the pace"),
        ({"errors": ["a cause"] * 2}, "server", "2 rooms stopped: a cause."),
        ({"wait": 0.06, "lag": 0.04}, "generator", "ran 40 ms late"),
        ({"wait": 0.06, "generator": 9.5}, "generator", "it used 95% of a core"),
        ({"wait": 0.06, "generator": 9.5, "server": 9.5}, "server", "did not manage"),
        ({"wait": 0.06, "all_programs": 9}, "server", "other programs were using 60%"),
        ({"wait": 0.06, "stolen": 2}, "server", "20% of a core was stolen"),
    ],
)
def test_a_size_that_is_not_carried_is_explained(how, bottleneck, remark):
    failed = size(1000, **how)
    said = in_words(report(size(100), failed, size(2000)))
    assert failed.bottleneck == bottleneck
    assert remark in said
    assert "carries 100 clients in 10 rooms" in said
    assert ("the server may carry more" in said) == (bottleneck == "generator")


def test_nothing_is_claimed_when_the_smallest_size_fails():
    assert "did not carry 100 clients" in in_words(report(size(100, wait=0.06)))
    assert "does not show what the server" in in_words(report(size(100, wait=0.06, lag=0.05)))
