"""The description is whole, is valid OpenAPI, and cannot drift from the routes."""

import ast
import importlib
import inspect
import json
import pkgutil
import re
import textwrap

import pytest
import trio

from actors.refusal import Code
from app import routes
from app.web import wire
from app.web.api import Api
from app.web.openapi import document, operations
from app.web.openapi.operations import commands
from app.web.replies import STATUS
from tests.app.host import hosting
from tests.telegram_stand_in import TelegramStandIn
from tests.toy_games import ALL_GAMES


@pytest.fixture(scope="module")
def site():
    """With every optional route."""
    built, build_site = [], routes.build_site

    def note(*parts, **named):
        built.append(build_site(*parts, **named))
        return built[0]

    async def start(telegram):
        async with hosting(accounts=True, telegram=telegram.settings):
            pass

    with pytest.MonkeyPatch.context() as patch, TelegramStandIn() as telegram:
        patch.setattr(routes, "build_site", note)
        trio.run(start, telegram)
    return built[0]


@pytest.fixture(scope="module")
def written(site):
    return json.loads(document.write(site, ALL_GAMES, None))


def every_description():
    names = (f"{operations.__name__}.{m.name}" for m in pkgutil.iter_modules(operations.__path__))
    tables = [m.OPERATIONS for m in map(importlib.import_module, names) if m is not commands]
    return {handler: operation for table in tables for handler, operation in table.items()}


def test_every_route_has_a_description_and_every_description_a_route(site, written):
    served = [route for route in document.routes_of(site) if route.handler is not Api.command]
    assert {route.handler for route in served} == set(every_description())
    assert {(method, path) for path in written["paths"] for method in written["paths"][path]} == {
        *((route.method.lower(), route.path) for route in served),
        *(("post", f"/api/game/{name}") for name in wire.COMMANDS),
    }


def test_a_description_names_the_very_type_that_its_route_reads():
    for handler, operation in every_description().items():
        calls = ast.walk(ast.parse(textwrap.dedent(inspect.getsource(handler))))
        read = [
            eval(ast.unparse(call.args[1]), handler.__globals__)
            for call in calls
            if isinstance(call, ast.Call) and ast.unparse(call.func) == "wire.read"
        ]
        if operation.name != "signal":  # which is read by hand
            assert read == ([operation.body] if operation.body else []), operation.name


def test_it_is_valid_openapi(written):
    import jsonschema_rs
    import schemathesis

    schemathesis.openapi.from_dict(written).validate()
    for schema in written["components"]["schemas"].values():
        jsonschema_rs.meta.validate(schema)
    for kind, name in re.findall(r'"\$ref": "#/components/(\w+)/([^"]+)"', json.dumps(written)):
        assert name in written["components"][kind]


def test_its_names_are_fit_for_a_generated_client(written):
    described = [one for methods in written["paths"].values() for one in methods.values()]
    assert len({one["operationId"] for one in described}) == len(described)
    assert [n for n in written["components"]["schemas"] if re.match(r"_|app\.|actors\.", n)] == []


def test_every_refusal_is_under_its_status(written):
    for code in Code:
        reply = written["components"]["responses"][f"Refused{STATUS[code]}"]
        narrowed = reply["content"]["application/json"]["schema"]["allOf"][1]
        assert code in narrowed["properties"]["code"]["enum"]


def test_an_added_game_is_described_from_its_rules(written):
    schemas = written["components"]["schemas"]
    assert set(schemas["race.Options"]["properties"]) == {
        *("players", "goal", "botLevel", "turnSeconds")
    }
    assert schemas["race.Options"]["properties"]["botLevel"]["enum"] == ["normal"]
    assert schemas["race.Move"]["required"] == ["steps"]
    assert schemas["race.View"] == {"type": "object"}


async def test_a_server_tells_only_of_the_routes_that_it_has_and_writes_that_once(monkeypatch):
    async with hosting() as host:
        first = await host.http.get("/api/openapi.json")
        monkeypatch.delattr(document, "write")
        assert (await host.http.get("/api/openapi.json")).content == first.content
    assert "/api/session/join" in first.json()["paths"]
    assert "/api/account" not in first.json()["paths"]


async def test_its_addresses_are_right_under_a_sub_path():
    public = "https://example.org/games"
    async with hosting(public_url=public) as host:
        servers = (await host.http.get("/api/openapi.json")).json()["servers"]
    assert servers == [{"url": public}]
