"""The journal's `AdminTable`, within one transaction."""

from collections.abc import Sequence

from msgspec.structs import asdict
from sqlalchemy import Connection, func, select

from actors.journal import KeyKind
from actors.room.model import Regime
from app.store import schema
from app.store.schema import admin_keys


class SqlAdminTable:
    def __init__(self, database: Connection) -> None:
        self._database = database

    def regime(self) -> Regime:
        row = self._database.execute(select(schema.regime)).mappings().first()
        return Regime() if row is None else Regime(**{str(name): row[name] for name in row})

    def set_regime(self, regime: Regime) -> None:
        self._database.execute(schema.regime.delete())
        self._database.execute(schema.regime.insert(), asdict(regime))

    def keys(self, kind: KeyKind) -> list[str]:
        of_kind = select(admin_keys.c.digest).where(admin_keys.c.kind == kind)
        return list(self._database.scalars(of_kind.order_by(admin_keys.c.number.desc())))

    def add_key(self, kind: KeyKind, digest: str) -> None:
        newest = self._database.scalar(select(func.max(admin_keys.c.number))) or 0
        row = {"digest": digest, "kind": kind, "number": newest + 1}
        self._database.execute(admin_keys.insert(), row)

    def drop_keys(self, digests: Sequence[str]) -> None:
        if digests:
            self._database.execute(admin_keys.delete().where(admin_keys.c.digest.in_(digests)))
