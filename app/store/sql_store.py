"""The journal's `Store`, on SQLAlchemy Core. Only the spelling of an upsert is SQLite's own."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, Engine, Executable, Table, bindparam, func, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from actors.journal import StoreError
from actors.room.records import Ending, MemberRecord, RoomRecord, StoredRoom, Write
from app.store.schema import matches, members, moves, rooms

Record = TypeVar("Record", bound=Struct)


def _upsert(table: Table) -> Executable:
    insert = sqlite.insert(table)
    new_values = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=new_values)


_SAVE_ROOM = _upsert(rooms)
_SAVE_MEMBER = _upsert(members)
_ADD_MATCH = matches.insert()
_ADD_MOVE = moves.insert()
_DROP_ROOM = rooms.delete().where(rooms.c.code == bindparam("key"))
_DROP_MEMBER = members.delete().where(members.c.id == bindparam("key"))
_DROP_MATCH = matches.delete().where(matches.c.id == bindparam("key"))
_DROP_MOVES = moves.delete().where(moves.c.match == bindparam("key"))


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
            _run(database, _SAVE_ROOM, _rows(w.room for w in writes))
            _run(database, _SAVE_MEMBER, _rows(member for w in writes for member in w.members))
            _run(database, _DROP_MEMBER, _keys(member for w in writes for member in w.gone))
            _run(database, _ADD_MATCH, _rows((w.begun for w in writes), began_at=now))
            _run(database, _ADD_MOVE, _rows(w.move for w in writes))
            _run(database, _DROP_ROOM, _keys(erased))
            _drop_matches(database, [w.abandoned for w in writes if w.abandoned])
            if endings := [w.ending for w in writes if w.ending]:
                self._finish(database, endings, now)

    def load(self, code: str | None) -> list[StoredRoom]:
        room_query, member_query = select(rooms), select(members)
        if code is not None:
            room_query = room_query.where(rooms.c.code == code)
            member_query = member_query.where(members.c.room == code)
        with self._transaction() as database:
            by_room = defaultdict(list)
            for member in _read(database, member_query, MemberRecord):
                by_room[member.room].append(member)
            found = _read(database, room_query, RoomRecord)
        return [StoredRoom(room, tuple(by_room[room.code])) for room in found]

    def _finish(self, database: Connection, endings: list[Ending], now: datetime) -> None:
        number = database.scalar(select(func.max(matches.c.number))) or 0
        for ending in endings:
            number += 1
            ended = {"lineup": ending.lineup, "result": ending.result, "ended_at": now}
            this_match = matches.update().where(matches.c.id == ending.match)
            database.execute(this_match, {**ended, "number": number})
        too_old = select(matches.c.id).where(matches.c.number <= number - self._kept)
        _drop_matches(database, database.scalars(too_old).all())

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as database:
                yield database
        except DBAPIError as error:
            # Not chained: SQLAlchemy's own text quotes the statement.
            raise StoreError(self._explain(error.orig or error)) from None
        except msgspec.DecodeError as error:
            raise StoreError(self._explain(error)) from None


def _drop_matches(database: Connection, match_ids: Sequence[str]) -> None:
    _run(database, _DROP_MOVES, _keys(match_ids))
    _run(database, _DROP_MATCH, _keys(match_ids))


def _run(database: Connection, statement: Executable, rows: list[dict[str, Any]]) -> None:
    if rows:
        database.execute(statement, rows)


def _rows(records: Iterable[Struct | None], **extra: object) -> list[dict[str, Any]]:
    return [{**asdict(record), **extra} for record in records if record is not None]


def _keys(keys: Iterable[str]) -> list[dict[str, Any]]:
    return [{"key": key} for key in keys]


def _read(database: Connection, query: Executable, shape: type[Record]) -> list[Record]:
    rows = database.execute(query)
    names = list(map(str, rows.keys()))
    return [msgspec.convert(dict(zip(names, row, strict=True)), shape) for row in rows]
