"""A server to measure."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple


class Server(NamedTuple):
    port: int
    pid: int
    banner: IO[str]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def admin_link(self) -> str:
        """It reads the banner, so it can be called once."""
        return next(line.split()[1] for line in self.banner if line.startswith("Administrator: "))

    def resident_mib(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024

    def cpu_seconds(self) -> float:
        if sys.platform != "linux":
            raise OSError("Reading a process's CPU time needs Linux.")
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def serving(*flags: str) -> Iterator[Server]:
    usual = ["--host", "127.0.0.1", "--port", "0", "--rate-limit", "0", "--board", "off"]
    command = [sys.executable, "-m", "app", *usual, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        try:
            port = int(process.stdout.readline().rpartition(":")[2])
            yield Server(port, process.pid, process.stdout)
        finally:
            process.terminate()
