"""Records into rows and back."""

from collections.abc import Sequence
from functools import cache
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from app.store.database import Database

Record = TypeVar("Record", bound=Struct)

# The driver gives up the GIL several times for each statement, and in `executemany` for each row,
# so rows share a statement. It keeps one prepared for each number of rows, so that has a limit.
_MOST_ROWS = 20

_encode = msgspec.json.Encoder().encode


def as_json(value: object) -> str:
    return _encode(value).decode()


class Table(Generic[Record]):
    """A table with a column for each of a record's fields. `json` names those that hold JSON.

    `extra` are further columns, which are written but not read. With a `key`, a new row takes the
    place of one with the same key.
    """

    def __init__(
        self,
        name: str,
        shape: type[Record],
        *,
        json: Sequence[str] = (),
        extra: Sequence[str] = (),
        key: Sequence[str] = (),
    ) -> None:
        fields = shape.__struct_fields__
        columns = [*fields, *extra]
        self._shape = shape
        self._key = [fields.index(column) for column in key if column in fields]
        self._json = [fields.index(column) for column in json]
        # Without the table's name, SQLite would take a missing column for a string.
        self._select = f"SELECT {_each(name + '.{0}', fields)} FROM {name} "
        self._insert = cache(lambda count: _insert(name, columns, key, count))

    def read(self, database: Database, clauses: str = "", *parameters: object) -> list[Record]:
        names = self._shape.__struct_encode_fields__
        rows = database.run(self._select + clauses, parameters)
        return [msgspec.convert(dict(zip(names, row, strict=True)), self._shape) for row in rows]

    def write(self, database: Database, records: Sequence[Record], *extra: object) -> None:
        if database.locks_rows and self._key:
            records = self._in_order(records)
        for first in range(0, len(records), _MOST_ROWS):
            some = records[first : first + _MOST_ROWS]
            values: list[object] = []
            for record in some:
                row = [*astuple(record), *extra]
                for index in self._json:
                    if row[index] is not None:
                        row[index] = _encode(row[index]).decode()
                values += row
            database.run(self._insert(len(some)), values)

    def _in_order(self, records: Sequence[Record]) -> list[Record]:
        """So that two writers cannot deadlock. PostgreSQL also refuses one key twice."""
        by_key = {tuple(astuple(record)[i] for i in self._key): record for record in records}
        return [by_key[key] for key in sorted(by_key)]


def _insert(table: str, columns: Sequence[str], key: Sequence[str], count: int) -> str:
    rows = ", ".join([f"({_each('?', columns)})"] * count)
    insert = f"INSERT INTO {table} ({_each('{0}', columns)}) VALUES {rows}"
    changes = _each("{0} = excluded.{0}", [column for column in columns if column not in key])
    return f"{insert} ON CONFLICT ({_each('{0}', key)}) DO UPDATE SET {changes}" if key else insert


def _each(pattern: str, columns: Sequence[str]) -> str:
    return ", ".join(pattern.format(f'"{column}"') for column in columns)
