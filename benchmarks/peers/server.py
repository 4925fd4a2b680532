"""A contender's server, from launch to its end."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple

from app.bench.machine import real_disk
from benchmarks.peers.contenders import Contender
from benchmarks.peers.failure import RunError, last_words

_LOOPBACK = "127.0.0.1"
_START_PATIENCE_S = 60
_KNOCK_EVERY_S = 0.005


class Server(NamedTuple):
    url: str
    pid: int
    start_seconds: float


def environment() -> dict[str, str]:
    """As in production, with none of the user's own settings for Wardroom."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("WARDROOM_")}
    kept.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy does not compile at each start
    return kept | {"NODE_ENV": "production", "DO_NOT_TRACK": "1"}


@contextmanager
def running(contender: Contender) -> Iterator[Server]:
    """A fresh one that has answered a request. A `RunError` gains the end of its log."""
    with socket.create_server((_LOOPBACK, 0)) as placeholder:
        port = placeholder.getsockname()[1]
    with (
        tempfile.TemporaryDirectory(prefix="wardroom-", dir=real_disk()) as data,
        tempfile.TemporaryFile() as log,
    ):
        blanks = {"{port}": str(port), "{data}": data}
        launched = time.perf_counter()
        process = subprocess.Popen(
            [blanks.get(word, word) for word in contender.command],
            env=environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=log,
            start_new_session=True,
        )
        try:
            while not _is_healthy(port, contender.health_path):
                if process.poll() is not None:
                    raise RunError(f"The server ended with status {process.returncode}.")
                if time.perf_counter() - launched > _START_PATIENCE_S:
                    raise RunError(f"The server did not answer within {_START_PATIENCE_S} s.")
                time.sleep(_KNOCK_EVERY_S)
            yield Server(f"http://{_LOOPBACK}:{port}", process.pid, time.perf_counter() - launched)
        except RunError as error:
            if said := last_words(log):
                raise RunError(f"{error} It logged:\n{said}") from error
            raise
        finally:
            _kill_with_children(process)


def _is_healthy(port: int, path: str) -> bool:
    with closing(HTTPConnection(_LOOPBACK, port, timeout=_START_PATIENCE_S)) as connection:
        try:
            connection.request("GET", path)
            with connection.getresponse() as response:
                return response.status == 200
        except (OSError, HTTPException):
            return False


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
