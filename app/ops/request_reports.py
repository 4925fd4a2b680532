"""Reports each HTTP request to the witnesses, by its route's pattern and never by its path."""

from http import HTTPMethod
from typing import Any

import trio
from quart import Quart, Request

from app.web import witnesses

HUNG_UP = 499  # nginx's number for a client that left before the answer


def install(site: Quart) -> None:
    handle = site.handle_request

    async def handle_and_report(request: Request) -> Any:
        began, status = trio.current_time(), HUNG_UP
        try:
            response = await handle(request)
            status = response.status_code
            return response
        except Exception:
            status = 500
            raise
        finally:
            witnesses.served(_describe(request, status, trio.current_time() - began))

    site.handle_request = handle_and_report  # type: ignore[method-assign]


def _describe(request: Request, status: int, seconds: float) -> witnesses.Served:
    method = request.method if request.method in HTTPMethod.__members__ else "other"
    route = request.url_rule.rule if request.url_rule else witnesses.NO_ROUTE
    client = request.scope["client"]
    return witnesses.Served(method, route, status, seconds, client[0] if client else "")
