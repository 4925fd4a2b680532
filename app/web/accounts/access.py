"""The routes by which one gets into an account, leaves it, and looks after it."""

from quart import Blueprint, Response, request

from actors import tokens
from actors.refusal import RefusedError
from actors.shapes import bad_field
from app.accounts import sessions
from app.accounts.books import Books
from app.accounts.custody import Custody, Password, TelegramProof
from app.accounts.entrance import Entrance, Guest, Welcome
from app.web import body, replies, wire
from app.web.accounts import bodies
from app.web.rates import Rate, client_address


class AccessRoutes:
    def __init__(self, books: Books, entrance: Entrance, custody: Custody, rate: Rate) -> None:
        self._books = books
        self._entrance = entrance
        self._custody = custody
        self._rate = rate

    def blueprint(self) -> Blueprint:
        routes = Blueprint("account_access", __name__, url_prefix="/api/account")
        routes.post("/register")(self.register)
        routes.post("/sign-in")(self.sign_in)
        routes.post("/password")(self.change_password)
        routes.post("/sign-out")(self.sign_out)
        routes.post("/sign-out-everywhere")(self.sign_out_everywhere)
        routes.post("/delete")(self.delete)
        return routes

    async def register(self) -> Response:
        sent = wire.read(await self._fields(), bodies.RegisterBody)
        guest = Guest(client_address(), sent.tokens)
        match sent.evidence():
            case Password(typed):
                welcome = await self._entrance.register(guest, sent.name, typed, sent.request_id)
            case TelegramProof(secret):
                welcome = await self._entrance.register_by_telegram(guest, sent.name, secret)
        return _welcomed(welcome)

    async def sign_in(self) -> Response:
        sent = wire.read(await self._fields(), bodies.SignInBody)
        guest, evidence = Guest(client_address(), sent.tokens), sent.evidence()
        if isinstance(evidence, TelegramProof):
            return _welcomed(await self._entrance.sign_in_by_telegram(guest, evidence.secret))
        if sent.name is None:
            raise RefusedError(bad_field("missing_field", "name"))
        return _welcomed(await self._entrance.sign_in(guest, sent.name, evidence.typed))

    async def change_password(self) -> Response:
        sent, token = wire.read(await self._fields(), bodies.NewPasswordBody), body.bearer(request)
        profile = await self._custody.change_password(token, sent.evidence(), sent.new_password)
        return replies.success(account=profile)

    async def sign_out(self) -> Response:
        await self._fields()
        digest = tokens.digest(body.bearer(request))
        await self._books.change(lambda tables: tables.accounts.end_session(digest))
        return replies.success()

    async def sign_out_everywhere(self) -> Response:
        await self._fields()
        token = body.bearer(request)
        await self._books.change(
            lambda tables: tables.accounts.end_sessions(sessions.holder(tables, token).id)
        )
        return replies.success()

    async def delete(self) -> Response:
        sent = wire.read(await self._fields(), bodies.Confirmation)
        await self._custody.delete(body.bearer(request), sent.evidence())
        return replies.success()

    async def _fields(self) -> wire.Fields:
        self._rate.spend(client_address())
        return await body.read(request)


def _welcomed(welcome: Welcome) -> Response:
    return replies.success(accountToken=welcome.token, account=welcome.profile, kept=welcome.kept)
