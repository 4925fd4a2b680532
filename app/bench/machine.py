"""What this computer is, and whether a run fits in it."""

import os
import platform
import tempfile
from pathlib import Path

import psutil
from msgspec import Struct

from app.problem import ProblemError
from app.web.capacity import claim_descriptors

MIB = 1024 * 1024
SPARE_CONNECTIONS = 32  # for HTTP, and for the room that warms the server up
_SERVER_BYTES = 80 * MIB
_BYTES_A_CLIENT = 64 * 1024  # in the server, the generator and the kernel together
_IN_MEMORY = ("tmpfs", "ramfs")


class Machine(Struct, frozen=True):
    system: str
    cores: int
    memory_mib: int
    python: str


def describe() -> Machine:
    return Machine(
        system=f"{platform.system()} {platform.machine()}",
        cores=os.cpu_count() or 1,
        memory_mib=psutil.virtual_memory().total // MIB,
        python=platform.python_version(),
    )


def make_room_for(clients: int) -> None:
    """Raise the limit on open files, which a server inherits, or raise `ProblemError`."""
    allowed = claim_descriptors(clients + SPARE_CONNECTIONS) - SPARE_CONNECTIONS
    if allowed < clients:
        raise ProblemError(
            f"The limit on open files leaves room for {max(allowed, 0):,} clients, not "
            f"{clients:,}: ask for fewer with --clients, or raise the limit (`ulimit -Hn`)."
        )
    needed, free = _SERVER_BYTES + clients * _BYTES_A_CLIENT, psutil.virtual_memory().available
    if free < needed:
        raise ProblemError(
            f"{clients:,} clients need about {needed // MIB:,} MiB of memory, and "
            f"{free // MIB:,} MiB is free: ask for fewer with --clients, or close other programs."
        )


def real_disk() -> Path:
    """A place for temporary data. `/tmp` is often in memory, where a commit costs nothing."""
    for name in (tempfile.gettempdir(), "/var/tmp", "~"):
        folder = Path(name).expanduser().resolve()
        if os.access(folder, os.W_OK) and _file_system(folder) not in _IN_MEMORY:
            return folder
    raise ProblemError("No temporary folder is on a disk: set TMPDIR to one, or add --ephemeral.")


def _file_system(folder: Path) -> str | None:
    mounts = {Path(mount.mountpoint): mount.fstype for mount in psutil.disk_partitions(all=True)}
    return next((mounts[above] for above in (folder, *folder.parents) if above in mounts), None)
