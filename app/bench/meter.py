"""Where the CPU's time went while something ran."""

import time

import psutil
from msgspec import Struct

from app.bench.server import Server


class Usage(Struct, frozen=True):
    """In seconds."""

    elapsed: float
    server: float
    generator: float
    all_programs: float
    stolen: float
    """What a virtual machine's host gave to its other guests, over all cores. Only Linux tells."""

    @property
    def stolen_share(self) -> float:
        return self.stolen / self.elapsed

    @property
    def others_share(self) -> float:
        return max(0.0, self.all_programs - self.server - self.generator) / self.elapsed


class Meter:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._start = self._clocks()

    def read(self) -> Usage:
        """Since the meter was made."""
        return Usage(*(now - then for now, then in zip(self._clocks(), self._start, strict=True)))

    def _clocks(self) -> tuple[float, ...]:
        cores = psutil.cpu_times()
        return (
            time.perf_counter(),
            self._server.cpu_seconds(),
            time.process_time(),
            cores.user + cores.system,
            getattr(cores, "steal", 0.0),
        )
