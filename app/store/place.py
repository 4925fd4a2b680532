"""Where a command finds the store: in a data folder, or in PostgreSQL if it is told of one."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from app.store import data_folder, database_url
from app.store.sql_store import SqlStore


class Place(NamedTuple):
    data: Path
    database: str | None

    def __str__(self) -> str:
        return database_url.shown(self.database) if self.database else str(self.data)

    def has_tables(self) -> bool:
        """Raises `ProblemError` if there is no telling."""
        if self.database:
            return database_url.look(self.database).version is not None
        return data_folder.has_database(self.data)

    def beside_server(self) -> AbstractContextManager[SqlStore]:
        """With its tables made or upgraded. Raises `ProblemError`."""
        if self.database:
            return database_url.opened(self.database, "beside")
        return data_folder.beside_server(self.data)
