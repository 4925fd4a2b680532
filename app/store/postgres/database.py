"""The `Database` on PostgreSQL: transactions, and a new session whenever the last is lost."""

import logging
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

import psycopg

from actors.journal import StoreError
from app.store.database import UNREADABLE, DamagedRowError, OutcomeUnknownError
from app.store.database_url import shown
from app.store.postgres import advice, locks
from app.store.postgres.session import USUAL_TIMEOUTS, FailedError, Session, Statement, Timeouts

log = logging.getLogger(__name__)

_MOST_HELD_BACK = 1000
_ONE_SESSION = "FROM pg_stat_activity WHERE pid = ? AND backend_start = ?"


class Postgres:
    """It connects when first used. `on_connect` may refuse a session with `StoreError`.

    In a transaction, changes are held back until rows are asked for or it commits, so that most
    transactions take one round trip.
    """

    blocks = True
    locks_rows = True

    def __init__(
        self,
        url: str,
        timeouts: Timeouts = USUAL_TIMEOUTS,
        on_connect: Callable[[Session], None] = lambda session: None,
    ) -> None:
        self._url = url
        self._timeouts = timeouts
        self._on_connect = on_connect
        self._session: Session | None = None
        self._last_backend: Sequence[object] | None = None
        self._next_attempt, self._last_refusal = 0.0, ""
        self._transaction: _Transaction | None = None

    def close(self) -> None:
        if self._session is not None:
            self._session.close()
            self._session = None

    def run(self, statement: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self.explaining():
            if self._transaction is None:
                return self.session().run(statement, *parameters)
            return self._transaction.run(statement, parameters)

    @contextmanager
    def transaction(
        self, *, reads_then_writes: bool = False, snapshot: bool = False
    ) -> Iterator[None]:
        assert self._transaction is None, "transactions do not nest"
        with self.explaining():
            level = "REPEATABLE READ" if snapshot and not reads_then_writes else "READ COMMITTED"
            opening = [f"BEGIN ISOLATION LEVEL {level}"]
            if reads_then_writes:  # before any row is locked, or two could wait for each other
                opening.append(f"SELECT pg_advisory_xact_lock({locks.TURN})")
            self._transaction = transaction = _Transaction(self.session(), opening)
            try:
                yield
                transaction.commit()
            except OutcomeUnknownError:
                log.warning("The connection to %s was lost during a commit.", shown(self._url))
                raise
            except UNREADABLE:
                raise DamagedRowError(advice.on_damage(self._url)) from None
            finally:
                self._transaction = None
                transaction.roll_back_if_open()

    def now(self) -> str:
        return datetime.now(UTC).isoformat()

    def table_names(self) -> list[str]:
        ours = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        return [name for (name,) in self.run(ours)]

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turns a session's failure into a `StoreError`."""
        try:
            yield
        except FailedError as failure:
            raise StoreError(advice.on_failing(self._url, failure.sqlstate)) from None

    def session(self) -> Session:
        """Raises `StoreError`."""
        if self._session is not None and self._session.is_alive():
            return self._session
        self.close()
        if (began := time.monotonic()) < self._next_attempt:
            raise StoreError(self._last_refusal)
        try:
            self._session = self._connect()
        except StoreError as error:
            # As long a pause as the attempt took, in which all who queued are refused at once.
            self._next_attempt, self._last_refusal = 2 * time.monotonic() - began, str(error)
            raise
        return self._session

    def _connect(self) -> Session:
        with self.explaining():
            try:
                session = Session(self._url, self._timeouts)
            except psycopg.Error as error:
                raise StoreError(advice.on_connecting(self._url, error)) from None
            try:
                self._end_last_backend(session)
                [self._last_backend] = session.run(
                    "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()"
                )
                self._on_connect(session)
            except BaseException:
                session.close()
                raise
        return session

    def _end_last_backend(self, session: Session) -> None:
        """It may not know that we have gone: it would keep our locks, or commit after a reload."""
        if self._last_backend is not None:
            session.run(
                f"SELECT pg_terminate_backend(pid, 2000) {_ONE_SESSION}", *self._last_backend
            )
            if session.run(f"SELECT pid {_ONE_SESSION}", *self._last_backend):
                raise FailedError(None, may_have_finished=False)


class _Transaction:
    def __init__(self, session: Session, opening: Sequence[str]) -> None:
        self._session = session
        self._held: list[Statement] = [(statement, ()) for statement in opening]
        self._has_changes = False
        self._failure: FailedError | None = None

    def run(self, statement: str, parameters: Sequence[object]) -> list[Any]:
        self._held.append((statement, tuple(parameters)))
        self._has_changes = self._has_changes or not statement.startswith("SELECT")
        if _returns_nothing(statement) and len(self._held) < _MOST_HELD_BACK:
            return []
        return self._send()

    def commit(self) -> None:
        if self._failure is not None:  # PostgreSQL would roll back, and call that a success
            raise self._failure
        self._held.append(("COMMIT", ()))
        try:
            self._send()
        except FailedError as failure:
            if failure.may_have_finished and self._has_changes:
                raise OutcomeUnknownError from None
            raise

    def roll_back_if_open(self) -> None:
        if self._session.is_in_transaction():
            with suppress(FailedError):  # a session that is lost has rolled back too
                self._session.run("ROLLBACK")

    def _send(self) -> list[Any]:
        statements, self._held = self._held, []
        if self._failure is None:
            try:
                return self._session.exchange(statements)
            except FailedError as failure:
                self._failure = failure
        raise self._failure


@lru_cache(maxsize=500)
def _returns_nothing(statement: str) -> bool:
    is_change = re.match(r"\s*(INSERT|UPDATE|DELETE)\b", statement)
    return bool(is_change) and "RETURNING" not in statement.upper()
