"""The journal's `AdminTable`, within one transaction."""

from collections.abc import Sequence

from actors.journal import KeyKind
from actors.room.model import Regime
from app.store.database import Database
from app.store.table import Table

_REGIME = Table("regime", Regime)


class SqlAdminTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def regime(self) -> Regime:
        return next(iter(_REGIME.read(self._database)), Regime())

    def set_regime(self, regime: Regime) -> None:
        self._database.run("DELETE FROM regime")
        _REGIME.write(self._database, [regime])

    def keys(self, kind: KeyKind) -> list[str]:
        newest_first = "SELECT digest FROM admin_keys WHERE kind = ? ORDER BY number DESC"
        return [digest for (digest,) in self._database.run(newest_first, [kind])]

    def add_key(self, kind: KeyKind, digest: str) -> None:
        self._database.run(
            "INSERT INTO admin_keys (digest, kind, number)"
            " SELECT ?, ?, coalesce(max(number), 0) + 1 FROM admin_keys",
            [digest, kind],
        )

    def drop_keys(self, digests: Sequence[str]) -> None:
        for digest in digests:
            self._database.run("DELETE FROM admin_keys WHERE digest = ?", [digest])
