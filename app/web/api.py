"""The routes that tell of the server, and those of a member in a room."""

from collections.abc import Awaitable, Callable, Sequence

from msgspec import Struct
from quart import Blueprint, Response, request

from actors import room_codes
from actors.board_link import Board
from actors.directory import Directory
from actors.refusal import Code, Refusal, RefusedError
from actors.tournament.model import Phase
from app.web import body, long_polls, replies, wire
from app.web.admin.access import Access
from app.web.commands import Commands, Sender
from app.web.rates import Rates, client_address
from app.web.visitors import Visitors

PROTOCOL = 1


class About(Struct, frozen=True):
    """What `/api/info` tells of the server itself."""

    games: Sequence[str]
    urls: Callable[[], Sequence[str]]
    public_url: str | None
    release: str
    board: Callable[[], Awaitable[Board | None]]
    visitors: Visitors
    accounts: bool = False
    telegram: bool = False


class Api:
    def __init__(
        self, directory: Directory, about: About, rates: Rates, commands: Commands, access: Access
    ) -> None:
        self._directory = directory
        self._about = about
        self._rates = rates
        self._commands = commands
        self._access = access

    def blueprint(self) -> Blueprint:
        routes = Blueprint("api", __name__, url_prefix="/api")
        routes.get("/health")(self.health)
        routes.get("/info")(self.info)
        routes.get("/state")(self.state)
        routes.post("/session/resume")(self.resume)
        routes.post("/session/leave")(self.leave)
        routes.post("/game/<name>")(self.command)
        return routes

    async def health(self) -> Response:
        return replies.success()

    async def info(self) -> Response:
        self._rates.listings.spend(client_address())
        rooms, regime = await self._directory.listings(), await self._directory.regime()
        is_open = await self._access.is_open(regime)
        if not is_open:
            named = room_codes.read(request.args.get("room", ""))
            if named not in ("", room_codes.MAIN):
                self._rates.joins.spend(client_address())  # trying codes is no faster this way
            rooms = [one for one in rooms if one.room == named]
        tournaments = await self._directory.tournaments() if is_open else []
        briefs = [one.content.brief for one in tournaments]
        return replies.success(
            protocol=PROTOCOL,
            release=self._about.release,
            games=self._about.games,
            urls=self._about.urls(),
            publicUrl=self._about.public_url,
            board=await self._about.board(),
            visitors=self._about.visitors.state,
            accounts=self._about.accounts,
            telegram=self._about.telegram,
            open=is_open,
            joiningLocked=regime.joining_locked,
            rooms=rooms,
            tournaments=[brief for brief in briefs if brief.phase is not Phase.FINISHED],
        )

    async def resume(self) -> Response:
        token = body.token(await body.read(request))
        room = await self._directory.room_of(token)
        return replies.with_state(await room.visit(token))

    async def leave(self) -> Response:
        token = body.token(await body.read(request))
        room = await self._directory.room_of(token)
        return replies.success(version=(await room.leave(token)).version)

    async def state(self) -> Response:
        token = body.token(await body.read(request))
        room = await self._directory.room_of(token)
        version, seconds = long_polls.wanted()
        seen = await room.poll(token, version, seconds)
        if seen.version == version:
            return replies.success("NOT_MODIFIED", version=version)
        return replies.with_state(seen)

    async def command(self, name: str) -> Response:
        if name not in wire.COMMANDS:
            raise RefusedError(Refusal(Code.NOT_FOUND))
        fields = await body.read(request)
        token = body.token(fields)
        room = await self._directory.room_of(token)
        visit = await room.identify(token)
        try:
            done = await self._commands.give(Sender(room, visit.member_id, token), name, fields)
        except RefusedError as error:
            return replies.refused(error.refusal, version=visit.version)
        return replies.success(**done)
