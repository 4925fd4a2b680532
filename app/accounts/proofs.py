"""A Telegram proof: a browser's secret, for which Telegram has vouched. It is good for one use."""

from actors import tokens
from actors.refusal import Code, Refusal, RefusedError
from app.store.account_tables import AccountTables

LIFETIME = 600

STALE = Refusal(Code.FORBIDDEN_ROLE, "telegram_stale")


def use(tables: AccountTables, secret: str) -> str:
    """Returns Telegram's id for the person. A refusal later in the transaction gives it back."""
    digest = tokens.digest(secret)
    proof = tables.proofs.get(digest)
    if proof is None or proof.subject is None:
        raise RefusedError(STALE)
    tables.proofs.drop(digest)
    return proof.subject


def use_to_link(tables: AccountTables, secret: str) -> str:
    subject = use(tables, secret)
    if tables.accounts.with_telegram(subject):
        raise RefusedError(Refusal(Code.FORBIDDEN_ROLE, "telegram_taken"))
    return subject
