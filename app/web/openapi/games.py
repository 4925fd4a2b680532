"""Each game's options, moves and view, read from its rules and put where a type says `dict`."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, get_type_hints, is_typeddict

from actors.room import setup
from actors.rules import AnyRules
from app.web.openapi.schemas import Json, describe_as, or_null, reference


def add_to(components: dict[str, Json], games: Mapping[str, AnyRules]) -> None:
    for rules in games.values():
        components |= _components_of(rules)
    options = {game: reference(f"{game}.Options") for game in games}
    for name in ("NewRoomBody", "NewTournamentBody"):
        _by_game(components[name], {game: {"options": or_null(options[game])} for game in games})
    _by_game(
        components["State"],
        {g: {"options": options[g], "view": or_null(reference(f"{g}.View"))} for g in games},
    )
    # These two are for whichever game the room has.
    components["Config"]["properties"] |= {
        "game": or_null({"enum": list(games)}),
        "options": or_null(*options.values()),
    }
    moves = [reference(f"{game}.Move") for game in games]
    components["Move"]["properties"]["move"] = {"anyOf": moves}
    components["Totals"]["additionalProperties"] = {"type": "integer"}


def _by_game(schema: Json, fields: Mapping[str, Json]) -> None:
    schema["properties"]["game"]["enum"] = list(fields)
    schema["oneOf"] = [
        {"properties": {"game": {"const": game}, **own}} for game, own in fields.items()
    ]


def _components_of(rules: AnyRules) -> dict[str, Json]:
    parts = {"Options": rules.options_type, "Move": rules.move_type, "View": _view_type(rules)}
    components: dict[str, Json] = {}
    for part, kind in parts.items():
        components |= describe_as(f"{rules.id}.{part}", kind)
    options, usual = components[f"{rules.id}.Options"], setup.defaults(rules)
    seconds = {"type": "integer", "minimum": 0, "maximum": setup.LONGEST_TURN_SECONDS}
    options["additionalProperties"] = False
    options["properties"] |= {
        "botLevel": {"enum": list(rules.bots), "default": usual["botLevel"]},
        "turnSeconds": {**seconds, "default": usual["turnSeconds"]},
    }
    return components


def _view_type(rules: AnyRules) -> Any:
    """The contract asks for no annotation, so an added game's may be missing or of no use."""
    with suppress(NameError, TypeError):
        if is_typeddict(annotated := get_type_hints(rules.view).get("return")):
            describe_as("View", annotated)
            return annotated
    return dict[str, Any]
