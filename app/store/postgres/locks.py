"""The advisory locks, which are a database's own, and the tenure that a server holds with one."""

import time

from actors.journal import StoreError
from app.store.database import Database
from app.store.database_url import shown
from app.store.postgres.session import Session

_OURS = 0x57415244  # "WARD"
SERVING, SETTING_UP, TURN = (f"{_OURS}, {number}" for number in (1, 2, 3))

_WAIT_FOR_LEAVER = 1.0  # PostgreSQL takes a moment to notice that a client has gone

_IS_SERVED = (
    "SELECT count(*) > 0 FROM pg_locks WHERE locktype = 'advisory'"
    f" AND (classid, objid) = ({SERVING})"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


def take(session: Session, lock: str, seconds: float | None = None, shared: bool = False) -> bool:
    """Until the session ends. False if it stays taken."""
    deadline = time.monotonic() + (_WAIT_FOR_LEAVER if seconds is None else seconds)
    while session.run(f"SELECT pg_try_advisory_lock{'_shared' * shared}({lock})") != [(True,)]:
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.05)
    return True


def is_served(database: Database) -> bool:
    """Whether a server is running on it. Trying the lock could turn one away as it starts."""
    return database.run(_IS_SERVED) == [(True,)]


def release(session: Session, lock: str) -> None:
    session.run(f"SELECT pg_advisory_unlock({lock})")


class Tenure:
    """A server's hold on the database: alone, or shared by the nodes of a cluster.

    The lock goes with a lost connection, and another server may come and go before the next one.
    The rooms in memory would then be stale, so tenures are numbered: a lone server's odd, and a
    cluster's even. The number is in a sequence, which is no part of the stored format.
    """

    def __init__(self, url: str, *, shared: bool) -> None:
        self._where = shown(url)
        self._shared = shared
        self._number: int | None = None

    def lock(self, session: Session) -> None:
        """Raises `StoreError`."""
        if not take(session, SERVING, shared=self._shared):
            raise StoreError(
                f"Another Wardroom is using {self._where}: stop it, or give both --cluster."
            )

    def begin(self, session: Session) -> None:
        """In the session that holds both the `lock` and `SETTING_UP`."""
        if session.run("SELECT to_regclass('wardroom_tenure') IS NULL") == [(True,)]:
            session.run("CREATE SEQUENCE wardroom_tenure")
        last = _last_tenure(session)
        self._number = last + last % 2 if self._shared else last + 1 + last % 2
        session.run("SELECT setval('wardroom_tenure', ?)", self._number)

    def resume(self, session: Session) -> None:
        """On each later connection. Raises `StoreError`."""
        if self._number is None:
            return
        is_held = take(session, SERVING, 0, shared=self._shared)
        if _last_tenure(session) != self._number:
            raise StoreError(f"Another Wardroom has taken {self._where} over: restart this one.")
        if not is_held:
            raise StoreError(f"Another Wardroom is using {self._where}: stop it.")


def _last_tenure(session: Session) -> int:
    [(number,)] = session.run("SELECT last_value FROM wardroom_tenure")
    return int(number)
