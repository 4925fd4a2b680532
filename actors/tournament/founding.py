"""Choosing what a tournament is played at."""

from collections.abc import Mapping
from typing import Any

from actors.refusal import Code, Refusal
from actors.room import setup
from actors.room.model import House
from actors.tournament.model import Terms

TURN_SECONDS = 30
AWAY_SECONDS = 45
LONGEST_AWAY = 600
LONGEST_MINUTES = 180

_FOR_TWO = {"players": 2}


def check(house: House, wanted: Terms) -> Terms | Refusal:
    """The terms with every option filled in."""
    chosen = setup.choose(house, wanted.game, {**_usual(house, wanted.game), **wanted.options})
    if isinstance(chosen, Refusal):
        return chosen
    if chosen.rules.tick_seconds is not None or chosen.seating.most != 2:
        return Refusal(Code.BAD_REQUEST, "not_for_tournaments")
    return Terms(wanted.game, chosen.listed, wanted.minutes, wanted.away_seconds)


def _usual(house: House, game: str) -> Mapping[str, Any]:
    known = setup.defaults(house.games[game]) if game in house.games else {}
    return {"turnSeconds": TURN_SECONDS, **{k: v for k, v in _FOR_TWO.items() if k in known}}
