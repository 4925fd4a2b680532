"""What the store's portable SQL runs on. `sqlite.py` and `postgres/` are the two kinds."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

import msgspec

from actors.journal import StoreError
from actors.refusal import Code, Refusal, RefusedError

UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError)
"""What reading a damaged value raises."""


class DamagedRowError(StoreError):
    """PostgreSQL gave a row that does not fit its record. Asking again would not help."""


class OutcomeUnknownError(RefusedError):
    """The connection was lost during a commit. Whatever is read next shows how that ended."""

    def __init__(self) -> None:
        super().__init__(Refusal(Code.NO_ANSWER))


class Database(Protocol):
    """One connection, used by one thread at a time.

    JSON is given as text and a time as `now()`. Both are read as values, and so are booleans.
    """

    blocks: bool
    """Whether it waits for a disk or a network."""

    locks_rows: bool
    """Whether two writers can be under way at once, and so can deadlock."""

    def run(self, statement: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Returns its rows, as tuples. A parameter is a `?`.

        A change that returns no rows may fail only later in its transaction.
        """

    def transaction(
        self, *, reads_then_writes: bool = False, snapshot: bool = False
    ) -> AbstractContextManager[None]:
        """Raises `OutcomeUnknownError`, or `StoreError`, which quotes no statement or parameter.

        Those with `reads_then_writes` take turns, across processes. A `snapshot` only reads, and
        sees one moment throughout.
        """

    def now(self) -> str: ...

    def table_names(self) -> list[str]: ...
