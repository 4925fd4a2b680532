"""Builds all of accounts for one server."""

from collections.abc import Callable, Container

from quart import Blueprint, Quart

from actors.directory import Directory
from app import extra
from app.accounts.books import Books
from app.accounts.custody import Custody
from app.accounts.entrance import Entrance
from app.accounts.passwords import Hasher
from app.settings import Settings, TelegramSettings
from app.store.account_ledger import Ledger
from app.store.sql_store import SqlStore
from app.web.accounts.access import AccessRoutes
from app.web.accounts.admin import AdminRoutes
from app.web.accounts.linking import Linking
from app.web.accounts.past import PastRoutes
from app.web.admin.guard import Guard
from app.web.rates import Rate


class Accounts:
    def __init__(self, settings: Settings, directory: Directory, store: SqlStore) -> None:
        """From here on, the store counts each finished match."""
        store.ledger = Ledger(store.database).follow
        is_limited, hasher = bool(settings.rate_limit), Hasher(settings.scrypt)
        self._telegram = settings.telegram
        self._books = Books(directory.journal, store.database)
        self._entrance = Entrance(self._books, hasher, limit_addresses=is_limited)
        self._custody = Custody(self._books, hasher)
        self._access_rate = Rate(1 if is_limited else 0, burst=150)
        self._reading_rate = Rate(10 if is_limited else 0, burst=300)
        self.linking = Linking(self._books)

    @property
    def has_telegram(self) -> bool:
        return self._telegram is not None

    def add_to(
        self, site: Quart, games: Container[str], guard: Guard, own_url: Callable[[], str]
    ) -> None:
        access = AccessRoutes(self._books, self._entrance, self._custody, self._access_rate)
        site.register_blueprint(access.blueprint())
        site.register_blueprint(PastRoutes(self._books, games, self._reading_rate).blueprint())
        site.register_blueprint(AdminRoutes(self._custody).blueprint(guard))
        if self._telegram:
            site.register_blueprint(self._telegram_routes(self._telegram, own_url))
        site.after_request(self.linking.after_arrival)

    def _telegram_routes(self, settings: TelegramSettings, own_url: Callable[[], str]) -> Blueprint:
        # PyJWT would miss cryptography only at the first sign-in.
        extra.need("--telegram-client-id", "jwt", "cryptography")
        from app.accounts.telegram import Telegram
        from app.web.accounts.telegram import TelegramRoutes

        telegram, rate = Telegram(settings), self._access_rate
        return TelegramRoutes(self._books, self._custody, telegram, own_url, rate).blueprint()
