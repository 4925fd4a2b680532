"""One run of the workload on one contender."""

import math
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from benchmarks.peers import usage
from benchmarks.peers.clients import CLIENTS_A_ROOM, Clients, connected
from benchmarks.peers.contenders import Contender
from benchmarks.peers.figures import Figure, Run
from benchmarks.peers.server import Server, running


@dataclass(frozen=True)
class Plan:
    """A round is a whole match in each room, of about 140 shots."""

    warm_up_rounds: int
    jit_warm_up_rounds: int
    busy_rounds: int
    alone_rounds: int
    starts: int
    crowd_rooms: int
    busy_rooms: int = 20


FULL = Plan(
    warm_up_rounds=1,
    jit_warm_up_rounds=4,
    busy_rounds=6,
    alone_rounds=15,
    starts=5,
    crowd_rooms=1000 // CLIENTS_A_ROOM,
)
QUICK = Plan(
    warm_up_rounds=1, jit_warm_up_rounds=2, busy_rounds=1, alone_rounds=3, starts=0, crowd_rooms=0
)

_JOINS_SETTLE_S = 0.05
_MEMORY_SETTLES_S = 1


@dataclass
class _Tally:
    cpu_seconds: float = 0
    seconds: float = 0
    bytes_read: int = 0
    delays_ms: list[float] = field(default_factory=list)


def measure(contender: Contender, plan: Plan, announce: Callable[[str], None]) -> Run:
    # Play goes first: it leaves Python's bytecode compiled and everyone's files in the page cache.
    run = _play(contender, plan, announce)
    if plan.starts:
        announce("starts")
        run[Figure.START_MS] = statistics.median(_start_ms(contender) for _ in range(plan.starts))
    if plan.crowd_rooms:
        announce("memory")
        run |= _memory(contender, plan.crowd_rooms)
    return run


def percentile(values: list[float], percent: int) -> float:
    """The smallest value that so many per cent of them do not exceed."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def _play(contender: Contender, plan: Plan, announce: Callable[[str], None]) -> Run:
    with running(contender) as server, connected(contender.driver, server.url) as clients:
        announce("audit")
        clients.open(1)
        clients.play(audit=True)
        clients.leave()
        announce("warm-up")
        warm_up = plan.jit_warm_up_rounds if contender.has_jit else plan.warm_up_rounds
        _rounds(server, clients, warm_up, plan.busy_rooms)
        announce(f"{plan.busy_rooms} rooms")
        busy = _rounds(server, clients, plan.busy_rounds, plan.busy_rooms)
        announce("1 room")
        alone = _rounds(server, clients, plan.alone_rounds, 1)
    shots = len(busy.delays_ms)
    return {
        Figure.CPU_MS: 1000 * busy.cpu_seconds / shots,
        Figure.SHOTS_A_SECOND: shots / busy.seconds,
        Figure.BYTES: busy.bytes_read / (shots * CLIENTS_A_ROOM),
        Figure.BUSY_P50_MS: percentile(busy.delays_ms, 50),
        Figure.BUSY_P99_MS: percentile(busy.delays_ms, 99),
        Figure.ALONE_P50_MS: percentile(alone.delays_ms, 50),
        Figure.ALONE_P99_MS: percentile(alone.delays_ms, 99),
    }


def _rounds(server: Server, clients: Clients, count: int, rooms: int) -> _Tally:
    """The tally leaves out joining and leaving."""
    tally = _Tally()
    for _ in range(count):
        clients.open(rooms)
        time.sleep(_JOINS_SETTLE_S)
        before = usage.of_tree(server.pid)
        played = clients.play()
        tally.cpu_seconds += usage.of_tree(server.pid).cpu_seconds - before.cpu_seconds
        tally.seconds += played.seconds
        tally.bytes_read += played.bytes_read
        tally.delays_ms += played.delays_ms
        clients.leave()
    return tally


def _start_ms(contender: Contender) -> float:
    with running(contender) as server:
        return 1000 * server.start_seconds


def _memory(contender: Contender, rooms: int) -> Run:
    with running(contender) as server, connected(contender.driver, server.url) as clients:
        idle = _settled_mib(server)
        clients.open(rooms)
        crowded = _settled_mib(server)
        clients.open(rooms)  # opens no more, but fails if a client was dropped meanwhile
    return {Figure.IDLE_MIB: idle, Figure.CROWDED_MIB: crowded}


def _settled_mib(server: Server) -> float:
    time.sleep(_MEMORY_SETTLES_S)
    return usage.of_tree(server.pid).resident_mib
