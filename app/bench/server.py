"""A server to measure, in a process of its own on loopback."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

import psutil

from app.bench import machine
from app.problem import ProblemError

_ROOT = Path(__file__).parents[2]
_PRIVATE = ("--host", "127.0.0.1", "--port", "0", "--rate-limit", "0", "--board", "off")
_STOP_DEADLINE = 10.0


class Server:
    """Its CPU time and memory include its children's: on Windows the real Python is one."""

    def __init__(self, process: subprocess.Popen[str], banner: IO[str]) -> None:
        self._process, self._banner = process, banner
        self.pid = process.pid
        if not (listening := banner.readline()):
            raise ProblemError(f"The server did not start: its exit status was {process.wait()}.")
        self.port = int(listening.rpartition(":")[2])
        self.url = f"http://127.0.0.1:{self.port}"

    def admin_link(self) -> str:
        """It reads the banner, so it can be called once."""
        return next(line.split()[1] for line in self._banner if line.startswith("Administrator: "))

    def resident_mib(self) -> float:
        return sum(process.memory_info().rss for process in self._family()) / machine.MIB

    def cpu_seconds(self) -> float:
        return sum(map(_cpu_seconds, self._family()))

    def _family(self) -> list[psutil.Process]:
        if (status := self._process.poll()) is not None:
            raise ProblemError(f"The server ended by itself, with exit status {status}.")
        parent = psutil.Process(self.pid)
        return [parent, *parent.children(recursive=True)]


def _cpu_seconds(process: psutil.Process) -> float:
    if sys.platform == "linux":
        # psutil counts in steps of 10 ms, which is much of a small run. This is the clock that
        # clock_getcpuclockid(3) names, a function that Python lacks.
        with suppress(OSError):
            return time.clock_gettime(~process.pid << 3 | 2)
    times = process.cpu_times()
    return times.user + times.system


@contextmanager
def serving(*flags: str) -> Iterator[Server]:
    """`flags` must have `--ephemeral`, or `--data` with an absolute path."""
    # The host's own settings could name their data, a public address or a program to dial.
    environment = {k: v for k, v in os.environ.items() if not k.startswith("WARDROOM_")}
    with _ctrl_c_held_back():
        process = subprocess.Popen(
            [sys.executable, "-m", "app", *_PRIVATE, *flags],
            cwd=_ROOT,  # `-m` looks there first, and the host's folder may hold another `app`
            env=environment,
            stdout=subprocess.PIPE,
            text=True,
            errors="replace",
        )
    with process:
        assert process.stdout is not None
        try:
            yield Server(process, process.stdout)
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_STOP_DEADLINE)
            process.kill()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A child started meanwhile never hears it. One that is still importing would die noisily."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def throwaway(*flags: str, ephemeral: bool) -> Iterator[Server]:
    """A server that leaves nothing behind."""
    with ExitStack() as held:
        storage = ["--ephemeral"]
        if not ephemeral:
            folder = tempfile.TemporaryDirectory(prefix="wardroom-bench-", dir=machine.real_disk())
            storage = ["--data", held.enter_context(folder)]
        yield held.enter_context(serving(*storage, *flags))
