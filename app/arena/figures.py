"""Scores with their intervals, and move times."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil, sqrt
from statistics import NormalDist, fmean
from typing import Self

from msgspec import Struct

from app.arena.match import Outcome, Player

Z = NormalDist().inv_cdf(0.975)


class Share(Struct, frozen=True):
    """With Wilson's 95% interval. Draws vary less than it allows for, so they make it cautious."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, points: Sequence[float]) -> Self:
        """Each point is from 0 to 1."""
        n, mean = len(points), fmean(points)
        middle = (mean + Z**2 / (2 * n)) / (1 + Z**2 / n)
        half = Z * sqrt(mean * (1 - mean) / n + (Z / (2 * n)) ** 2) / (1 + Z**2 / n)
        return cls(mean, max(0.0, min(mean, middle - half)), min(1.0, max(mean, middle + half)))

    def __str__(self) -> str:
        return f"{self.mean:.1%} ({self.low:.1%} to {self.high:.1%})"


class Times(Struct, frozen=True, rename="camel"):
    moves: int
    mean_ms: float
    p99_ms: float
    worst_ms: float

    @classmethod
    def of(cls, seconds: Iterable[float]) -> Self:
        times = sorted(1000 * one for one in seconds)
        if not times:
            return cls(0, 0.0, 0.0, 0.0)
        return cls(len(times), fmean(times), times[ceil(0.99 * len(times)) - 1], times[-1])

    def __str__(self) -> str:
        return f"mean {self.mean_ms:.2f} ms, 99% {self.p99_ms:.2f} ms, worst {self.worst_ms:.2f} ms"


class Record(Struct, frozen=True, rename="camel"):
    """How one player did."""

    name: str
    wins: int
    draws: int
    losses: int
    score: Share
    """A win is one point. A draw shares one among all the players."""
    win_rate: Share
    times: Times
    """Without the first match, if there are more: bots build their tables in it."""
    tallies: Mapping[str, int]
    """The game's own counts, over all the matches."""


def tally(players: Sequence[Player], outcomes: Iterable[Outcome]) -> list[Record]:
    """Takes at least one outcome."""
    played = list(outcomes)
    winners = [outcome.winner for outcome in played]
    timed = played[1:] or played
    counts = [Counter[str]() for _ in players]
    for outcome in played:
        for count, tallies in zip(counts, outcome.tallies, strict=False):
            count.update(tallies)
    draws, shared = winners.count(None), 1 / len(players)
    return [
        Record(
            name=player.name,
            wins=winners.count(index),
            draws=draws,
            losses=len(played) - draws - winners.count(index),
            score=Share.of([shared if winner is None else winner == index for winner in winners]),
            win_rate=Share.of([winner == index for winner in winners]),
            times=Times.of(seconds for outcome in timed for seconds in outcome.seconds[index]),
            tallies=dict(counts[index]),
        )
        for index, player in enumerate(players)
    ]
