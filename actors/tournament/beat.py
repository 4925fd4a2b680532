"""What happens to a tournament by the mere passing of time. It is looked at once a second."""

from math import inf
from random import Random

from msgspec.structs import replace

from actors.tournament import clock, matches, presence
from actors.tournament.model import Phase, Tournament

EVERY = 1.0
COUNT_EVERY = 5.0
"""The time used is stored this often, so a kill gives back no more than this."""
LONGEST_CLOSING = 10.0
"""After the deadline. A room that takes longer has its result added to the final standings."""


def next_at(tournament: Tournament) -> float:
    is_gathering = tournament.phase is Phase.GATHERING and tournament.presence
    return tournament.next_beat if tournament.phase is Phase.RUNNING or is_gathering else inf


def ring(tournament: Tournament, now: float, rng: Random) -> Tournament:
    tournament = _look_around(tournament, now)
    if not clock.is_ticking(tournament):
        return tournament
    if not clock.remaining(tournament, now):
        return clock.call_time(tournament, now)
    if now - tournament.counted_at >= COUNT_EVERY:
        tournament = clock.count(tournament, now)
    tournament = matches.forfeit_the_absent(tournament, now)
    if matches.may_pair(tournament, now):
        tournament = matches.pair_the_free(tournament, now, rng)
    return tournament


def make_allowance(tournament: Tournament, now: float) -> Tournament:
    """While nothing can be stored, the clock goes back to what was, and nobody forfeits."""
    return replace(_look_around(tournament, now), counted_at=now, watched_since=now)


def finish_if_due(tournament: Tournament, now: float) -> Tournament:
    if tournament.phase is Phase.FINISHED or not clock.is_up(tournament):
        return tournament
    is_due = not tournament.running or now - tournament.counted_at >= LONGEST_CLOSING
    return replace(tournament, phase=Phase.FINISHED) if is_due else tournament


def _look_around(tournament: Tournament, now: float) -> Tournament:
    return replace(presence.fade(tournament, now), next_beat=now + EVERY)
