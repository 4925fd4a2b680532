"""What a process and its descendants use."""

from contextlib import suppress
from typing import NamedTuple

import psutil

from app.bench.machine import MIB


class Usage(NamedTuple):
    cpu_seconds: float
    resident_mib: float


def of_tree(pid: int) -> Usage:
    """The time of descendants that have ended still counts."""
    seconds, resident = 0.0, 0
    root = psutil.Process(pid)
    for process in [root, *root.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
            resident += process.memory_info().rss
    return Usage(seconds, resident / MIB)
