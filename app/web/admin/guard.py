"""Tells the administrator from everyone else, by a token and never by an address."""

import trio
from quart import Blueprint, request

from actors import administration
from actors.directory import Directory
from actors.refusal import Code, Refusal, RefusedError
from app.web import body

PREFIX = "/api/admin"

_ADMIN_ONLY = Refusal(Code.UNAUTHORIZED, "admin_only")


class Guard:
    def __init__(self, directory: Directory) -> None:
        self._directory = directory
        self._turn = trio.Lock()  # one at a time, so that the journal's moves get in between

    def blueprint(self, name: str) -> Blueprint:
        """No route added to it can forget the check."""
        routes = Blueprint(name, __name__, url_prefix=PREFIX)
        routes.before_request(self.demand)
        return routes

    async def demand(self) -> None:
        if not await self.is_admin():
            raise RefusedError(_ADMIN_ONLY)

    async def is_admin(self) -> bool:
        """The store is asked each time, since `wardroom admin --revoke` changes it from outside."""
        if not (token := body.bearer(request)).startswith(f"{administration.TOKEN_PREFIX}."):
            return False
        async with self._turn:
            return await self._directory.with_admin(
                lambda table: administration.is_admin(table, token)
            )
