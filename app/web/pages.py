"""The routes that a browser opens: the page, its files, and QR codes."""

from functools import lru_cache
from urllib.parse import quote

from quart import Blueprint, Response, request

from actors.refusal import Code, Refusal, RefusedError
from actors.shapes import bad_field
from app.web import language, qr_codes, wire
from app.web.assets import Asset, Assets
from app.web.rates import Rate, client_address

_FOREVER = "public, max-age=31536000, immutable"
_POLICY = (
    "default-src 'self'; img-src 'self' data:; "
    "connect-src 'self' ws: wss:; "  # Safari 14 does not count a socket as 'self'
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'; object-src 'none'"
)


class Pages:
    def __init__(self, assets: Assets, drawings: Rate) -> None:
        self._assets = assets
        self._drawings = drawings
        self._shell = lru_cache(maxsize=8)(assets.shell)

    def blueprint(self) -> Blueprint:
        routes = Blueprint("pages", __name__)
        for path in ("/", "/tv", "/admin", "/account", "/r/<code>", "/t/<code>", "/replay/<code>"):
            routes.get(path)(self.page)
            if path != "/":
                routes.get(f"{path}/")(self.without_the_slash)
        routes.get("/assets/<release>/<path:name>")(self.asset)
        routes.get("/qr.svg")(self.qr_code)
        routes.get("/ws")(self.socket_without_upgrade)
        return routes

    async def page(self, code: str = "") -> Response:
        way_to_root = "../" * (request.path.count("/") - 1)
        page = _send(self._shell(way_to_root, language.current()), "no-cache")
        page.vary.add("Accept-Language")
        return page

    async def without_the_slash(self, code: str = "") -> Response:
        code = code or request.path.strip("/")
        query = request.query_string and f"?{quote(request.query_string, safe='=&%')}"
        return Response("", 302, {"Location": f"../{quote(code, safe='')}{query or ''}"})

    async def for_the_lost(self) -> Response:
        """Someone who mistypes an address gets the start page, and not an error in JSON."""
        page = await self.page()
        page.status_code = 404
        return page

    async def asset(self, release: str, name: str) -> Response:
        if release != self._assets.release or name not in self._assets.files:
            raise RefusedError(Refusal(Code.NOT_FOUND))
        return _send(self._assets.files[name], _FOREVER)

    async def qr_code(self) -> Response:
        self._drawings.spend(client_address())
        link = request.args.get("url")
        if not link:
            raise RefusedError(bad_field("missing_field", "url"))
        qr_codes.check(link, "url")
        return _send(_draw_qr(link), _FOREVER)

    async def socket_without_upgrade(self) -> Response:
        raise wire.bad_request("socket_only")


def _send(asset: Asset, caching: str) -> Response:
    headers = {
        "Content-Type": asset.content_type,
        "Cache-Control": caching,
        "Vary": "Accept-Encoding",
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    if request.accept_encodings["gzip"]:
        return Response(asset.gzipped, 200, {**headers, "Content-Encoding": "gzip"})
    return Response(asset.content, 200, headers)


@lru_cache(maxsize=64)
def _draw_qr(link: str) -> Asset:
    return Asset(qr_codes.as_svg(link), ".svg")
