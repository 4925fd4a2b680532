"""Runs the migrations. Import it only to do so: Alembic and SQLAlchemy are big and slow."""

from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec
from alembic import command
from alembic.config import Config
from sqlalchemy import StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from app.store import sqlite, versions
from app.store.table import as_json


def to_newest(path: Path) -> None:
    """Raises `sqlite3.Error`."""
    with closing(sqlite.connect(path)) as connection:
        _migrate("sqlite://", connection, "BEGIN IMMEDIATE")


def on_postgres(connection: Any) -> None:
    """Raises `psycopg.Error`."""
    _migrate("postgresql+psycopg://", connection, "SET LOCAL statement_timeout = 0")


def _migrate(dialect: str, connection: Any, first_statement: str) -> None:
    """In one transaction, so a failure leaves nothing half done."""
    engine = create_engine(
        dialect,
        creator=lambda: connection,
        poolclass=StaticPool,
        json_serializer=as_json,
        json_deserializer=msgspec.json.decode,
        hide_parameters=True,  # they hold fleets and names, which have no place in a log
    )
    try:
        with engine.begin() as database:
            database.exec_driver_sql(first_statement)
            config = Config(attributes={"connection": database})
            config.set_main_option("script_location", str(versions.MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
    except DBAPIError as error:
        raise error.orig or error from None  # SQLAlchemy's own text quotes the statement
