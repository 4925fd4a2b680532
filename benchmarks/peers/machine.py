"""What the figures were measured on."""

import os
import platform
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from benchmarks.peers import packages


class Machine(Struct, frozen=True):
    processor: str
    cores: int
    system: str
    versions: dict[str, str]
    stolen: float
    """The share of the cores' time that a hypervisor gave to others meanwhile."""

    def __str__(self) -> str:
        versions = ", ".join(f"{name} {number}" for name, number in self.versions.items())
        return (
            f"{self.processor}, {self.cores} cores, {self.stolen:.1%} of their time stolen; "
            f"{self.system}; {versions}"
        )


class Ticks(NamedTuple):
    """Of all cores, since boot."""

    stolen: int
    total: int


def ticks() -> Ticks:
    # The fields after these eight count the time of guests, which is already in them.
    counts = [int(field) for field in Path("/proc/stat").read_text().split()[1:9]]
    return Ticks(stolen=counts[-1], total=sum(counts))


def describe(since: Ticks) -> Machine:
    if sys.platform != "linux":
        raise OSError("Describing the machine needs Linux.")
    now = ticks()
    # A Raspberry Pi has only the second.
    model = re.search(r"^(?:model name|Model)\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.M)
    return Machine(
        processor=model[1] if model else platform.machine(),
        cores=len(os.sched_getaffinity(0)),
        system=f"{_distribution()}, Linux {platform.release()}",
        versions={
            "Python": platform.python_version(),
            "Node": subprocess.check_output(["node", "--version"], text=True).strip("v\n"),
            "Colyseus": packages.version("@colyseus/core"),
            "boardgame.io": packages.version("boardgame.io"),
        },
        stolen=(now.stolen - since.stolen) / max(now.total - since.total, 1),
    )


def _distribution() -> str:
    try:
        return platform.freedesktop_os_release()["PRETTY_NAME"]
    except OSError:
        return "an unknown distribution"
