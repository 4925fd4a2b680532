"""Which version a database's tables are at, and bringing them up to date.

Alembic is imported only when there is something to migrate: it would double the start-up time.
"""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select

from app.store.schema import metadata

MIGRATIONS = Path(__file__).parent / "migrations"

_stamp = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def known() -> list[str]:
    """Oldest first. A migration's file name begins with its version."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def is_blank(database: Connection) -> bool:
    return not inspect(database).get_table_names()


def current(database: Connection) -> str | None:
    if not inspect(database).has_table(_stamp.name):
        return None
    version: str | None = database.scalar(select(_stamp.c.version_num))
    return version


def create(database: Connection) -> None:
    metadata.create_all(database)
    _stamp.create(database)
    database.execute(_stamp.insert(), {"version_num": known()[-1]})


def upgrade(database: Connection) -> None:
    """Within the caller's transaction, so a migration that fails leaves nothing half done."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": database})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
