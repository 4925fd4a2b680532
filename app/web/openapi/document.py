"""Writes the description: the site's own routes, each with what `operations` says of it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.json import encode
from msgspec.structs import fields
from quart import Quart

from actors.rules import AnyRules
from app.web.api import PROTOCOL, Api
from app.web.openapi import games as each_game
from app.web.openapi import responses
from app.web.openapi.operation import JSON, Handler, Operation, Token
from app.web.openapi.operations import PATH_PARAMETERS, as_served, by_tag, commands
from app.web.openapi.schemas import Json, Schemas

_ABOUT = (
    "Party games over JSON. Later releases may add fields, routes and codes, so ignore what you "
    "do not know. The WebSocket at `/ws` takes the same commands; see docs/protocol.md."
)
_TOKENS = {
    Token.MEMBER: "The `sessionToken` of a join. It may go in the body instead, under that name.",
    Token.ADMINISTRATOR: "The `adminToken` for which the administrator's ticket was claimed.",
    Token.ENTRANT: "The `entrantToken` given on entering a tournament.",
    Token.ACCOUNT: "The `accountToken` given on registering or signing in.",
}


class Route(NamedTuple):
    method: str
    path: str
    endpoint: str
    handler: Handler
    """The function, apart from the object that serves it."""


def routes_of(site: Quart) -> Iterator[Route]:
    for rule in site.url_map.iter_rules():
        if rule.rule.startswith("/api/"):
            view = site.view_functions[rule.endpoint]
            path = re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule)
            for method in sorted({*(rule.methods or ())} - {"HEAD"}):
                yield Route(method, path, rule.endpoint, getattr(view, "__func__", view))


def write(site: Quart, games: Mapping[str, AnyRules], public_url: str | None) -> bytes:
    schemas = Schemas()
    paths = defaultdict[str, Json](dict)
    for tag, route, operation in _described(site):
        paths[route.path][route.method.lower()] = {
            "tags": [tag],
            **_operation(route, operation, schemas),
            "parameters": [*_in_path(route.path, games), *_optional(operation, schemas)],
        }
    refusals = responses.refusals(schemas)
    components = schemas.fill()
    each_game.add_to(components, games)
    document = {
        "openapi": "3.1.0",
        "info": {"title": "Wardroom", "version": str(PROTOCOL), "description": _ABOUT},
        "servers": [{"url": public_url.rstrip("/") if public_url else "/"}],
        "paths": paths,
        "components": {
            "schemas": dict(sorted(components.items())),
            "responses": refusals,
            "securitySchemes": {
                token: {"type": "http", "scheme": "bearer", "description": _TOKENS[token]}
                for token in Token
            },
        },
    }
    return encode(document)


def _described(site: Quart) -> Iterator[tuple[str, Route, Operation]]:
    routes, parts = list(routes_of(site)), site.blueprints
    for tag, operations in by_tag(parts).items():
        for route in routes:
            if route.handler in operations:
                yield tag, route, as_served(route.endpoint, operations[route.handler], parts)
    [route] = (route for route in routes if route.handler is Api.command)
    for name, operation in commands.OPERATIONS.items():
        yield "commands", route._replace(path=route.path.format(name=name)), operation


def _operation(route: Route, operation: Operation, schemas: Schemas) -> Json:
    described: Json = {
        "operationId": operation.name,
        "summary": operation.summary,
        "security": _security(operation),
        "responses": responses.of(operation, route.method, route.path, schemas),
    }
    if operation.body is not None:
        described["requestBody"] = {
            "required": any(field.required for field in fields(operation.body)),
            "content": {JSON: {"schema": schemas.of(operation.body)}},
        }
    return described


def _security(operation: Operation) -> list[Json]:
    if operation.needs:
        return [{operation.needs: []}]
    return [{}, {operation.accepts: []}] if operation.accepts else []


def _in_path(path: str, games: Mapping[str, AnyRules]) -> Iterator[Json]:
    for name in re.findall(r"{(\w+)}", path):
        yield {
            "name": name,
            "in": "path",
            "required": True,
            "description": PATH_PARAMETERS[name],
            "schema": {"type": "string", **({"enum": list(games)} if name == "game" else {})},
        }


def _optional(operation: Operation, schemas: Schemas) -> Iterator[Json]:
    for place, kinds in (("query", operation.query), ("header", operation.headers)):
        for name, kind in kinds.items():
            yield {"name": name, "in": place, "schema": schemas.of(kind)}
