"""Registering and signing in. A password is hashed between two transactions, never within one."""

import secrets
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from actors import tokens
from actors.refusal import Code, Refusal, RefusedError
from actors.room.model import draw_id
from app.accounts import allowances, belongings, names, passwords, proofs, sessions
from app.accounts.books import Books
from app.accounts.views import Profile
from app.store.account_allowances import Allowance
from app.store.account_table import AccountRecord
from app.store.account_tables import AccountTables

_WRONG = Refusal(Code.FORBIDDEN_ROLE, "wrong_sign_in")
_TAKEN = Refusal(Code.INVALID_NAME, "account_name_taken")


class Guest(Struct, frozen=True):
    address: str
    tokens: Sequence[str]
    """Of the members and entrants that they have been."""


class Welcome(Struct, frozen=True):
    token: str
    profile: Profile
    kept: int


class Entrance:
    def __init__(self, books: Books, hasher: passwords.Hasher, *, limit_addresses: bool) -> None:
        self._books = books
        self._hasher = hasher
        self._limit_addresses = limit_addresses

    async def register(
        self, guest: Guest, typed_name: str, password: str, request_id: str | None
    ) -> Welcome:
        """A repeated request signs in, so it needs the password like any other."""
        account = _new_account(typed_name, request_id)
        passwords.check_new(password, account.name)
        if not await self._books.read(lambda tables: _is_repeated(tables, account)):
            with self._hasher.place():
                hashed = replace(account, password=await self._hasher.hash(password))

            def add(tables: AccountTables) -> Welcome | None:
                return None if _is_repeated(tables, hashed) else self._add(tables, hashed, guest)

            if welcome := await self._books.change(add):
                return welcome
        return await self.sign_in(guest, account.name, password)

    async def register_by_telegram(self, guest: Guest, typed_name: str, proof: str) -> Welcome:
        account = _new_account(typed_name, None)

        def add(tables: AccountTables) -> Welcome:
            subject = proofs.use_to_link(tables, proof)
            if tables.accounts.named(account.name_key):
                raise RefusedError(_TAKEN)
            return self._add(tables, replace(account, telegram=subject), guest)

        return await self._books.change(add)

    async def sign_in(self, guest: Guest, typed_name: str, password: str) -> Welcome:
        """A guess is paid for in advance, so that neither hanging up nor a burst is a way round."""
        name_key = names.key(typed_name)

        def pay(tables: AccountTables) -> tuple[str | None, list[Allowance]]:
            account = tables.accounts.named(name_key)
            charged = allowances.for_signing_in(name_key, guest.address, account)
            if self._limit_addresses:
                charged.append(allowances.for_any_name(guest.address))
            tables.allowances.spend(charged)
            return account.password if account else None, charged

        with self._hasher.place():
            stored, charged = await self._books.change(pay)
            if not await self._hasher.matches(password, stored):
                raise RefusedError(_WRONG)

        def enter(tables: AccountTables) -> Welcome:
            account = tables.accounts.named(name_key)
            if account is None or account.password != stored:  # changed while it was hashed
                raise RefusedError(_WRONG)
            tables.allowances.refund(charged)
            return _welcome(tables, account, guest)

        return await self._books.change(enter)

    async def sign_in_by_telegram(self, guest: Guest, proof: str) -> Welcome:
        def enter(tables: AccountTables) -> Welcome:
            if account := tables.accounts.with_telegram(proofs.use(tables, proof)):
                return _welcome(tables, account, guest)
            raise RefusedError(Refusal(Code.FORBIDDEN_ROLE, "telegram_unknown"))

        return await self._books.change(enter)

    def _add(self, tables: AccountTables, account: AccountRecord, guest: Guest) -> Welcome:
        if self._limit_addresses:
            tables.allowances.spend([allowances.for_registering(guest.address)])
        tables.accounts.add(account)
        return _welcome(tables, account, guest)


def _new_account(typed_name: str, request_id: str | None) -> AccountRecord:
    name, request = names.clean(typed_name), tokens.digest(request_id or secrets.token_urlsafe())
    return AccountRecord(draw_id(secrets.SystemRandom()), name, names.key(name), request)


def _is_repeated(tables: AccountTables, wanted: AccountRecord) -> bool:
    """Refuses a name that another request has taken."""
    namesake = tables.accounts.named(wanted.name_key)
    if namesake and namesake.request_digest != wanted.request_digest:
        raise RefusedError(_TAKEN)
    return namesake is not None


def _welcome(tables: AccountTables, account: AccountRecord, guest: Guest) -> Welcome:
    familiar = allowances.familiar_with(account, guest.address)
    tables.accounts.update(replace(account, familiar=familiar))
    token = sessions.begin(tables, account.id)
    kept = belongings.keep(tables, token, guest.tokens)
    return Welcome(token, sessions.profile(tables, account), kept)
