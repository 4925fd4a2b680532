"""The journal's `Store`, on SQLAlchemy Core."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import msgspec
from sqlalchemy import (
    Column,
    Connection,
    Engine,
    Select,
    bindparam,
    func,
    select,
)
from sqlalchemy.exc import DBAPIError

from actors.journal import AdminTable, MapTable, StoreError
from actors.room.records import (
    Ending,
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
from app.store.map_table import SqlMapTable
from app.store.rows import as_rows, read, run, upsert
from app.store.schema import contenders, matches, members, moves, remarks, rooms
from app.store.tournament_table import SqlTournamentTable

HISTORY_LENGTH = 100


_SAVE_ROOM = upsert(rooms)
_SAVE_MEMBER = upsert(members)
_ADD_MATCH = matches.insert()
_ADD_MOVE = moves.insert()
_DROP_ROOM = rooms.delete().where(rooms.c.code == bindparam("key"))
_DROP_MEMBER = members.delete().where(members.c.id == bindparam("key"))
_DROP_MATCH = matches.delete().where(matches.c.id == bindparam("key"))
_DROP_MOVES = moves.delete().where(moves.c.match == bindparam("key"))
_DROP_CONTENDERS = contenders.delete().where(contenders.c.match == bindparam("key"))
_ADD_REMARK = remarks.insert()
_RENAME_SENDER = remarks.update().where(
    remarks.c.room == bindparam("key"), remarks.c.sender == bindparam("member")
)
_DROP_REMARKS = remarks.delete().where(
    remarks.c.room == bindparam("key"), remarks.c.id < bindparam("oldest")
)


class SqlStore:
    def __init__(
        self, engine: Engine, explain: Callable[[BaseException], str], *, blocks: bool, kept: int
    ) -> None:
        """`kept` is how many finished matches stay. `explain` says what to do about an error."""
        self.engine = engine
        self.blocks = blocks
        self._explain = explain
        self._kept = kept

    def commit(self, writes: Sequence[Write], erased: Sequence[str]) -> None:
        now = datetime.now(UTC)
        with self._transaction() as database:
            run(database, _SAVE_ROOM, as_rows(w.room for w in writes))
            run(database, _SAVE_MEMBER, as_rows(member for w in writes for member in w.members))
            run(database, _DROP_MEMBER, _keys(member for w in writes for member in w.gone))
            run(database, _ADD_MATCH, as_rows((w.begun for w in writes), began_at=now))
            run(database, _ADD_MOVE, as_rows(w.move for w in writes))
            run(database, _ADD_REMARK, as_rows(w.remark for w in writes))
            trims = [{"key": w.room.code, "oldest": w.oldest_remark} for w in writes]
            run(database, _DROP_REMARKS, [trim for trim in trims if trim["oldest"]])
            run(database, _RENAME_SENDER, _renamings(writes))
            run(database, _DROP_ROOM, _keys(erased))
            _drop_matches(database, [w.abandoned for w in writes if w.abandoned])
            if endings := [w.ending for w in writes if w.ending]:
                self._finish(database, endings, now)

    def load(self, code: str | None) -> list[StoredRoom]:
        def of_the_room(column: Column[str]) -> Select[*tuple[Any, ...]]:
            everything = select(column.table)
            return everything if code is None else everything.where(column == code)

        people, chat = defaultdict(list), defaultdict(list)
        with self._transaction() as database:
            for member in read(database, of_the_room(members.c.room), MemberRecord):
                people[member.room].append(member)
            for remark in read(database, of_the_room(remarks.c.room).order_by("id"), RemarkRecord):
                chat[remark.room].append(remark)
            found = read(database, of_the_room(rooms.c.code), RoomRecord)
        return [StoredRoom(r, tuple(people[r.code]), tuple(chat[r.code])) for r in found]

    def history(self, member: str) -> list[Summary]:
        with self._transaction() as database:
            return archive.history(database, member, HISTORY_LENGTH)

    def finished_match(self, match_id: str) -> FinishedMatch | None:
        with self._transaction() as database:
            return archive.finished_match(database, match_id)

    @contextmanager
    def maps(self, *, changing: bool) -> Iterator[MapTable]:
        with self._transaction(reads_then_writes=changing) as database:
            yield SqlMapTable(database)

    @contextmanager
    def admin(self, *, changing: bool) -> Iterator[AdminTable]:
        with self._transaction(reads_then_writes=changing) as database:
            yield SqlAdminTable(database)

    @contextmanager
    def tournaments(self, *, changing: bool) -> Iterator[TournamentTable]:
        with self._transaction(reads_then_writes=changing) as database:
            yield SqlTournamentTable(database)

    def _finish(self, database: Connection, endings: list[Ending], now: datetime) -> None:
        number = database.scalar(select(func.max(matches.c.number))) or 0
        for ending in endings:
            number += 1
            ended = {"lineup": ending.lineup, "result": ending.result, "ended_at": now}
            this_match = matches.update().where(matches.c.id == ending.match)
            database.execute(this_match, {**ended, "number": number})
            people = {player.id for player in ending.lineup if player and not player.bot}
            run(
                database,
                contenders.insert(),
                [{"match": ending.match, "member": m} for m in people],
            )
        too_old = select(matches.c.id).where(matches.c.number <= number - self._kept)
        _drop_matches(database, database.scalars(too_old).all())

    @contextmanager
    def _transaction(self, *, reads_then_writes: bool = False) -> Iterator[Connection]:
        try:
            with self.engine.connect() as database:
                database.execution_options(reads_then_writes=reads_then_writes)
                with database.begin():
                    yield database
        except DBAPIError as error:
            # Not chained: SQLAlchemy's own text quotes the statement.
            raise StoreError(self._explain(error.orig or error)) from None
        except msgspec.DecodeError as error:
            raise StoreError(self._explain(error)) from None


def _drop_matches(database: Connection, match_ids: Sequence[str]) -> None:
    for statement in (_DROP_MOVES, _DROP_CONTENDERS, _DROP_MATCH):
        run(database, statement, _keys(match_ids))


def _renamings(writes: Sequence[Write]) -> list[dict[str, Any]]:
    return [
        {"key": write.room.code, "member": member, "name": name}
        for write in writes
        for member, name in write.renamed.items()
    ]


def _keys(keys: Iterable[str]) -> list[dict[str, Any]]:
    return [{"key": key} for key in keys]
