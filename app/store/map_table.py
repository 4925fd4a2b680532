"""The journal's `MapTable`, within one transaction."""

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, func, select

from actors.room.records import MapEntry, MapRecord
from app.store.schema import maps

_ENTRY = [maps.c[name] for name in MapEntry.__struct_fields__]


class SqlMapTable:
    def __init__(self, database: Connection) -> None:
        self._database = database

    def entries(self, game: str) -> list[MapEntry]:
        newest_first = select(*_ENTRY).where(maps.c.game == game).order_by(maps.c.number.desc())
        return [MapEntry(*row) for row in self._database.execute(newest_first)]

    def get(self, map_id: str) -> MapRecord | None:
        row = self._database.execute(select(maps).where(maps.c.id == map_id)).first()
        return None if row is None else msgspec.convert(row, MapRecord, from_attributes=True)

    def put(self, record: MapRecord) -> None:
        self.drop(record.id)
        newest = self._database.scalar(select(func.max(maps.c.number))) or 0
        self._database.execute(maps.insert(), {**asdict(record), "number": newest + 1})

    def rename(self, map_id: str, name: str) -> None:
        self._database.execute(maps.update().where(maps.c.id == map_id), {"name": name})

    def drop(self, map_id: str) -> None:
        self._database.execute(maps.delete().where(maps.c.id == map_id))
