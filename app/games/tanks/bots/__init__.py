"""The bots, by level."""

from collections.abc import Mapping
from random import Random
from typing import Any

from actors.rules import Bot, Seat
from app.games.tanks.grid import STEPS


def _wander(view: Any, seat: Seat, rng: Random) -> Mapping[str, Any] | None:
    return {"drive": rng.choice(list(STEPS)), "fire": True} if rng.random() < 0.1 else None


LEVELS: Mapping[str, Bot] = dict.fromkeys(("easy", "normal", "hard"), _wander)
