"""The route that serves the description, which is written when it is first asked for."""

from collections.abc import Mapping

import trio
from quart import Blueprint, Response, current_app

from actors.rules import AnyRules

_HEADERS = {"Content-Type": "application/json; charset=utf-8", "Cache-Control": "no-store"}


class DescriptionRoute:
    def __init__(self, games: Mapping[str, AnyRules], public_url: str | None) -> None:
        self._games = games
        self._public_url = public_url
        self._writing = trio.Lock()
        self._written = b""

    def blueprint(self) -> Blueprint:
        routes = Blueprint("openapi", __name__, url_prefix="/api")
        routes.get("/openapi.json")(self.description)
        return routes

    async def description(self) -> Response:
        async with self._writing:
            self._written = self._written or await trio.to_thread.run_sync(self._write)
        return Response(self._written, 200, _HEADERS)

    def _write(self) -> bytes:
        from app.web.openapi import document  # few servers are ever asked

        return document.write(current_app, self._games, self._public_url)
