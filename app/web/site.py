"""The Quart application: the routes, and one shape for every way in which they say no."""

from collections.abc import Callable
from functools import partial
from typing import Any

from quart import Blueprint, Response, has_request_context, request
from quart.routing import QuartRule
from quart.wrappers import BaseRequestWebsocket
from quart_trio import QuartTrio
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound
from werkzeug.routing import MapAdapter

from actors.refusal import Code, Refusal, RefusedError
from app.web import body, language, replies, wire
from app.web.pages import Pages

_BODY_DEADLINE = 10


class _Rule(QuartRule):
    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        """Put off until `url_for` needs it. Werkzeug would compile two for each route at start."""
        compile_builder = partial(super()._compile_builder, append_unknown)
        return lambda rule, /, **values: compile_builder()(rule, **values)


class _Site(QuartTrio):
    url_rule_class = _Rule  # type: ignore[assignment]  # as Quart does with its own

    def create_url_adapter(self, request: BaseRequestWebsocket | None) -> MapAdapter | None:
        """Route by path alone: we answer to any `Host`, and Werkzeug raises on a malformed one."""
        if request is None:
            return None
        return self.url_map.bind("", path_info=request.path, default_method=request.method)

    def log_exception(self, exception_info: Any) -> None:
        """Name the route and not the path, which may hold a joystick's key."""
        place = f"{request.method} {request.url_rule}" if has_request_context() else "no request"
        self.logger.error("Exception on %s", place, exc_info=exception_info)


def build_site(pages: Pages, *routes: Blueprint) -> QuartTrio:
    site = _Site(__name__, static_folder=None)
    site.config.update(
        MAX_CONTENT_LENGTH=wire.MAX_BYTES,
        BODY_TIMEOUT=_BODY_DEADLINE,
        PROVIDE_AUTOMATIC_OPTIONS=False,
    )
    # Werkzeug would redirect to an absolute address, which is wrong behind a proxy.
    site.url_map.strict_slashes = False
    site.url_map.merge_slashes = False
    for blueprint in (pages.blueprint(), *routes):
        site.register_blueprint(blueprint)
    site.before_request(_note_language)
    site.before_request(_refuse_other_origins)
    site.errorhandler(RefusedError)(_refused)
    site.errorhandler(HTTPException)(partial(_not_routed, pages))
    return site


async def _note_language() -> None:
    language.note_request(request.headers.get("Accept-Language", ""))


async def _refuse_other_origins() -> None:
    """Another site has no token, but could still post forms that fill our rooms with strangers.

    Before posting JSON a browser asks leave, which we never give. So JSON needs no check, and our
    own page works behind a proxy that changes `Host`.
    """
    origin = request.headers.get("Origin")
    if request.method != "POST" or origin is None or request.mimetype == "application/json":
        return
    if origin.partition("://")[2] != request.headers.get("Host"):
        raise RefusedError(Refusal(Code.FORBIDDEN_ROLE, "other_origin"))


async def _refused(error: RefusedError) -> Response:
    if error.refusal.reason != "unfinished_body":
        await body.skip(request)
    return replies.refused(error.refusal)


async def _not_routed(pages: Pages, error: HTTPException) -> Response:
    await body.skip(request)
    is_typed = "text/html" in request.headers.get("Accept", "")
    match error:
        case NotFound() if is_typed and not request.path.startswith("/api/"):
            return await pages.for_the_lost()
        case NotFound():
            return replies.refused(Refusal(Code.NOT_FOUND))
        case MethodNotAllowed():
            response = replies.refused(Refusal(Code.BAD_METHOD))
            response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
            return response
        case InternalServerError():  # a bug, which Quart has logged
            return replies.refused(Refusal(Code.NO_ANSWER))
    return replies.refused(Refusal(Code.BAD_REQUEST, "bad_http", {"detail": error.name}))
