"""Records into rows and back."""

from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, Executable, Table
from sqlalchemy.dialects import sqlite

Record = TypeVar("Record", bound=Struct)


def upsert(table: Table) -> Executable:
    """The one statement whose spelling is SQLite's own."""
    insert = sqlite.insert(table)
    new_values = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=new_values)


def run(database: Connection, statement: Executable, rows: list[dict[str, Any]]) -> None:
    if rows:
        database.execute(statement, rows)


def as_rows(records: Iterable[Struct | None], **extra: object) -> list[dict[str, Any]]:
    return [{**asdict(record), **extra} for record in records if record is not None]


def read(database: Connection, query: Executable, shape: type[Record]) -> list[Record]:
    rows = database.execute(query)
    names = list(map(str, rows.keys()))
    return [msgspec.convert(dict(zip(names, row, strict=True)), shape) for row in rows]
