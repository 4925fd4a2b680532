"""How SQLite is connected to, and what to tell the host when it fails."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
from sqlalchemy import Connection, Engine, StaticPool, create_engine, event

_BUSY_SECONDS = 0.5  # the wait cannot be cancelled, so it delays a shutdown
_LONGEST_IDLE_LOG = 8 * 1024 * 1024


def connect(path: Path | None, busy_seconds: float = _BUSY_SECONDS) -> Engine:
    """One connection, to a file or to memory. Nothing is written by connecting."""
    engine = create_engine(
        "sqlite://",
        creator=lambda: _open(path, busy_seconds),
        poolclass=StaticPool,
        json_serializer=lambda value: msgspec.json.encode(value).decode(),
        json_deserializer=msgspec.json.decode,
        hide_parameters=True,  # they hold fleets and names, which have no place in a log
    )
    event.listen(engine, "begin", _begin)
    return engine


def use_write_ahead_log(engine: Engine) -> None:
    with closing(engine.raw_connection()) as connection:  # this cannot be in a transaction
        connection.cursor().execute("PRAGMA journal_mode = WAL")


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


def _open(path: Path | None, busy_seconds: float) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path or ":memory:", timeout=busy_seconds, isolation_level=None, check_same_thread=False
    )
    try:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # macOS does not flush the drive without it
        connection.execute(f"PRAGMA journal_size_limit = {_LONGEST_IDLE_LOG}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _begin(database: Connection) -> None:
    # Python's driver would leave changes to tables outside the transaction.
    # One that has read cannot wait for another program's write, so it takes its turn beforehand.
    takes_turn = database.get_execution_options().get("reads_then_writes")
    database.exec_driver_sql("BEGIN IMMEDIATE" if takes_turn else "BEGIN")
