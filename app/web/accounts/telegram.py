"""The routes that lead to Telegram and back, and link it to an account."""

import secrets
from collections.abc import Callable
from urllib.parse import urlencode

from quart import Blueprint, Response, request

from actors import tokens
from actors.refusal import RefusedError
from app.accounts import names, proofs
from app.accounts.books import Books
from app.accounts.custody import Custody
from app.accounts.telegram import Telegram
from app.store.account_proofs import ProofRecord
from app.store.account_tables import AccountTables
from app.web import body, replies, wire
from app.web.accounts import bodies
from app.web.rates import Rate, client_address

_PREFIX = "/api/account/telegram"


class TelegramRoutes:
    def __init__(
        self,
        books: Books,
        custody: Custody,
        telegram: Telegram,
        own_url: Callable[[], str],
        rate: Rate,
    ) -> None:
        self._books = books
        self._custody = custody
        self._telegram = telegram
        self._own_url = own_url
        self._rate = rate

    def blueprint(self) -> Blueprint:
        routes = Blueprint("account_telegram", __name__, url_prefix=_PREFIX)
        routes.post("/start")(self.start)
        routes.get("/callback")(self.callback)
        routes.post("/finish")(self.finish)
        routes.post("/link")(self.link)
        routes.post("/unlink")(self.unlink)
        return routes

    async def start(self) -> Response:
        await self._fields()
        secret = secrets.token_urlsafe(32)
        await self._books.change(
            lambda tables: tables.proofs.begin(tokens.digest(secret), proofs.LIFETIME)
        )
        url = self._telegram.way_there(secret, self._way_back())
        return replies.success(url=url, telegramProof=secret)

    async def callback(self) -> Response:
        """It stores nothing. Otherwise one could send a stranger the link, and become them."""
        told = {name: request.args[name] for name in ("code", "state") if name in request.args}
        fragment = urlencode(told if len(told) == 2 else {"error": "declined"})
        headers = {"Location": f"../../../account#{fragment}", "Cache-Control": "no-store"}
        return Response("", 303, headers)

    async def finish(self) -> Response:
        sent = wire.read(await self._fields(), bodies.FinishBody)
        secret, digest = sent.telegram_proof, tokens.digest(sent.telegram_proof)
        proof, is_known = await self._books.read(lambda tables: _look_up(tables, digest))
        if proof.subject is None:  # or else this request is a repeat
            person = await self._telegram.identify(secret, self._way_back(), sent.code, sent.state)
            vouched = ProofRecord(digest, person.sub, names.suggest(person.name))

            def vouch(tables: AccountTables) -> tuple[ProofRecord, bool]:
                tables.proofs.vouch(vouched, proofs.LIFETIME)
                return _look_up(tables, digest)

            proof, is_known = await self._books.change(vouch)
        return replies.success(known=is_known, suggestedName=proof.suggested_name)

    async def link(self) -> Response:
        sent, token = wire.read(await self._fields(), bodies.LinkBody), body.bearer(request)
        profile = await self._custody.link_telegram(token, sent.password, sent.telegram_proof)
        return replies.success(account=profile)

    async def unlink(self) -> Response:
        sent, token = wire.read(await self._fields(), bodies.UnlinkBody), body.bearer(request)
        return replies.success(account=await self._custody.unlink_telegram(token, sent.password))

    async def _fields(self) -> wire.Fields:
        self._rate.spend(client_address())
        return await body.read(request)

    def _way_back(self) -> str:
        return f"{self._own_url()}{_PREFIX}/callback"


def _look_up(tables: AccountTables, digest: str) -> tuple[ProofRecord, bool]:
    """The proof, and whether its person has an account."""
    if (proof := tables.proofs.get(digest)) is None:
        raise RefusedError(proofs.STALE)
    return proof, bool(proof.subject and tables.accounts.with_telegram(proof.subject))
