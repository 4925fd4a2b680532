"""The routes for what an account has played and drawn, and the leaderboards."""

from collections.abc import Callable, Container
from typing import TypeVar

from quart import Blueprint, Response, request

from actors.refusal import Code, Refusal, RefusedError
from actors.shapes import bad_field
from app.accounts import belongings, sessions
from app.accounts.books import Books
from app.maps import ids
from app.store import account_maps
from app.store.account_standings import RATED_TO_BE_LISTED
from app.store.account_table import AccountRecord
from app.store.account_tables import AccountTables
from app.web import body, replies, wire
from app.web.accounts import bodies
from app.web.rates import Rate, client_address

T = TypeVar("T")

_MOST_DIGITS = 18  # any such number fits the database's


class PastRoutes:
    def __init__(self, books: Books, games: Container[str], rate: Rate) -> None:
        self._books = books
        self._games = games
        self._rate = rate

    def blueprint(self) -> Blueprint:
        routes = Blueprint("account_past", __name__, url_prefix="/api")
        routes.get("/account")(self.profile)
        routes.post("/account/keep")(self.keep)
        routes.get("/account/history")(self.history)
        routes.get("/account/maps")(self.maps)
        routes.post("/account/maps/<map_id>/remove")(self.remove_map)
        routes.get("/leaderboard/<game>")(self.leaderboard)
        return routes

    async def profile(self) -> Response:
        return replies.success(account=await self._as_holder(sessions.profile))

    async def keep(self) -> Response:
        self._rate.spend(client_address())
        sent, token = wire.read(await body.read(request), bodies.KeepBody), body.bearer(request)
        kept = await self._books.change(lambda tables: belongings.keep(tables, token, sent.tokens))
        return replies.success(kept=kept)

    async def history(self) -> Response:
        before = request.args.get("before", "9" * _MOST_DIGITS)
        if not (before.isascii() and before.isdigit() and len(before) <= _MOST_DIGITS):
            raise RefusedError(bad_field("wrong_value", "before"))
        matches, following = await self._as_holder(
            lambda tables, account: tables.ledger.history(account.id, int(before))
        )
        return replies.success(matches=matches, next=following)

    async def maps(self) -> Response:
        own = await self._as_holder(lambda tables, account: tables.maps.of(account.id))
        return replies.success(maps=own, limit=account_maps.MOST)

    async def remove_map(self, map_id: str) -> Response:
        """One that is not the account's is as good as removed."""
        await body.read(request)
        if not ids.could_be_stored(map_id):
            raise RefusedError(Refusal(Code.NOT_FOUND, "no_such_map"))
        await self._as_holder(
            lambda tables, account: tables.maps.remove(account.id, map_id), changing=True
        )
        return replies.success()

    async def leaderboard(self, game: str) -> Response:
        self._rate.spend(client_address())
        if game not in self._games:
            raise RefusedError(Refusal(Code.NOT_FOUND))
        leaders = await self._books.read(lambda tables: tables.standings.leaders(game))
        return replies.success(game=game, leaders=leaders, ratedToBeListed=RATED_TO_BE_LISTED)

    async def _as_holder(
        self, work: Callable[[AccountTables, AccountRecord], T], *, changing: bool = False
    ) -> T:
        self._rate.spend(client_address())
        token, transact = body.bearer(request), self._books.change if changing else self._books.read
        return await transact(lambda tables: work(tables, sessions.holder(tables, token)))
