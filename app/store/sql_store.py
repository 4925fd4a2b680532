"""The journal's `Store`, in plain SQL."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from actors.journal import AdminTable, MapTable
from actors.refusal import Refusal
from actors.room.records import (
    FinishedMatch,
    MemberRecord,
    RemarkRecord,
    RoomRecord,
    StoredRoom,
    Summary,
    Write,
)
from actors.tournament.records import TournamentTable
from app.store import archive
from app.store.admin_table import SqlAdminTable
from app.store.database import Database, OutcomeUnknownError
from app.store.map_table import SqlMapTable
from app.store.table import Table
from app.store.tournament_table import SqlTournamentTable

HISTORY_LENGTH = 100

_ROOMS = Table(
    "rooms",
    RoomRecord,
    json=["options", "seats", "rematch", "progress", "map", "queue"],
    key=["code"],
)
_MEMBERS = Table("members", MemberRecord, json=["tallies", "receipts"], key=["id"])
_REMARKS = Table("remarks", RemarkRecord)


class SqlStore:
    def __init__(self, database: Database, *, kept: int) -> None:
        """`kept` is how many finished matches stay."""
        self.database = database
        self.blocks = database.blocks
        self.ledger: Callable[[Sequence[Write]], None] | None = None
        """Told of each commit's writes, within its transaction."""
        self._kept = kept
        self._checked: list[StoredRoom] | None = None

    def check_rooms(self) -> None:
        """Reads them all. Unless a commit comes first, the next `load` of all is spared that."""
        self._checked = self.load(None)

    def commit(self, writes: Sequence[Write], erased: Sequence[str]) -> Refusal | None:
        self._checked = None
        # A finished match takes the next number, which another process must not take as well.
        takes_turn = self.database.locks_rows and any(write.ending for write in writes)
        try:
            with self.database.transaction(reads_then_writes=takes_turn):
                self._write(writes, erased)
        except OutcomeUnknownError as error:
            return error.refusal
        return None

    def load(self, code: str | None) -> list[StoredRoom]:
        if code is None and self._checked is not None:
            checked, self._checked = self._checked, None
            return checked
        return self._load("") if code is None else self._load("WHERE {} = ?", code)

    def history(self, member: str) -> list[Summary]:
        with self.database.transaction():
            return archive.history(self.database, member, HISTORY_LENGTH)

    def finished_match(self, match_id: str) -> FinishedMatch | None:
        with self.database.transaction(snapshot=True):
            return archive.finished_match(self.database, match_id)

    @contextmanager
    def maps(self, *, changing: bool) -> Iterator[MapTable]:
        with self.database.transaction(reads_then_writes=changing):
            yield SqlMapTable(self.database)

    @contextmanager
    def admin(self, *, changing: bool) -> Iterator[AdminTable]:
        with self.database.transaction(reads_then_writes=changing):
            yield SqlAdminTable(self.database)

    @contextmanager
    def tournaments(self, *, changing: bool) -> Iterator[TournamentTable]:
        with self.database.transaction(reads_then_writes=changing, snapshot=not changing):
            yield SqlTournamentTable(self.database)

    def _load(self, where: str, *parameters: object) -> list[StoredRoom]:
        """In `where`, `{}` is the room's code."""
        database, itself, its_own = self.database, where.format("code"), where.format("room")
        people, chat = defaultdict(list), defaultdict(list)
        with database.transaction(snapshot=True):
            for member in _MEMBERS.read(database, its_own, *parameters):
                people[member.room].append(member)
            for remark in _REMARKS.read(database, f"{its_own} ORDER BY room, id", *parameters):
                chat[remark.room].append(remark)
            found = _ROOMS.read(database, itself, *parameters)
        return [StoredRoom(r, tuple(people[r.code]), tuple(chat[r.code])) for r in found]

    def _write(self, writes: Sequence[Write], erased: Sequence[str]) -> None:
        database = self.database
        _ROOMS.write(database, [write.room for write in writes])
        if members := [member for write in writes for member in write.members]:
            _MEMBERS.write(database, members)
        archive.MOVES.write(database, [write.move for write in writes if write.move])
        for write in writes:
            self._write_rare_parts(write)
        if self.ledger:
            self.ledger(writes)
        for code in erased:
            database.run("DELETE FROM rooms WHERE code = ?", [code])

    def _write_rare_parts(self, write: Write) -> None:
        database, code = self.database, write.room.code
        for member in write.gone:
            database.run("DELETE FROM members WHERE id = ?", [member])
        if write.remark:
            _REMARKS.write(database, [write.remark])
        if write.oldest_remark:
            database.run(
                "DELETE FROM remarks WHERE room = ? AND id < ?", [code, write.oldest_remark]
            )
        for member, name in write.renamed.items():
            database.run(
                "UPDATE remarks SET name = ? WHERE room = ? AND sender = ?", [name, code, member]
            )
        if write.begun:
            archive.MATCHES.write(database, [write.begun], database.now())
        if write.abandoned:
            archive.drop(database, write.abandoned)
        if write.ending:
            archive.finish(database, write.ending, self._kept)
