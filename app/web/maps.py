"""The routes for a game's maps, and the look-up of the one that a room's options name."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TypeAlias, TypeVar

import trio
from quart import Blueprint, Response, request

from actors.directory import Directory
from actors.refusal import Code, Refusal, RefusedError
from actors.room.model import MemberId
from actors.room.records import MapRecord
from actors.rules import AnyRules, Maps, Rows
from actors.shapes import bad_field
from app.maps import files, ids
from app.maps.library import DRAWN_KEPT, Card, Library
from app.web import body, replies, wire
from app.web.rates import Rates, client_address

T = TypeVar("T")
SaveForAccount: TypeAlias = Callable[[MemberId, str, Maps, str, Rows], Awaitable[Card | None]]


async def look_up(directory: Directory, options: wire.Fields | None) -> MapRecord | None:
    """Finding nothing is no refusal yet: the room has other things to check first."""
    map_id = (options or {}).get("map")
    if not isinstance(map_id, str) or not ids.could_be_stored(map_id):
        return None
    return await directory.with_maps(lambda table: table.get(map_id))


class MapRoutes:
    def __init__(
        self,
        directory: Directory,
        games: Mapping[str, AnyRules],
        rates: Rates,
        save_for_account: SaveForAccount | None = None,
    ) -> None:
        self._save_for_account = save_for_account
        self._directory = directory
        self._games = games
        self._rates = rates
        self._turn = trio.Lock()  # one at a time, so that the journal's moves get in between

    def blueprint(self) -> Blueprint:
        routes = Blueprint("maps", __name__, url_prefix="/api/games/<game>/maps")
        routes.get("")(self.listing)
        routes.post("")(self.save)
        routes.post("/check")(self.check)
        routes.get("/<map_id>")(self.one)
        return routes

    async def listing(self, game: str) -> Response:
        self._rates.map_reads.spend(client_address())
        return replies.success(maps=await self.with_library(game, Library.cards), limit=DRAWN_KEPT)

    async def one(self, game: str, map_id: str) -> Response:
        self._rates.map_reads.spend(client_address())
        return replies.success(
            map=await self.with_library(game, lambda library: library.get(map_id))
        )

    async def check(self, game: str) -> Response:
        self._rates.map_checks.spend(client_address())
        maps = self._maps_of(game)
        rows = _rows(maps, wire.read(await body.read(request), wire.DrawingBody))
        return replies.success(rows=rows, faults=maps.faults(rows))

    async def save(self, game: str) -> Response:
        maps, fields = self._maps_of(game), await body.read(request)
        token = body.token(fields)
        seen = await (await self._directory.room_of(token)).identify(token)
        if seen.snapshot.company.members[seen.member_id].role == "display":
            raise RefusedError(Refusal(Code.FORBIDDEN_ROLE, "people_only"))
        self._rates.map_saves.spend(client_address())
        sent = wire.read(fields, wire.NewMapBody)
        rows = _rows(maps, sent)
        if self._save_for_account and (
            own := await self._save_for_account(seen.member_id, game, maps, sent.name, rows)
        ):
            return replies.success(map=own)
        saved = await self.with_library(
            game, lambda library: library.draw(seen.member_id, sent.name, rows), changing=True
        )
        return replies.success(map=saved)

    async def with_library(
        self, game: str, work: Callable[[Library], T], *, changing: bool = False
    ) -> T:
        maps = self._maps_of(game)
        async with self._turn:
            return await self._directory.with_maps(
                lambda table: work(Library(game, maps, table)), changing=changing
            )

    def rows_in(self, game: str, sent: wire.DrawingBody) -> Rows:
        return _rows(self._maps_of(game), sent)

    def _maps_of(self, game: str) -> Maps:
        rules = self._games.get(game)
        if rules is None or rules.maps is None:
            raise RefusedError(Refusal(Code.NOT_FOUND))
        return rules.maps


def _rows(maps: Maps, sent: wire.DrawingBody) -> Rows:
    if sent.rows is not None:
        rows = maps.read("\n".join(sent.rows))
    elif sent.file is not None:
        rows = files.read(maps, sent.file)
    else:
        rows = bad_field("missing_field", "rows")
    if isinstance(rows, Refusal):
        raise RefusedError(rows)
    return rows
