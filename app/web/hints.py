"""The route by which a player asks what can be worked out from their own view."""

from functools import partial
from random import Random

from quart import Blueprint, Response, request

from actors.directory import Directory
from actors.refusal import Code, Refusal, RefusedError
from actors.room.permissions import NOT_IN_A_TOURNAMENT
from actors.rules import Rules
from actors.thinking import Think
from app.web import body, replies
from app.web.rates import Rate

_NO_HINTS = Refusal(Code.NOT_FOUND, "no_hints")


class Hints:
    def __init__(self, directory: Directory, think: Think, rate: Rate) -> None:
        self._directory = directory
        self._think = think
        self._rate = rate

    def blueprint(self) -> Blueprint:
        routes = Blueprint("hints", __name__, url_prefix="/api")
        routes.get("/hint")(self.hint)
        return routes

    async def hint(self) -> Response:
        token = body.token(await body.read(request))
        seen = await (await self._directory.room_of(token)).identify(token)
        rules, seat = seen.snapshot.rules, seen.snapshot.company.members[seen.member_id].seat
        state = seen.snapshot.seen_by(seat)
        if seat is None:
            raise RefusedError(Refusal(Code.FORBIDDEN_ROLE, "players_only"))
        if state["tournament"]:
            raise RefusedError(NOT_IN_A_TOURNAMENT)
        if state["view"] is None or state["result"]:
            reason = "match_over" if state["result"] else "match_not_started"
            raise RefusedError(Refusal(Code.WRONG_PHASE, reason))
        if type(rules).hint is Rules.hint:  # no need to start a worker to hear that
            raise RefusedError(_NO_HINTS)
        self._rate.spend(seen.member_id)
        # Seeded, so that asking again about the same position gets the same answer.
        hint = await self._think(partial(rules.hint, state["view"], seat, Random(state["gameId"])))
        if hint is None:
            raise RefusedError(_NO_HINTS)
        return replies.success(version=seen.version, hint=hint)
