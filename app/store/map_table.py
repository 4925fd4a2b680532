"""The journal's `MapTable`, within one transaction."""

from actors.room.records import MapEntry, MapRecord
from app.store.database import Database
from app.store.table import Table

_MAPS = Table("maps", MapRecord, json=["rows"], extra=["number"], key=["id"])


class SqlMapTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def entries(self, game: str) -> list[MapEntry]:
        query = (
            "SELECT id, game, name, kind, author FROM maps WHERE game = ? AND number > 0"
            " ORDER BY number DESC"
        )
        return [MapEntry(*row) for row in self._database.run(query, [game])]

    def get(self, map_id: str) -> MapRecord | None:
        return next(iter(_MAPS.read(self._database, "WHERE id = ?", map_id)), None)

    def put(self, record: MapRecord) -> None:
        [(newest,)] = self._database.run("SELECT coalesce(max(number), 0) FROM maps")
        _MAPS.write(self._database, [record], newest + 1)

    def rename(self, map_id: str, name: str) -> None:
        self._database.run("UPDATE maps SET name = ? WHERE id = ?", [name, map_id])

    def drop(self, map_id: str) -> None:
        self._database.run("DELETE FROM maps WHERE id = ?", [map_id])
