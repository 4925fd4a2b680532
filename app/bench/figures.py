"""The arithmetic of a run."""

import math
from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Struct

from app.bench.crowd import Tally
from app.bench.machine import Machine
from app.bench.meter import Usage
from app.bench.room import CLIENTS

PROMPT_MS = 50
_KEEPING_PACE = 0.95
_FLAT_OUT = 0.9

Bottleneck = Literal["server", "generator"]


class Load(Struct, frozen=True):
    seconds: float
    pace: float
    ephemeral: bool


class Spread(Struct, frozen=True):
    p50: float
    p99: float
    worst: float

    @classmethod
    def in_ms(cls, seconds: Sequence[float]) -> Self:
        """By nearest rank, so that each figure is a time that some move took."""
        ranked = sorted(seconds)
        return cls(*(1000 * ranked[math.ceil(len(ranked) * p / 100) - 1] for p in (50, 99, 100)))


class Size(Struct, frozen=True, kw_only=True):
    """The figures for one number of clients. A share is of one core."""

    clients: int
    moves: int
    matches: int
    moves_a_second: float
    keeps_pace: bool
    cpu_ms_a_move: float
    server_share: float
    generator_share: float
    others_share: float
    stolen_share: float
    idle_mib: float
    memory_mib: float
    kib_a_client: float
    wait_ms: Spread
    trip_ms: Spread
    generator_lag_ms: Spread
    bytes_an_update: float
    errors: dict[str, int]
    bottleneck: Bottleneck | None
    """`None` if this many were carried."""


class Report(Struct, frozen=True):
    machine: Machine
    load: Load
    sizes: list[Size]


def work_out(
    clients: int, load: Load, tally: Tally, usage: Usage, idle_mib: float, memory_mib: float
) -> Size:
    moves, wait, lag = len(tally.trips), Spread.in_ms(tally.waits), Spread.in_ms(tally.lags)
    server_share, generator_share = usage.server / tally.seconds, usage.generator / tally.seconds
    moves_due = math.floor(clients // CLIENTS * load.pace * load.seconds)
    keeps_pace = moves / tally.seconds >= _KEEPING_PACE * moves_due / load.seconds

    bottleneck: Bottleneck | None = "server"
    if not tally.errors:
        if keeps_pace and wait.p99 < PROMPT_MS:
            bottleneck = None
        elif server_share < _FLAT_OUT and (generator_share >= _FLAT_OUT or lag.p99 > wait.p99 / 2):
            bottleneck = "generator"

    return Size(
        clients=clients,
        moves=moves,
        matches=tally.matches,
        moves_a_second=moves / tally.seconds,
        keeps_pace=keeps_pace,
        cpu_ms_a_move=1000 * usage.server / moves,
        server_share=server_share,
        generator_share=generator_share,
        others_share=usage.others_share,
        stolen_share=usage.stolen_share,
        idle_mib=idle_mib,
        memory_mib=memory_mib,
        kib_a_client=1024 * (memory_mib - idle_mib) / clients,
        wait_ms=wait,
        trip_ms=Spread.in_ms(tally.trips),
        generator_lag_ms=lag,
        bytes_an_update=tally.bytes_read / tally.updates,
        errors=dict(tally.errors),
        bottleneck=bottleneck,
    )
