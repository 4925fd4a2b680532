"""The administrator's routes for the permanent list of maps."""

from collections.abc import Callable

from quart import Blueprint, Response, request

from app.maps.library import Card, Library
from app.web import body, replies, wire
from app.web.admin.guard import Guard
from app.web.maps import MapRoutes


class PermanentMapRoutes:
    def __init__(self, maps: MapRoutes) -> None:
        self._maps = maps

    def blueprint(self, guard: Guard) -> Blueprint:
        routes = guard.blueprint("admin_maps")
        routes.post("/games/<game>/maps")(self.add)
        routes.post("/games/<game>/maps/<map_id>/keep")(self.keep)
        routes.post("/games/<game>/maps/<map_id>/rename")(self.rename)
        routes.post("/games/<game>/maps/<map_id>/remove")(self.remove)
        return routes

    async def add(self, game: str) -> Response:
        sent = wire.read(await body.read(request), wire.NewMapBody)
        rows = self._maps.rows_in(game, sent)
        return await self._change(game, lambda library: library.add(sent.name, rows))

    async def keep(self, game: str, map_id: str) -> Response:
        await body.read(request)
        return await self._change(game, lambda library: library.keep(map_id))

    async def rename(self, game: str, map_id: str) -> Response:
        sent = wire.read(await body.read(request), wire.NameBody)
        return await self._change(game, lambda library: library.rename(map_id, sent.name))

    async def remove(self, game: str, map_id: str) -> Response:
        await body.read(request)
        return await self._change(game, lambda library: library.remove(map_id))

    async def _change(self, game: str, work: Callable[[Library], Card | None]) -> Response:
        return replies.success(map=await self._maps.with_library(game, work, changing=True))
