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
    stolen: float
    """What a virtual machine's host gave to its other guests, over all cores. Only Linux tells."""


class Meter:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._start = self._clocks()

    def read(self) -> Usage:
        """Since the meter was made."""
        return Usage(*(now - then for now, then in zip(self._clocks(), self._start, strict=True)))

    def _clocks(self) -> tuple[float, float, float, float]:
        stolen = getattr(psutil.cpu_times(), "steal", 0.0)
        return time.perf_counter(), self._server.cpu_seconds(), time.process_time(), stolen
