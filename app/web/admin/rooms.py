"""The administrator's routes for the whole house, its rooms and their members."""

from contextlib import suppress

import trio
from msgspec import Struct
from msgspec.structs import asdict
from quart import Blueprint, Response, request

from actors.directory import Directory
from actors.refusal import RefusedError
from actors.room.messages import Close, Decree, Expel, Mute, Rename
from actors.room.overview import Overview
from actors.room_codes import MAIN
from actors.room_link import RoomLink
from app.web import body, names, replies, tournament_players, wire
from app.web.admin.guard import Guard

_PATIENCE = 2.0  # one stuck room must not hide the others
_ROOMS_A_TURN = 10  # of the event loop: asking a thousand at once would hold up their moves


class HouseBody(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    paused: bool | None = None
    chat_off: bool | None = None
    joining_locked: bool | None = None
    open: bool | None = None


class RoomRoutes:
    def __init__(self, directory: Directory, *, is_public: bool) -> None:
        self._directory = directory
        self._is_public = is_public

    def blueprint(self, guard: Guard) -> Blueprint:
        routes = guard.blueprint("admin_rooms")
        routes.get("/overview")(self.overview)
        routes.post("/house")(self.govern)
        routes.post("/rooms/<code>/close")(self.close)
        routes.post("/rooms/<code>/members/<member>/rename")(self.rename)
        routes.post("/rooms/<code>/members/<member>/mute")(self.mute)
        routes.post("/rooms/<code>/members/<member>/remove")(self.remove)
        return routes

    async def overview(self) -> Response:
        links = await self._directory.links()
        seen: dict[str, Overview | None] = {link.code: None for link in links}

        async def inspect(link: RoomLink) -> None:
            with suppress(RefusedError):
                seen[link.code] = await link.inspect()

        async with trio.open_nursery() as nursery:
            for number, link in enumerate(links, 1):
                nursery.start_soon(inspect, link)
                if number % _ROOMS_A_TURN == 0:
                    await trio.lowlevel.checkpoint()
            nursery.cancel_scope.relative_deadline = _PATIENCE
        rooms = sorted(filter(None, seen.values()), key=lambda one: one.room != MAIN)
        house = await self._directory.regime()
        return replies.success(house=house, public=self._is_public, rooms=rooms)

    async def govern(self) -> Response:
        sent = asdict(wire.read(await body.read(request), HouseBody))
        changes = {name: value for name, value in sent.items() if value is not None}
        return replies.success(house=await self._directory.govern(changes))

    async def close(self, code: str) -> Response:
        await body.read(request)
        return await self._decree(code, Close())

    async def rename(self, code: str, member: str) -> Response:
        sent = wire.read(await body.read(request), wire.NameBody)
        return await self._decree(code, Rename(member, names.clean(sent.name)))

    async def mute(self, code: str, member: str) -> Response:
        sent = wire.read(await body.read(request), wire.SwitchBody)
        return await self._decree(code, Mute(member, sent.on))

    async def remove(self, code: str, member: str) -> Response:
        await body.read(request)
        return await self._decree(code, Expel(member))

    async def _decree(self, code: str, decree: Decree) -> Response:
        room = await self._directory.find(code)
        obeyed = await room.decree(decree)
        await tournament_players.carry_over(self._directory, obeyed.snapshot, decree)
        return replies.success(version=obeyed.version)
