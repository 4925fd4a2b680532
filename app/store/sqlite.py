"""All that is SQLite's own. The rest of the store is portable SQL, with `?` for a parameter."""

import errno
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from actors.journal import StoreError
from app.store.database import UNREADABLE

_BUSY_SECONDS = 0.5  # the wait cannot be cancelled, so it delays a shutdown
_LONGEST_IDLE_LOG = 8 * 1024 * 1024


def _read_time(stored: bytes) -> datetime:
    return msgspec.convert(stored.decode(), datetime).replace(tzinfo=UTC)


sqlite3.register_converter("JSON", msgspec.json.Decoder().decode)
sqlite3.register_converter("BOOLEAN", lambda stored: stored != b"0")
sqlite3.register_converter("DATETIME", _read_time)


class Database:
    """One connection, to a file or to memory. Nothing is written by connecting."""

    locks_rows = False

    def __init__(self, path: Path | None, busy_seconds: float = _BUSY_SECONDS) -> None:
        self.blocks = path is not None
        self._path = path
        self._connection = connect(path, busy_seconds, sqlite3.PARSE_DECLTYPES)

    def close(self) -> None:
        self._connection.close()

    def run(self, statement: str, parameters: Sequence[object] = ()) -> list[Any]:
        return self._connection.execute(statement, parameters).fetchall()

    def stream(self, statement: str) -> Iterator[Any]:
        """Its rows one at a time, for more than would fit in memory."""
        return self._connection.execute(statement)

    @contextmanager
    def transaction(
        self, *, reads_then_writes: bool = False, snapshot: bool = False
    ) -> Iterator[None]:
        """Here every transaction sees one moment."""
        try:
            with self._connection:
                # One that has read cannot wait for another program's write, so it queues first.
                self._connection.execute("BEGIN IMMEDIATE" if reads_then_writes else "BEGIN")
                yield
        except (sqlite3.Error, *UNREADABLE) as error:
            raise StoreError(advice(self._path, error) if self._path else str(error)) from None

    def now(self) -> str:
        return f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f}"

    def table_names(self) -> list[str]:
        ours = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        return [name for (name,) in self.run(ours)]


def connect(
    path: Path | None, busy_seconds: float = _BUSY_SECONDS, detect_types: int = 0
) -> sqlite3.Connection:
    """It begins no transaction by itself: the driver would leave changes to tables outside it."""
    connection = sqlite3.connect(
        path or ":memory:",
        timeout=busy_seconds,
        detect_types=detect_types,
        isolation_level=None,
        check_same_thread=False,
    )
    try:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # macOS does not flush the drive without it
        connection.execute(f"PRAGMA journal_size_limit = {_LONGEST_IDLE_LOG}")
        # Or a statement of many rows would copy the pages that it changes to a temporary file.
        connection.execute("PRAGMA temp_store = MEMORY")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def advice(path: Path, error: BaseException) -> str:
    number = getattr(error, "errno", None)
    name: str = getattr(error, "sqlite_errorname", "")
    folder = path.parent
    if number in (errno.ENOSPC, errno.EDQUOT) or name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return f"The disk that holds {folder} is full or failing: free some space on it."
    if number in (errno.EEXIST, errno.ENOTDIR):
        return f"{folder} is not a folder: name one with --data."
    if number is not None or name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
        return f"{path} cannot be written to: allow that, or name another folder with --data."
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return f"Another program is writing to {path}: close that program."
    return f"{path} is damaged: start with --data on a backup's folder, or on a new one."
