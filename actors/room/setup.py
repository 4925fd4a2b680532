"""Choosing a game and its options."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from actors.refusal import Refusal
from actors.room.model import House, Setup
from actors.rules import AnyRules, Map
from actors.shapes import bad_field, conform

LONGEST_TURN_SECONDS = 3600


class _EveryGamesOptions(Struct, frozen=True, rename="camel"):
    bot_level: str
    turn_seconds: Annotated[int, Meta(ge=0, le=LONGEST_TURN_SECONDS)]


def choose(
    house: House, game: str, options: Mapping[str, Any], at_hand: Map | None = None
) -> Setup | Refusal:
    """`game` with `options` laid over its defaults. Its map is a shipped one, or `at_hand`."""
    rules = house.games.get(game)
    if rules is None:
        return bad_field("not_one_of", "game", choices=", ".join(house.games))

    usual = defaults(rules)
    if unknown := [name for name in options if name not in usual]:
        return bad_field("unknown_option", unknown[0], choices=", ".join(usual))

    wanted = {**usual, **options}
    shared = conform(wanted, _EveryGamesOptions)
    if isinstance(shared, Refusal):
        return shared
    if shared.bot_level not in rules.bots:
        return bad_field("not_one_of", "botLevel", choices=", ".join(rules.bots))
    own = conform(wanted, rules.options_type)
    if isinstance(own, Refusal):
        return own
    listed = _list(shared, own)
    field = _map(rules, listed, at_hand)
    if isinstance(field, Refusal):
        return field
    seating = rules.seating(own)
    return Setup(rules, own, seating, shared.bot_level, shared.turn_seconds, listed, field)


def defaults(rules: AnyRules) -> dict[str, Any]:
    return _list(_EveryGamesOptions("normal", rules.turn_seconds), rules.options_type())


def _map(rules: AnyRules, listed: Mapping[str, Any], at_hand: Map | None) -> Map | Refusal | None:
    if rules.maps is None:
        return None
    wanted, shipped = listed["map"], rules.maps.shipped
    if wanted in shipped:
        return shipped[wanted]
    if at_hand is not None and at_hand.id == wanted:
        return at_hand
    return bad_field("unknown_map", "map", choices=", ".join(shipped))


def _list(shared: _EveryGamesOptions, own: Struct) -> dict[str, Any]:
    return {**msgspec.to_builtins(shared), **msgspec.to_builtins(own)}
