"""Which node of a cluster may write each room. Only PostgreSQL runs these statements."""

import secrets
from collections.abc import Collection, Mapping
from enum import Enum, auto

from actors.room.model import Regime
from actors.room_codes import MAIN
from app.store.admin_table import SqlAdminTable
from app.store.database import Database

TOURNAMENTS = ".tournaments"
"""Held like a room. No token and no typed code can name it."""

_NOBODY = ""
_INSERT = "INSERT INTO holders (name, node, request_digest)"


class Claim(Enum):
    GRANTED = auto()
    CODE_TAKEN = auto()
    FULL = auto()


class Holders:
    """Each method is a transaction, but for `holds`."""

    def __init__(self, database: Database) -> None:
        self.node = "not yet a node"
        """The one in whose name it acts."""
        self._database = database

    def enrol(self) -> str:
        """Gives a row to whatever a lone server or a copy has left. Returns the cluster's id."""
        run = self._database.run
        with self._database.transaction(reads_then_writes=True):
            stored = "SELECT code, ?, request_digest FROM rooms"
            run(f"{_INSERT} {stored} ON CONFLICT DO NOTHING", [_NOBODY])
            for name in (MAIN, TOURNAMENTS):
                run(f"{_INSERT} VALUES (?, ?, NULL) ON CONFLICT DO NOTHING", [name, _NOBODY])
            if found := run("SELECT id FROM cluster"):
                return str(found[0][0])
            run("INSERT INTO cluster (id) VALUES (?)", [cluster_id := secrets.token_hex(6)])
            return cluster_id

    def holds(self, names: Collection[str]) -> bool:
        """Within the caller's transaction. If so, nobody can take them before that ends."""
        ours = (
            "SELECT set_config('application_name', ?, true)"  # for `cut_off`
            " FROM holders WHERE name = ANY(?) AND node = ? FOR SHARE"
        )
        found = self._database.run(ours, [_badge(self.node), list(names), self.node])
        return len(found) == len(names)

    def cut_off(self, dead: Collection[str]) -> None:
        """Ends their commits. PostgreSQL has no timeout for a client that stops while sending."""
        with self._database.transaction():
            self._database.run(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE usename = current_user AND application_name = ANY(?)",
                [[_badge(node) for node in dead]],
            )

    def regime(self) -> Regime:
        with self._database.transaction():
            return SqlAdminTable(self._database).regime()

    def knows(self, name: str) -> bool:
        with self._database.transaction():
            return bool(self._database.run("SELECT name FROM holders WHERE name = ?", [name]))

    def opened_by(self, request_digest: str) -> str | None:
        with self._database.transaction():
            return self._opened_by(request_digest)

    def not_held_by(self, nodes: Collection[str]) -> dict[str, str]:
        """The holder of each."""
        others = "SELECT name, node FROM holders WHERE node <> ALL(?)"
        with self._database.transaction():
            return dict(self._database.run(others, [list(nodes)]))

    def take(self, orphans: Mapping[str, str]) -> list[str]:
        """Those that the same dead nodes still hold, and have no commit under way for."""
        free = (
            "SELECT name FROM holders WHERE name = ANY(?) AND node = ANY(?) FOR UPDATE SKIP LOCKED"
        )
        with self._database.transaction():
            dead = list({*orphans.values()})
            names = [name for (name,) in self._database.run(free, [list(orphans), dead])]
            self._database.run(
                "UPDATE holders SET node = ? WHERE name = ANY(?)", [self.node, names]
            )
        return names

    def claim(self, code: str, request_digest: str, most_rooms: int) -> Claim | str:
        """For a new room. If that request has opened one already, this gives its code."""
        run = self._database.run
        with self._database.transaction(reads_then_writes=True):
            if earlier := self._opened_by(request_digest):
                return earlier
            [(rooms,)] = run("SELECT count(*) FROM holders WHERE name <> ?", [TOURNAMENTS])
            if rooms >= most_rooms:
                return Claim.FULL
            insert = f"{_INSERT} VALUES (?, ?, ?) ON CONFLICT DO NOTHING RETURNING name"
            is_new = run(insert, [code, self.node, request_digest])
            return Claim.GRANTED if is_new else Claim.CODE_TAKEN

    def release(self, name: str) -> None:
        """Once the room is no more."""
        with self._database.transaction():
            self._database.run("DELETE FROM holders WHERE name = ? AND node = ?", [name, self.node])

    def _opened_by(self, digest: str) -> str | None:
        found = self._database.run("SELECT name FROM holders WHERE request_digest = ?", [digest])
        return found[0][0] if found else None


def _badge(node: str) -> str:
    return f"wardroom node {node}"
