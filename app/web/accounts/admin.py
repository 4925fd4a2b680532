"""The administrator's routes for a forgotten password and an unwanted account."""

from quart import Blueprint, Response, request

from app.accounts.custody import Custody
from app.web import body, replies, wire
from app.web.accounts.bodies import NamedBody
from app.web.admin.guard import Guard


class AdminRoutes:
    def __init__(self, custody: Custody) -> None:
        self._custody = custody

    def blueprint(self, guard: Guard) -> Blueprint:
        routes = guard.blueprint("admin_accounts")
        routes.post("/accounts/reset")(self.reset)
        routes.post("/accounts/remove")(self.remove)
        return routes

    async def reset(self) -> Response:
        sent = wire.read(await body.read(request), NamedBody)
        name, password = await self._custody.reset(sent.name)
        return replies.success(name=name, password=password)

    async def remove(self) -> Response:
        await self._custody.remove(wire.read(await body.read(request), NamedBody).name)
        return replies.success()
