"""Copies every table of a SQLite database into an empty PostgreSQL one."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from graphlib import TopologicalSorter
from typing import Any, NamedTuple

from actors.journal import StoreError
from app.problem import ProblemError
from app.store import sqlite, versions
from app.store.database_url import shown
from app.store.postgres import locks, opening
from app.store.postgres.database import Postgres
from app.store.postgres.session import Timeouts

_PATIENT = Timeouts(statement=600, silence=610, idle_transaction=600)
_AT_A_TIME = 1000

_COLUMNS = """
SELECT attname, atttypid = 'json'::regtype,
    pg_get_serial_sequence(attrelid::regclass::text, attname)
FROM pg_attribute WHERE attrelid = quote_ident(?)::regclass AND attnum > 0 AND NOT attisdropped
ORDER BY attnum"""
_REFERRED_TO = """
SELECT relname FROM pg_constraint JOIN pg_class ON pg_class.oid = confrelid
WHERE conrelid = quote_ident(?)::regclass AND confrelid <> conrelid"""


class _Column(NamedTuple):
    name: str
    is_json: bool
    sequence: str | None


class _Tally(NamedTuple):
    rows: int
    checksum: int
    """Of all their values, in any order."""


def copy(source: sqlite.Database, url: str) -> dict[str, int]:
    """All of it or nothing. Returns each table's number of rows, or raises `ProblemError`."""
    with (
        opening.explaining(url),
        closing(Postgres(url, _PATIENT)) as target,
        opening.setting_up(target, url),
    ):
        version = opening.inspect(target, url)
        if any(target.run(f'SELECT 1 FROM "{table}" LIMIT 1') for table in _tables(target)):
            raise ProblemError(
                f"{shown(url)} is not empty: copy into a new one, made with createdb."
            )
        if version != versions.known()[-1]:
            opening.migrate(target, url)
        if not locks.take(target.session(), locks.SERVING):
            raise ProblemError(f"A Wardroom is using {shown(url)}: stop it first.")
        # Innermost, so that it is the one to explain an unreadable row.
        with target.transaction(), source.transaction():
            return {table: _copy_table(source, target, table) for table in _tables(target)}


def _tables(database: Postgres) -> list[str]:
    """Each comes after those that it refers to."""
    names = sorted(set(database.table_names()) - {"alembic_version"})
    needs = {name: [other for (other,) in database.run(_REFERRED_TO, [name])] for name in names}
    return list(TopologicalSorter(needs).static_order())


def _copy_table(source: sqlite.Database, target: Postgres, table: str) -> int:
    columns = [_Column(*row) for row in target.run(_COLUMNS, [table])]
    # JSON goes over as the text that it is, with its keys in order and its numbers as spelt.
    spelt = (
        f'CAST("{table}"."{name}" AS TEXT)' if is_json else f'"{table}"."{name}"'
        for name, is_json, _ in columns
    )
    select = f'SELECT {", ".join(spelt)} FROM "{table}"'
    insert = f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(columns))})'

    def inserted() -> Iterator[Sequence[Any]]:
        for row in source.stream(select):
            target.run(insert, row)
            yield row

    try:
        target.run(f'DELETE FROM "{table}"')  # what a migration has put there, the source has too
        sent, stored = _tally(inserted()), _tally(_stream(target, select))
    except StoreError as error:
        raise ProblemError(f"The table {table} failed, so nothing was copied. {error}") from None
    if stored != sent:
        raise ProblemError(f"The table {table} read back differently, so nothing was copied.")
    for name, _, sequence in columns:
        if sequence:
            target.run(f'SELECT setval(?, max("{name}")) FROM "{table}"', [sequence])
    return sent.rows


def _stream(database: Postgres, select: str) -> Iterator[Sequence[Any]]:
    database.run(f"DECLARE copied CURSOR FOR {select}")
    while rows := database.run(f"FETCH {_AT_A_TIME} FROM copied"):
        yield from rows
    database.run("CLOSE copied")


def _tally(rows: Iterable[Sequence[Any]]) -> _Tally:
    count = checksum = 0
    for row in rows:
        count, checksum = count + 1, checksum + hash(row)
    return _Tally(count, checksum)
