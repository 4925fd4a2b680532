"""Changes to an account for which its token is not enough, and those that the host makes."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from actors import tokens
from actors.refusal import Code, Refusal, RefusedError
from app.accounts import allowances, names, passwords, proofs, sessions
from app.accounts.books import Books
from app.accounts.views import Profile
from app.store.account_table import AccountRecord
from app.store.account_tables import AccountTables

T = TypeVar("T")

_WRONG = Refusal(Code.FORBIDDEN_ROLE, "wrong_password")


class Password(Struct, frozen=True):
    typed: str


class TelegramProof(Struct, frozen=True):
    secret: str


Evidence: TypeAlias = Password | TelegramProof


class Custody:
    def __init__(self, books: Books, hasher: passwords.Hasher) -> None:
        self._books = books
        self._hasher = hasher

    async def change_password(self, token: str, evidence: Evidence, new: str) -> Profile:
        account = await self._books.read(lambda tables: sessions.holder(tables, token))
        passwords.check_new(new, account.name)
        with self._hasher.place():
            hashed = await self._hasher.hash(new)

        def change(tables: AccountTables, account: AccountRecord) -> Profile:
            tables.accounts.end_sessions(account.id, but=tokens.digest(token))
            return _updated(tables, replace(account, password=hashed))

        try:
            return await self._confirmed(token, evidence, change)
        except RefusedError as error:
            if error.refusal not in (_WRONG, proofs.STALE):
                raise
            refusal = error.refusal
        try:  # perhaps it is done already, and the reply was lost
            return await self._confirmed(token, Password(new), change)
        except RefusedError:
            raise RefusedError(refusal) from None

    async def delete(self, token: str, evidence: Evidence) -> None:
        await self._confirmed(token, evidence, lambda tables, account: tables.erase(account.id))

    async def link_telegram(self, token: str, password: str, proof: str) -> Profile:
        def link(tables: AccountTables, account: AccountRecord) -> Profile:
            tables.accounts.update(replace(account, telegram=None))  # it may be the same one again
            return _updated(tables, replace(account, telegram=proofs.use_to_link(tables, proof)))

        return await self._confirmed(token, Password(password), link)

    async def unlink_telegram(self, token: str, password: str) -> Profile:
        def unlink(tables: AccountTables, account: AccountRecord) -> Profile:
            return _updated(tables, replace(account, telegram=None))

        return await self._confirmed(token, Password(password), unlink)

    async def reset(self, typed_name: str) -> tuple[str, str]:
        """The name and its new password. Telegram is unlinked, since a thief may have linked it."""
        password = passwords.draw()
        with self._hasher.place():
            hashed = await self._hasher.hash(password)

        def change(tables: AccountTables) -> str:
            account = _named(tables, typed_name)
            tables.accounts.update(replace(account, password=hashed, telegram=None))
            tables.accounts.end_sessions(account.id)
            return account.name

        return await self._books.change(change), password

    async def remove(self, typed_name: str) -> None:
        await self._books.change(lambda tables: tables.erase(_named(tables, typed_name).id))

    async def _confirmed(
        self, token: str, evidence: Evidence, work: Callable[[AccountTables, AccountRecord], T]
    ) -> T:
        matched = await self._try(token, evidence.typed) if isinstance(evidence, Password) else None

        def job(tables: AccountTables) -> T:
            account = sessions.holder(tables, token)
            if isinstance(evidence, TelegramProof):
                if proofs.use(tables, evidence.secret) != account.telegram:
                    raise RefusedError(Refusal(Code.FORBIDDEN_ROLE, "telegram_other"))
            elif matched is not None and matched == account.password:
                tables.allowances.refund([allowances.for_confirming(token)])
            else:
                raise RefusedError(_WRONG)
            return work(tables, account)

        return await self._books.change(job)

    async def _try(self, token: str, password: str) -> str | None:
        """The stored hash, if the password fits it."""

        def pay(tables: AccountTables) -> str | None:
            account = sessions.holder(tables, token)
            tables.allowances.spend([allowances.for_confirming(token)])
            return account.password

        with self._hasher.place():
            stored = await self._books.change(pay)
            return stored if await self._hasher.matches(password, stored) else None


def _updated(tables: AccountTables, account: AccountRecord) -> Profile:
    tables.accounts.update(account)
    return sessions.profile(tables, account)


def _named(tables: AccountTables, typed_name: str) -> AccountRecord:
    if account := tables.accounts.named(names.key(typed_name)):
        return account
    raise RefusedError(Refusal(Code.NOT_FOUND, "no_such_account"))
