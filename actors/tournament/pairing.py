"""Who plays whom next: close in points, seldom met before, and never twice running if avoidable."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from random import Random
from typing import TypeAlias

from msgspec import Struct

from actors.tournament.model import Card, EntrantId

Seats: TypeAlias = tuple[EntrantId | None, EntrantId | None]

BOT_AFTER = 8.0
REPEAT_AFTER = 20.0
"""How long two who have just played each other wait for someone else."""
LONGEST_WAIT = 45.0
"""For the sake of taking turns with the bot."""

# In points of difference.
_EACH_MEETING = 5
_LAST_OPPONENT = 1_000
_EACH_OTHERS_LAST = 1_000_000


class Candidate(Struct, frozen=True):
    id: EntrantId
    card: Card
    waited: float

    def has_just_met(self, opponent: EntrantId | None) -> bool:
        return self.card.met[-1:] == (opponent,)


class Others(Struct, frozen=True):
    """Those who are not free now, but will be."""

    are_coming: bool = False
    play_a_bot: bool = False


_Pair: TypeAlias = tuple[Candidate, Candidate]


def pair(free: Sequence[Candidate], others: Others, rng: Random) -> list[Seats]:
    """Whoever is left out waits, and is offered again."""
    pool = rng.sample(free, len(free))
    if len(pool) == 1:
        return [_seat(pool[0], None, rng)] if _gets_a_bot(pool[0], others) else []
    if len(pool) % 2:
        pool.remove(_odd_one_out(pool))
    if len(pool) == 2 and _is_repeat(*pool) and not _may_repeat(pool, others):
        return []
    return [_seat(one, other, rng) for one, other in _match_up(pool)]


def _gets_a_bot(alone: Candidate, others: Others) -> bool:
    """Bot after bot would keep one person out of step with the rest, and so always the odd one."""
    if not others.are_coming or not alone.has_just_met(None):
        return alone.waited >= BOT_AFTER
    return alone.waited >= LONGEST_WAIT and alone.card.met[-2:] != (None, None)


def _may_repeat(both: Sequence[Candidate], others: Others) -> bool:
    patience = LONGEST_WAIT if others.play_a_bot else REPEAT_AFTER
    return not others.are_coming or min(one.waited for one in both) >= patience


def _odd_one_out(pool: Sequence[Candidate]) -> Candidate:
    """Not one who has just had a bot; then whoever has had the fewest, and the shortest wait."""

    def claim_to_play(one: Candidate) -> tuple[bool, bool, int, float]:
        rest = [other for other in pool if other is not one]
        leaves_a_repeat = len(rest) == 2 and _is_repeat(*rest)
        return leaves_a_repeat, one.has_just_met(None), one.card.met.count(None), one.waited

    return min(pool, key=claim_to_play)


def _match_up(pool: Sequence[Candidate]) -> list[_Pair]:
    """Neighbours by points, who then trade opponents for as long as that helps."""
    ordered = sorted(pool, key=lambda one: -one.card.points)
    cost: Callable[[int, int], int] = cache(lambda a, b: _cost(ordered[a], ordered[b]))
    pairs = [(place, place + 1) for place in range(0, len(ordered), 2)]
    has_improved = True
    while has_improved:
        has_improved = False
        for i, j in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = pairs[i], pairs[j]
            ways = [((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))]
            best = min(ways, key=lambda way: cost(*way[0]) + cost(*way[1]))
            has_improved |= best is not ways[0]
            pairs[i], pairs[j] = best
    return [(ordered[a], ordered[b]) for a, b in pairs]


def _cost(one: Candidate, other: Candidate) -> int:
    if _is_repeat(one, other):
        return _EACH_OTHERS_LAST
    is_fresh_in_mind = one.has_just_met(other.id) or other.has_just_met(one.id)
    meetings = one.card.met.count(other.id)
    gap = abs(one.card.points - other.card.points)
    return gap + meetings * _EACH_MEETING + is_fresh_in_mind * _LAST_OPPONENT


def _is_repeat(one: Candidate, other: Candidate) -> bool:
    return one.has_just_met(other.id) and other.has_just_met(one.id)


def _seat(one: Candidate, other: Candidate | None, rng: Random) -> Seats:
    """The first seat goes to whoever has had it less."""
    other_id, other_firsts = (other.id, other.card.first_moves) if other else (None, 0)
    lead = one.card.first_moves - other_firsts or rng.choice((-1, 1))
    return (one.id, other_id) if lead < 0 else (other_id, one.id)
