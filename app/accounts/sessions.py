"""An account's tokens, and the profile that one opens. Each function is part of a transaction."""

import secrets

from actors import tokens
from actors.refusal import Code, Refusal, RefusedError
from app.accounts.views import Profile
from app.store.account_table import AccountRecord
from app.store.account_tables import AccountTables

MOST = 20
LIFETIME = 180 * 24 * 3600

SIGNED_OUT = Refusal(Code.UNAUTHORIZED, "signed_out")


def begin(tables: AccountTables, account: str) -> str:
    token = f"account.{secrets.token_urlsafe(32)}"
    tables.accounts.add_session(account, tokens.digest(token), LIFETIME, MOST)
    return token


def holder(tables: AccountTables, token: str) -> AccountRecord:
    if account := tables.accounts.in_session(tokens.digest(token)):
        return account
    raise RefusedError(SIGNED_OUT)


def profile(tables: AccountTables, account: AccountRecord) -> Profile:
    return Profile(
        id=account.id,
        name=account.name,
        created_at=tables.accounts.created_at(account.id).isoformat(),
        has_password=account.password is not None,
        has_telegram=account.telegram is not None,
        sessions=tables.accounts.count_sessions(account.id),
        games=tables.standings.of(account.id),
    )
