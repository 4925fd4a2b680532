"""What a process and its descendants use, by `/proc`."""

import os
import sys
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# Places in /proc/PID/stat, counted from the field after the program's name.
_PARENT, _RESIDENT_PAGES = 1, 21
_CPU_TICKS = slice(11, 15)  # user and system time: its own, then that of children it has buried


class Usage(NamedTuple):
    cpu_seconds: float
    resident_mib: float


def of_tree(pid: int) -> Usage:
    if sys.platform != "linux":
        raise OSError("Reading what a process uses needs Linux.")
    stats: dict[int, list[bytes]] = {}
    children = defaultdict(list)
    for other in (int(entry.name) for entry in Path("/proc").iterdir() if entry.name.isdigit()):
        with suppress(OSError):  # it has just ended
            stats[other] = Path(f"/proc/{other}/stat").read_bytes().rpartition(b")")[2].split()
            children[int(stats[other][_PARENT])].append(other)
    family = [pid]
    for member in family:
        family += children[member]
    ticks = sum(int(count) for member in family for count in stats[member][_CPU_TICKS])
    pages = sum(int(stats[member][_RESIDENT_PAGES]) for member in family)
    return Usage(ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 2**20)
