"""The routes of a tournament's entrants, and of anyone who has its code."""

import secrets

import trio
from msgspec import Struct
from msgspec.json import encode
from quart import Blueprint, Response, request

from actors import tokens
from actors.directory import Directory
from actors.refusal import Code, Refusal, RefusedError
from actors.room.messages import Join
from actors.tournament.link import Accepted
from actors.tournament.messages import Asked, Enter, Rest, Visit
from actors.tournament.step import NOT_AN_ENTRANT
from app.web import body, long_polls, names, replies, wire
from app.web.rates import Rates, client_address

_NO_MATCH = Refusal(Code.WRONG_PHASE, "not_paired")


class EnterBody(Struct, frozen=True, rename="camel"):
    name: str
    request_id: wire.RequestId | None = None
    bot: bool = False


class TournamentRoutes:
    def __init__(self, directory: Directory, rates: Rates) -> None:
        self._directory = directory
        self._rates = rates

    def blueprint(self) -> Blueprint:
        routes = Blueprint("tournaments", __name__, url_prefix="/api/tournaments")
        routes.get("/<code>")(self.poll)
        routes.post("/<code>/enter")(self.enter)
        routes.post("/<code>/seat")(self.seat)
        routes.post("/<code>/rest")(self.rest)
        return routes

    async def poll(self, code: str) -> Response:
        (version, seconds), token = long_polls.wanted(), body.bearer(request)
        if not token:
            self._rates.listings.spend(client_address())
        try:
            seen = await (await self._directory.tournament(code)).poll(token, version, seconds)
        except RefusedError:
            if token:
                self._charge_for_a_miss()
            raise
        if seen.picture.version != version:
            return _with_tournament(seen)
        remaining = seen.picture.remaining_ms(trio.current_time())
        return replies.success("NOT_MODIFIED", version=version, remainingMs=remaining)

    async def enter(self, code: str) -> Response:
        self._rates.joins.spend(client_address())
        sent = wire.read(await body.read(request), EnterBody)
        # With the name, so that two scripts that both count from 1 are not taken for one another.
        request_id = encode([sent.request_id or secrets.token_urlsafe(), sent.name]).decode()
        newcomer = Enter(names.clean(sent.name), request_id, sent.bot)
        token, entered = await (await self._directory.tournament(code)).enter(newcomer)
        return _with_tournament(entered, entrantToken=token)

    async def seat(self, code: str) -> Response:
        await body.read(request)
        token = _token()
        seen = await self._submit(code, Visit(tokens.digest(token)))
        place = seen.picture.content.places.get(seen.entrant_id or "")
        if place is None:
            raise RefusedError(_NO_MATCH)
        try:
            room = await self._directory.find(place.room)
            session_token, joined = await room.join(Join("", token, booked=place.booking))
        except RefusedError as error:
            is_closed = error.refusal.code in (Code.NO_SUCH_ROOM, Code.UNAUTHORIZED)
            raise RefusedError(_NO_MATCH if is_closed else error.refusal) from None
        return replies.with_state(joined, room=room.code, sessionToken=session_token)

    async def rest(self, code: str) -> Response:
        sent = wire.read(await body.read(request), wire.SwitchBody)
        digest = tokens.digest(_token())
        return _with_tournament(await self._submit(code, Rest(digest, sent.on)))

    async def _submit(self, code: str, message: Asked) -> Accepted:
        self._rates.entrants.spend(tokens.digest(_token()))
        try:
            return await (await self._directory.tournament(code)).submit(message)
        except RefusedError:
            self._charge_for_a_miss()
            raise

    def _charge_for_a_miss(self) -> None:
        """Only then, so that no neighbour behind the router can use up an entrant's presence."""
        self._rates.listings.spend(client_address())


def _token() -> str:
    if token := body.bearer(request):
        return token
    raise RefusedError(NOT_AN_ENTRANT)


def _with_tournament(seen: Accepted, **fields: object) -> Response:
    state = seen.picture.state_for(seen.entrant_id, trio.current_time())
    return replies.success(tournament=state, **fields)
