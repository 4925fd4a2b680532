"""Sign-ins with Telegram that have begun, and those that it has vouched for."""

from msgspec import Struct

from app.store.database import Database
from app.store.table import Table


class ProofRecord(Struct, frozen=True):
    digest: str
    subject: str | None = None
    """Telegram's id for the person, once it has vouched for them."""
    suggested_name: str = ""


_PROOFS = Table("telegram_proofs", ProofRecord, extra=["expires"])


class ProofTable:
    def __init__(self, database: Database, now: float) -> None:
        self._database = database
        self._now = now

    def begin(self, digest: str, lifetime: float) -> None:
        self._database.run("DELETE FROM telegram_proofs WHERE expires <= ?", [self._now])
        _PROOFS.write(self._database, [ProofRecord(digest)], self._now + lifetime)

    def vouch(self, proof: ProofRecord, lifetime: float) -> None:
        """Only once, and not for one that has been used meanwhile."""
        self._database.run(
            "UPDATE telegram_proofs SET subject = ?, suggested_name = ?, expires = ?"
            " WHERE digest = ? AND subject IS NULL",
            [proof.subject, proof.suggested_name, self._now + lifetime, proof.digest],
        )

    def get(self, digest: str) -> ProofRecord | None:
        found = _PROOFS.read(self._database, "WHERE digest = ? AND expires > ?", digest, self._now)
        return next(iter(found), None)

    def erase(self, account: str) -> None:
        """Before the account itself. One that was never used still names the person."""
        self._database.run(
            "DELETE FROM telegram_proofs"
            " WHERE subject = (SELECT telegram FROM accounts WHERE id = ?)",
            [account],
        )

    def drop(self, digest: str) -> None:
        self._database.run("DELETE FROM telegram_proofs WHERE digest = ?", [digest])
