"""Which version a database's tables are at, and making those of the newest."""

from pathlib import Path

from app.store.database import Database

MIGRATIONS = Path(__file__).parent / "migrations"

_SCHEMA = Path(__file__).parent / "schema.sql"


def known() -> list[str]:
    """Oldest first. A migration's file name begins with its version."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def is_ours(version: str) -> bool:
    """Whether it is written as ours are, though it may be newer."""
    return version.isdigit() and len(version) == 4


def current(database: Database) -> str | None:
    if "alembic_version" not in database.table_names():
        return None
    stamps = database.run("SELECT version_num FROM alembic_version")
    return stamps[0][0] if stamps else None


def create(database: Database) -> None:
    """Within the caller's transaction, which the driver would end before running a whole script."""
    for statement in _SCHEMA.read_text(encoding="utf-8").split(";\n"):
        database.run(statement)
    database.run("INSERT INTO alembic_version (version_num) VALUES (?)", [known()[-1]])
