"""The store of a cluster's node, which commits nothing of a room that it no longer holds.

A commit locks its rooms' rows in `holders`, and a new holder rewrites the row before it loads the
room. So either the commit comes first and the new holder reads it, or it is refused.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager

from actors.journal import NOT_STORED
from actors.refusal import Refusal, RefusedError
from actors.room.records import StoredRoom, Write
from actors.tournament.records import TournamentTable
from app.store.database import DamagedRowError, Database, OutcomeUnknownError
from app.store.fence_holders import TOURNAMENTS, Holders
from app.store.sql_store import SqlStore

FENCED = "another node has taken them, so see that all have the same --cluster"
"""Nothing else can cause it while a node has its lease."""
_UNSURE = "it cannot tell whether a commit was stored"


class FencedError(RefusedError):
    def __init__(self) -> None:
        super().__init__(NOT_STORED)


class FencedStore(SqlStore):
    def __init__(self, database: Database, *, kept: int) -> None:
        super().__init__(database, kept=kept)
        self.holders = Holders(database)
        self._on_doubt: Callable[[str], object] = lambda why: None

    def write_as(self, node: str, on_doubt: Callable[[str], object]) -> None:
        """`on_doubt` hears, before any answer is given, that what is in memory may be wrong."""
        self.holders.node, self._on_doubt = node, on_doubt

    def commit(self, writes: Sequence[Write], erased: Sequence[str]) -> Refusal | None:
        try:
            refusal = super().commit(writes, erased)
        except FencedError as error:
            self._on_doubt(FENCED)
            return error.refusal
        if refusal is not None:
            self._on_doubt(_UNSURE)
        return refusal

    def load_many(self, codes: Sequence[str]) -> dict[str, StoredRoom | None]:
        """Those that are there, with `None` for one that is damaged."""
        try:
            return {one.room.code: one for one in self._load("WHERE {} = ANY(?)", list(codes))}
        except DamagedRowError:
            if not (half := len(codes) // 2):
                return dict.fromkeys(codes)
            return self.load_many(codes[:half]) | self.load_many(codes[half:])

    @contextmanager
    def tournaments(self, *, changing: bool) -> Iterator[TournamentTable]:
        try:
            with super().tournaments(changing=changing) as table:
                if changing:
                    self._demand([TOURNAMENTS])
                yield table
        except (FencedError, OutcomeUnknownError) as error:
            self._on_doubt(FENCED if isinstance(error, FencedError) else _UNSURE)
            raise

    def _write(self, writes: Sequence[Write], erased: Sequence[str]) -> None:
        self._demand({*(write.room.code for write in writes), *erased})
        super()._write(writes, erased)

    def _demand(self, names: Collection[str]) -> None:
        if not self.holders.holds(names):
            raise FencedError
