"""Opens the store in a data folder, or in memory. A folder unfit for use is left as it is."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import filelock
import platformdirs
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from actors.journal import StoreError
from app.problem import ProblemError
from app.store import backup, sqlite_engine, versions
from app.store.sql_store import SqlStore

DATABASE = "wardroom.db"
LOCK = "wardroom.lock"
MATCHES_KEPT = 10_000
MATCHES_KEPT_IN_MEMORY = 100

_WAIT_FOR_SERVER = 10.0
_CHECK_WHOLE_BELOW = 32 * 1024 * 1024  # past that, reading all the old moves would delay the start


def default_folder() -> Path:
    return platformdirs.user_data_path("wardroom", appauthor=False)


@contextmanager
def in_memory() -> Iterator[SqlStore]:
    engine = sqlite_engine.connect(None)
    try:
        with engine.begin() as database:
            versions.create(database)
        yield SqlStore(engine, str, blocks=False, kept=MATCHES_KEPT_IN_MEMORY)
    finally:
        engine.dispose()


@contextmanager
def in_folder(
    folder: Path, if_in_use: str = "stop it, or add --data DIR or --ephemeral"
) -> Iterator[SqlStore]:
    """Raises `ProblemError`."""
    path = folder / DATABASE
    with ExitStack() as held:
        with _explaining(path):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                held.enter_context(filelock.FileLock(folder / LOCK, blocking=False))
            except filelock.Timeout:
                raise ProblemError(f"Another Wardroom is using {folder}: {if_in_use}.") from None
            if not path.exists():
                path.touch(mode=0o600)  # it holds every hidden fleet
            engine = sqlite_engine.connect(path)
            held.callback(engine.dispose)
            store = _store(engine, path)
            _make_ready(store, path)
        yield store


@contextmanager
def beside_server(folder: Path) -> Iterator[SqlStore]:
    """For maps and keys, which no server holds in memory. Only an upgrade takes the lock."""
    path = folder / DATABASE
    engine = sqlite_engine.connect(path, _WAIT_FOR_SERVER)
    try:
        with _explaining(path):
            is_ready = path.exists() and _inspect(engine, path) == versions.known()[-1]
        if not is_ready:
            with in_folder(folder, if_in_use="restart it, so that it upgrades its database"):
                pass
        yield _store(engine, path)
    finally:
        engine.dispose()


def has_database(folder: Path) -> bool:
    """Raises `ProblemError` if there is no telling."""
    with _explaining(folder / DATABASE):
        return (folder / DATABASE).exists()


def _store(engine: Engine, path: Path) -> SqlStore:
    return SqlStore(engine, partial(sqlite_engine.advice, path), blocks=True, kept=MATCHES_KEPT)


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise ProblemError(sqlite_engine.advice(path, error)) from None
    except DBAPIError as error:
        raise ProblemError(sqlite_engine.advice(path, error.orig or error)) from None
    except StoreError as error:
        raise ProblemError(str(error)) from None


def _make_ready(store: SqlStore, path: Path) -> None:
    version, newest = _inspect(store.engine, path), versions.known()[-1]
    if version == newest:
        store.load(None)  # finds unreadable rows before anything is written
    elif version is not None:
        backup.copy(path, path.with_name(f"before-upgrade-from-{version}.db"))
    sqlite_engine.use_write_ahead_log(store.engine)
    with store.engine.begin() as database:
        if version is None:
            versions.create(database)
        elif version != newest:
            versions.upgrade(database)
        _try_a_write(database)


def _try_a_write(database: Connection) -> None:
    """Finds a full or read-only disk now, and not at the first move. We use no `user_version`."""
    database.exec_driver_sql("PRAGMA user_version = 0")


def _inspect(engine: Engine, path: Path) -> str | None:
    """The database's version, or `None` if it is new. Only reads."""
    with engine.begin() as database:
        if versions.is_blank(database):
            return None
        version = versions.current(database)
        if version is None or not (version.isdigit() and len(version) == 4):
            raise ProblemError(f"{path} is not Wardroom's: name another folder with --data.")
        if version not in versions.known():
            raise ProblemError(
                f"{path} is from a newer Wardroom: upgrade, or name another folder with --data."
            )
        is_small = path.stat().st_size < _CHECK_WHOLE_BELOW
        for part in ["1"] if is_small else ["rooms", "members", "matches"]:
            if database.exec_driver_sql(f"PRAGMA quick_check({part})").scalar() != "ok":
                raise sqlite3.DatabaseError
    return version
