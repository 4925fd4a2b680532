"""Elo's rating, for a match of two or more."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import Literal, TypeAlias

from msgspec import Struct

from actors.room.model import Contender
from actors.rules import Result, Seat

Outcome: TypeAlias = Literal["win", "draw", "loss"]

FIRST = 1500
_STAKE = 32
_PLACES: dict[Outcome, int] = {"loss": 0, "draw": 1, "win": 2}


class Rival(Struct, frozen=True):
    account: str
    rating: int
    outcome: Outcome
    unaided: bool = True
    """Otherwise only a loss counts. Were nothing to count, autoplay would be a way out of one."""


def outcome(result: Result, seat: Seat, contender: Contender) -> Outcome:
    if result.winner == seat:
        return "win"
    return "draw" if result.winner is None and not contender.out else "loss"


def changes(rivals: Sequence[Rival]) -> dict[str, int]:
    """By account, for those whom the match rates. They add up to nothing."""
    moved: defaultdict[str, int] = defaultdict(int)
    best_first = sorted(rivals, key=lambda rival: -_PLACES[rival.outcome])
    for better, worse in combinations(best_first, 2):
        is_level = better.outcome == worse.outcome
        if better.outcome == "loss" or not better.unaided or (is_level and not worse.unaided):
            continue
        expected = 1 / (1 + 10 ** ((worse.rating - better.rating) / 400))
        points = round(_STAKE / (len(rivals) - 1) * ((0.5 if is_level else 1) - expected))
        moved[better.account] += points
        moved[worse.account] -= points
    return dict(moved)
