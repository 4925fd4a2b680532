"""The routes by which a browser becomes the administrator, makes another one, and signs out."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct
from quart import Blueprint, Response, request

from actors import administration
from actors.directory import Directory
from app import admin_link
from app.web import body, qr_codes, replies, wire
from app.web.admin.guard import PREFIX, Guard
from app.web.rates import Rate, client_address


class TicketBody(Struct, frozen=True, rename="camel"):
    ticket: Annotated[str, Meta(max_length=128)]
    request_id: wire.RequestId | None = None


class AdminLinkBody(Struct, frozen=True):
    base: str | None = None


class KeyRoutes:
    def __init__(self, directory: Directory, claims: Rate) -> None:
        self._directory = directory
        self._claims = claims

    def way_in(self) -> Blueprint:
        """The one route under the prefix that needs no token."""
        routes = Blueprint("admin_claim", __name__, url_prefix=PREFIX)
        routes.post("/claim")(self.claim)
        return routes

    def blueprint(self, guard: Guard) -> Blueprint:
        routes = guard.blueprint("admin_keys")
        routes.post("/link")(self.link)
        routes.post("/sign-out")(self.sign_out)
        return routes

    async def claim(self) -> Response:
        self._claims.spend(client_address())
        sent = wire.read(await body.read(request), TicketBody)
        request_id = sent.request_id or secrets.token_urlsafe()
        token = await self._directory.with_admin(
            lambda table: administration.claim(table, sent.ticket.strip(), request_id),
            changing=True,
        )
        return replies.success(adminToken=token)

    async def link(self) -> Response:
        base = wire.read(await body.read(request), AdminLinkBody).base
        qr_codes.check(base or "", "base")
        link = admin_link.path(
            await self._directory.with_admin(administration.issue, changing=True)
        )
        # Drawn here, since /qr.svg?url=… would put the ticket in proxies' logs.
        return replies.success(link=link, qr=qr_codes.as_data_url(base + link) if base else None)

    async def sign_out(self) -> Response:
        await body.read(request)
        token = body.bearer(request)
        await self._directory.with_admin(
            lambda table: administration.revoke(table, token), changing=True
        )
        return replies.success()
