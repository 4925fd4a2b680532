"""Accounts and their sessions."""

from datetime import datetime

from msgspec import Struct

from app.store.database import Database
from app.store.table import Table, as_json


class AccountRecord(Struct, frozen=True):
    id: str
    name: str
    name_key: str
    request_digest: str
    password: str | None = None
    """Its hash."""
    telegram: str | None = None
    familiar: tuple[str, ...] = ()
    """Digests of the addresses from which it last signed in."""


_ACCOUNTS = Table("accounts", AccountRecord, json=["familiar"], extra=["created_at"])


class AccountTable:
    def __init__(self, database: Database, now: float) -> None:
        self._database = database
        self._now = now

    def named(self, name_key: str) -> AccountRecord | None:
        return self._one("WHERE name_key = ?", name_key)

    def with_telegram(self, subject: str) -> AccountRecord | None:
        return self._one("WHERE telegram = ?", subject)

    def in_session(self, digest: str) -> AccountRecord | None:
        return self._one(
            "JOIN account_sessions ON account = accounts.id WHERE digest = ? AND expires > ?",
            digest,
            self._now,
        )

    def created_at(self, account: str) -> datetime:
        rows = self._database.run("SELECT created_at FROM accounts WHERE id = ?", [account])
        moment: datetime = rows[0][0]
        return moment

    def add(self, account: AccountRecord) -> None:
        _ACCOUNTS.write(self._database, [account], self._database.now())

    def update(self, account: AccountRecord) -> None:
        self._database.run(
            "UPDATE accounts SET password = ?, telegram = ?, familiar = ? WHERE id = ?",
            [account.password, account.telegram, as_json(account.familiar), account.id],
        )

    def erase(self, account: str) -> None:
        self.end_sessions(account)
        self._database.run("DELETE FROM accounts WHERE id = ?", [account])

    def add_session(self, account: str, digest: str, lifetime: float, most: int) -> None:
        """The oldest make way for it."""
        self._database.run(
            "DELETE FROM account_sessions WHERE account = ? AND digest NOT IN (SELECT digest"
            " FROM account_sessions WHERE account = ? ORDER BY expires DESC LIMIT ?)",
            [account, account, most - 1],
        )
        self._database.run(
            "INSERT INTO account_sessions (digest, account, expires) VALUES (?, ?, ?)",
            [digest, account, self._now + lifetime],
        )

    def count_sessions(self, account: str) -> int:
        query = "SELECT digest FROM account_sessions WHERE account = ? AND expires > ?"
        return len(self._database.run(query, [account, self._now]))

    def end_session(self, digest: str) -> None:
        self._database.run("DELETE FROM account_sessions WHERE digest = ?", [digest])

    def end_sessions(self, account: str, *, but: str = "") -> None:
        others = "DELETE FROM account_sessions WHERE account = ? AND digest <> ?"
        self._database.run(others, [account, but])

    def _one(self, clauses: str, *parameters: object) -> AccountRecord | None:
        return next(iter(_ACCOUNTS.read(self._database, clauses, *parameters)), None)
