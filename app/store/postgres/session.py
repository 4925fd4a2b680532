"""One connection's life: statements go prepared, many in a round trip, and under a deadline.

This uses psycopg's libpq layer. Its cursors would wait for ever for a server that is frozen, and
do not tell at which statement of a pipeline the connection was lost.
"""

import itertools
import os
import re
import selectors
import time
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import psycopg
from psycopg.abc import Buffer
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import DiagnosticField, ExecStatus, TransactionStatus
from psycopg.pq.abc import PGresult

from app.store.postgres.values import Values

Statement: TypeAlias = tuple[str, Sequence[object]]

_OLDEST = 14  # the first that can wait for a session to end
_CONNECT_SECONDS = 5
_MOST_PREPARED = 500
_QUOTED_OR_PARAMETER = re.compile(r"""'[^']*'|"[^"]*"|\?""")


class Timeouts(NamedTuple):
    """In seconds. All are within the journal's deadline."""

    statement: float = 8.0
    silence: float = 10.0
    """After which the server is taken for lost."""
    idle_transaction: float = 5.0
    """After which the server takes us for lost, and lets others have our rows."""


USUAL_TIMEOUTS = Timeouts()


class FailedError(Exception):
    def __init__(self, sqlstate: str | None, *, may_have_finished: bool) -> None:
        self.sqlstate = sqlstate
        """`None` if the server said nothing."""
        self.may_have_finished = may_have_finished
        """Whether the last statement may have been carried out all the same."""


def connect(url: str) -> psycopg.Connection[Any]:
    """Raises `psycopg.Error`, whose text may quote the URL."""
    chosen: dict[str, Any] = {"fallback_application_name": "wardroom", "client_encoding": "UTF8"}
    if "connect_timeout" not in conninfo_to_dict(url) and "PGCONNECT_TIMEOUT" not in os.environ:
        chosen["connect_timeout"] = _CONNECT_SECONDS
    connection = psycopg.connect(url, **chosen)
    if (version := connection.info.server_version // 10_000) < _OLDEST:
        connection.close()
        raise psycopg.NotSupportedError(f"upgrade it from {version} to {_OLDEST} or later")
    return connection


class Session:
    def __init__(self, url: str, timeouts: Timeouts) -> None:
        """Raises `psycopg.Error` or `FailedError`."""
        self._connection = connect(url)
        self._pq = self._connection.pgconn
        self._silence = timeouts.silence
        self._values = Values()
        self._prepared: dict[str, bytes] = {}
        self._names = (b"s%d" % number for number in itertools.count())
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._pq.socket, selectors.EVENT_READ)
        try:
            self._pq.enter_pipeline_mode()
            self.exchange(_settings(timeouts))
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._selector.close()
        self._connection.close()

    def is_alive(self) -> bool:
        """Costs no round trip: a server that stops hangs up on its idle clients."""
        try:
            while not self._connection.closed and self._selector.select(0):
                self._pq.consume_input()
        except psycopg.OperationalError:
            return False
        return not self._connection.closed

    def is_in_transaction(self) -> bool:
        return self._pq.transaction_status in (TransactionStatus.INTRANS, TransactionStatus.INERROR)

    def run(self, statement: str, *parameters: object) -> list[Any]:
        return self.exchange([(statement, parameters)])

    def exchange(self, statements: Sequence[Statement]) -> list[Any]:
        """One round trip. Returns the last statement's rows, or raises `FailedError`."""
        written = [(text, self._values.written(given)) for text, given in statements]
        results: list[PGresult] = []
        steps: list[tuple[str, bytes] | None] = []
        try:
            steps = self._send(written)
            results.extend(self._receive())
        except (psycopg.OperationalError, TimeoutError):
            self.close()
            lost = FailedError(None, may_have_finished=True)
            raise _failure(results, len(steps)) or lost from None
        except BaseException:
            self.close()  # answers are still on their way, and would be taken for the next ones
            raise
        for step, result in zip(steps, results, strict=False):
            if step and result.status == ExecStatus.COMMAND_OK:
                self._prepared[step[0]] = step[1]
        if failure := _failure(results, len(steps)):
            raise failure
        return self._values.rows(results[-1])

    def _send(
        self, statements: Sequence[tuple[str, Sequence[Buffer | None]]]
    ) -> list[tuple[str, bytes] | None]:
        """For each result to come, the statement and name that it prepares, if any."""
        steps: list[tuple[str, bytes] | None] = []
        new: dict[str, bytes] = {}
        for text, parameters in statements:
            name = self._prepared.get(text) or new.get(text)
            if name is None and len(self._prepared) < _MOST_PREPARED:
                name = new[text] = next(self._names)
                self._pq.send_prepare(name, _numbered(text))
                steps.append((text, name))
            if name is None:
                self._pq.send_query_params(_numbered(text), parameters)
            else:
                self._pq.send_query_prepared(name, parameters)
            steps.append(None)
        self._pq.pipeline_sync()
        return steps

    def _receive(self) -> Iterator[PGresult]:
        deadline = time.monotonic() + self._silence
        while self._pq.flush():
            self._wait(selectors.EVENT_READ | selectors.EVENT_WRITE, deadline)
        while True:
            while self._pq.is_busy():
                self._wait(selectors.EVENT_READ, deadline)
            if (result := self._pq.get_result()) is None:
                if self._connection.closed:
                    raise psycopg.OperationalError
            elif result.status == ExecStatus.PIPELINE_SYNC:
                return
            else:
                yield result

    def _wait(self, events: int, deadline: float) -> None:
        self._selector.modify(self._pq.socket, events)
        is_ready = self._selector.select(deadline - time.monotonic())
        self._selector.modify(self._pq.socket, selectors.EVENT_READ)
        if not is_ready:
            raise TimeoutError
        self._pq.consume_input()


def _failure(results: Sequence[PGresult], expected: int) -> FailedError | None:
    """Only the server's own word proves that the last statement was not carried out."""
    for place, result in enumerate(results, 1):
        if result.status == ExecStatus.FATAL_ERROR:
            sqlstate = result.error_field(DiagnosticField.SQLSTATE)
            if sqlstate is None:
                return FailedError(None, may_have_finished=True)
            goes_on = result.error_field(DiagnosticField.SEVERITY_NONLOCALIZED) == b"ERROR"
            return FailedError(
                sqlstate.decode(), may_have_finished=place >= expected and not goes_on
            )
    return None


def _numbered(statement: str) -> bytes:
    numbers = itertools.count(1)
    return _QUOTED_OR_PARAMETER.sub(
        lambda found: f"${next(numbers)}" if found[0] == "?" else found[0], statement
    ).encode()


def _settings(timeouts: Timeouts) -> list[Statement]:
    settings = {
        "statement_timeout": round(timeouts.statement * 1000),
        "idle_in_transaction_session_timeout": round(timeouts.idle_transaction * 1000),
        "idle_session_timeout": 0,  # the session holds the server's lock
        # So that the lock of a machine that has lost power is free in half a minute.
        "tcp_keepalives_idle": 15,
        "tcp_keepalives_interval": 5,
        "tcp_keepalives_count": 3,
        "TimeZone": "UTC",
        "DateStyle": "ISO",
        "extra_float_digits": 1,
    }
    # A move is acknowledged only once it is on disk. Any stricter choice stands.
    durable = (
        "SELECT set_config('synchronous_commit', 'on', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    )
    return [*(("SELECT set_config(?, ?, false)", pair) for pair in settings.items()), (durable, ())]
