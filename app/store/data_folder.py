"""Opens the store in a data folder, or in memory. A folder unfit for use is left as it is."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from actors.journal import StoreError
from app.problem import ProblemError
from app.store import backup, versions
from app.store.sql_store import SqlStore
from app.store.sqlite import Database, advice

DATABASE = "wardroom.db"
LOCK = "wardroom.lock"
MATCHES_KEPT = 10_000
MATCHES_KEPT_IN_MEMORY = 100

_WAIT_FOR_SERVER = 10.0
_CHECK_WHOLE_BELOW = 32 * 1024 * 1024  # past that, reading all the old moves would delay the start


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("wardroom", appauthor=False)


@contextmanager
def in_memory() -> Iterator[SqlStore]:
    with closing(Database(None)) as database:
        with database.transaction():
            versions.create(database)
        yield SqlStore(database, kept=MATCHES_KEPT_IN_MEMORY)


@contextmanager
def in_folder(
    folder: Path, if_in_use: str = "stop it, or add --data DIR or --ephemeral"
) -> Iterator[SqlStore]:
    """Raises `ProblemError`."""
    path = folder / DATABASE
    with ExitStack() as held:
        with _explaining(path):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            held.enter_context(_locked(folder, if_in_use))
            if not path.exists():
                path.touch(mode=0o600)  # it holds every hidden fleet
            database = held.enter_context(closing(Database(path)))
            store = SqlStore(database, kept=MATCHES_KEPT)
            _make_ready(store, database, path)
        yield store


@contextmanager
def beside_server(folder: Path) -> Iterator[SqlStore]:
    """For maps and keys, which no server holds in memory. Only an upgrade takes the lock."""
    path = folder / DATABASE
    with _explaining(path):
        if not _is_up_to_date(path):
            with in_folder(folder, if_in_use="restart it, so that it upgrades its database"):
                pass
        database = Database(path, _WAIT_FOR_SERVER)
    with closing(database):
        yield SqlStore(database, kept=MATCHES_KEPT)


@contextmanager
def at_rest(folder: Path) -> Iterator[Database]:
    """A checked copy in the newest format, while no server may use the original."""
    import tempfile

    path = folder / DATABASE
    with ExitStack() as held:
        with _explaining(path):
            if not path.is_file():
                raise ProblemError(
                    f"There is no database in {folder}: name its folder with --data."
                )
            held.enter_context(_locked(folder, "stop it first"))
            scratch = Path(held.enter_context(tempfile.TemporaryDirectory())) / DATABASE
            try:
                backup.copy(path, scratch)
            except sqlite3.OperationalError as error:
                is_full = error.sqlite_errorname == "SQLITE_FULL"
                raise ProblemError(advice(scratch if is_full else path, error)) from None
            database = held.enter_context(closing(Database(scratch)))
            if _inspect(database, path) != versions.known()[-1]:
                from app.store import upgrade

                upgrade.to_newest(scratch)
        yield database


@contextmanager
def _locked(folder: Path, if_in_use: str) -> Iterator[None]:
    import filelock  # slow to load, and not needed in memory

    try:
        held = filelock.FileLock(folder / LOCK, blocking=False).acquire()
    except filelock.Timeout:
        raise ProblemError(f"Another Wardroom is using {folder}: {if_in_use}.") from None
    with held:
        yield


def has_database(folder: Path) -> bool:
    """Raises `ProblemError` if there is no telling."""
    with _explaining(folder / DATABASE):
        return (folder / DATABASE).exists()


def _is_up_to_date(path: Path) -> bool:
    if not path.exists():
        return False
    with closing(Database(path, _WAIT_FOR_SERVER)) as database:
        return _inspect(database, path) == versions.known()[-1]


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise ProblemError(advice(path, error)) from None
    except StoreError as error:
        raise ProblemError(str(error)) from None


def _make_ready(store: SqlStore, database: Database, path: Path) -> None:
    version, newest = _inspect(database, path), versions.known()[-1]
    if version == newest:
        store.check_rooms()  # finds unreadable rows before anything is written
    elif version is not None:
        backup.copy(path, path.with_name(f"before-upgrade-from-{version}.db"))
    database.run("PRAGMA journal_mode = WAL")  # this cannot be in a transaction
    if version not in (None, newest):
        from app.store import upgrade

        upgrade.to_newest(path)
    with database.transaction():
        if version is None:
            versions.create(database)
        _try_a_write(database)


def _try_a_write(database: Database) -> None:
    """Finds a full or read-only disk now, and not at the first move. We use no `user_version`."""
    database.run("PRAGMA user_version = 0")


def _inspect(database: Database, path: Path) -> str | None:
    """The database's version, or `None` if it is new. Only reads."""
    with database.transaction():
        if not database.table_names():
            return None
        version = versions.current(database)
        if version is None or not versions.is_ours(version):
            raise ProblemError(f"{path} is not Wardroom's: name another folder with --data.")
        if version not in versions.known():
            raise ProblemError(
                f"{path} is from a newer Wardroom: upgrade, or name another folder with --data."
            )
        is_small = path.stat().st_size < _CHECK_WHOLE_BELOW
        for part in ["1"] if is_small else ["rooms", "members", "matches"]:
            if database.run(f"PRAGMA quick_check({part})") != [("ok",)]:
                raise sqlite3.DatabaseError
    return version
