"""Who administers the server, and what they have decided. Each function is one transaction's work.

A ticket is the secret in a link, and is exchanged once for a token. Only digests are kept.
"""

import secrets
from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec.structs import replace

from actors import journal, tokens
from actors.journal import AdminTable, KeyKind, Transact
from actors.refusal import Code, Refusal, RefusedError
from actors.room.model import Regime

T = TypeVar("T")

KEYS_KEPT = 20
"""Of each kind. One more pushes out the oldest."""

TOKEN_PREFIX = "admin"
USED_LINK = Refusal(Code.UNAUTHORIZED, "used_link")


def transaction(work: Callable[[AdminTable], T], *, changing: bool = False) -> Transact[T]:
    return journal.transaction(lambda store: store.admin, work, changing=changing)


def load_regime() -> Transact[Regime]:
    return transaction(lambda table: table.regime())


def amend(table: AdminTable, changes: Mapping[str, bool]) -> Regime:
    before = table.regime()
    table.set_regime(after := replace(before, **changes, serial=before.serial + 1))
    return after


def issue(table: AdminTable) -> str:
    _add(table, "ticket", ticket := secrets.token_urlsafe(16))
    return ticket


def issue_afresh(table: AdminTable) -> str:
    """At each start, so that a link left in an old log is good for nothing."""
    revoke_all(table, "ticket")
    return issue(table)


def claim(table: AdminTable, ticket: str, request_id: str) -> str:
    """Repeated with the same `request_id`, it gives the same token."""
    token = tokens.derive(TOKEN_PREFIX, ticket, request_id)
    if is_admin(table, token):
        return token
    if tokens.digest(ticket) not in table.keys("ticket"):
        raise RefusedError(USED_LINK)
    revoke(table, ticket)
    _add(table, "token", token)
    return token


def is_admin(table: AdminTable, token: str) -> bool:
    return tokens.digest(token) in table.keys("token")


def revoke(table: AdminTable, key: str) -> None:
    table.drop_keys([tokens.digest(key)])


def revoke_all(table: AdminTable, kind: KeyKind) -> int:
    table.drop_keys(digests := table.keys(kind))
    return len(digests)


def _add(table: AdminTable, kind: KeyKind, key: str) -> None:
    table.drop_keys(table.keys(kind)[KEYS_KEPT - 1 :])
    table.add_key(kind, tokens.digest(key))
