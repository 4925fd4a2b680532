"""The Node process that holds a server's clients: `load/main.js`."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from msgspec import Struct, json

from benchmarks.peers.contenders import HERE
from benchmarks.peers.failure import RunError, last_words
from benchmarks.peers.server import environment

CLIENTS_A_ROOM = 10


class Played(Struct, rename="camel"):
    seconds: float
    bytes_read: int
    delays_ms: list[float]
    """For each shot, until the last client of its room had it."""


class Clients:
    """Each method waits until it is done, and raises `RunError` if a check fails."""

    def __init__(self, process: subprocess.Popen[bytes], log: IO[bytes]) -> None:
        self._process, self._log = process, log

    def open(self, rooms: int) -> None:
        self._order(type="open", rooms=rooms, clients=CLIENTS_A_ROOM)

    def play(self, *, audit: bool = False) -> Played:
        """Every open room's match, all at once. An audit checks the clients after each shot."""
        return json.decode(self._order(type="play", audit=audit), type=Played)

    def leave(self) -> None:
        """Checks first how the matches ended."""
        self._order(type="leave")

    def _order(self, **order: object) -> bytes:
        orders, answers = self._process.stdin, self._process.stdout
        assert orders is not None
        assert answers is not None
        with suppress(BrokenPipeError):  # it failed since the last order, and its log says why
            os.write(orders.fileno(), json.encode(order) + b"\n")
        if answer := answers.readline():
            return answer
        raise RunError(last_words(self._log) or "The clients' process was killed.")


@contextmanager
def connected(driver: str, url: str) -> Iterator[Clients]:
    command = ["node", str(HERE / "load" / "main.js"), driver, url]
    pipe = subprocess.PIPE
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=log, env=environment()
        ) as process,
    ):
        try:
            yield Clients(process, log)
        finally:
            process.kill()
