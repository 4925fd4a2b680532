"""The routes that describe a game, so that a page can offer its options without knowing it."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any

from msgspec import inspect
from quart import Blueprint, Response

from actors.refusal import Code, Refusal, RefusedError
from actors.room import setup
from actors.rules import AnyRules
from app.web import replies
from app.web.rates import Rate, client_address

_TURN_PRESETS = (0, 15, 30, 60, 120)


class Catalogue:
    def __init__(self, games: Mapping[str, AnyRules], drawings: Rate) -> None:
        self._games = games
        self._drawings = drawings

    def blueprint(self) -> Blueprint:
        routes = Blueprint("catalogue", __name__, url_prefix="/api/games")
        routes.get("/<game>")(self.describe)
        routes.get("/<game>/layouts/<name>")(self.layout)
        return routes

    async def describe(self, game: str) -> Response:
        rules = self._rules(game)
        return replies.success(options=options_of(rules), layouts=list(rules.layouts))

    async def layout(self, game: str, name: str) -> Response:
        self._drawings.spend(client_address())
        draw = self._rules(game).layouts.get(name)
        if draw is None:
            raise RefusedError(Refusal(Code.NOT_FOUND))
        return replies.success(move=draw(SystemRandom()))

    def _rules(self, game: str) -> AnyRules:
        if game not in self._games:
            raise RefusedError(Refusal(Code.NOT_FOUND))
        return self._games[game]


def options_of(rules: AnyRules) -> list[dict[str, Any]]:
    """Those that a form can ask for. Any other is for the game's own page to set."""
    shapes = {
        "botLevel": {"type": "choice", "choices": list(rules.bots)},
        **{field.encode_name: _shape(field.type) for field in _fields(rules.options_type)},
    }
    if rules.tick_seconds is None:
        presets = sorted({*_TURN_PRESETS, rules.turn_seconds})
        limits = {"min": 0, "max": setup.LONGEST_TURN_SECONDS, "presets": presets}
        shapes["turnSeconds"] = {"type": "integer", **limits}
    defaults = setup.defaults(rules)
    return [{"name": n, "default": defaults[n], **shape} for n, shape in shapes.items() if shape]


def _fields(struct: type) -> tuple[inspect.Field, ...]:
    described = inspect.type_info(struct)
    assert isinstance(described, inspect.StructType)
    return described.fields


def _shape(kind: inspect.Type) -> dict[str, Any]:
    match kind:
        case inspect.Metadata(type=inspect.IntType(), extra_json_schema={"examples": presets}):
            return {**_shape(kind.type), "presets": presets}
        case inspect.Metadata():
            return _shape(kind.type)
        case inspect.BoolType():
            return {"type": "boolean"}
        case inspect.LiteralType():
            return {"type": "choice", "choices": list(kind.values)}
        case inspect.EnumType():
            return {"type": "choice", "choices": [member.value for member in kind.cls]}
        case inspect.IntType():
            limits = {
                "min": kind.ge if kind.gt is None else kind.gt + 1,
                "max": kind.le if kind.lt is None else kind.lt - 1,
            }
            return {"type": "integer", **{k: v for k, v in limits.items() if v is not None}}
    return {}
