"""The tournament's time. It is counted while it runs, so a pause or downtime uses none."""

from msgspec.structs import replace

from actors.tournament.model import Phase, Tournament

_LAST_CALL = 30.0
_LAST_CALL_SHARE = 1 / 6


def length(tournament: Tournament) -> float:
    return tournament.terms.minutes * 60.0


def is_ticking(tournament: Tournament) -> bool:
    is_on = tournament.phase is Phase.RUNNING and not is_up(tournament)
    return is_on and not tournament.regime.paused


def is_up(tournament: Tournament) -> bool:
    """True only once it has been stored, so that a restart never takes it back."""
    return tournament.elapsed >= length(tournament)


def remaining(tournament: Tournament, now: float) -> float:
    uncounted = now - tournament.counted_at if is_ticking(tournament) else 0.0
    return max(0.0, length(tournament) - tournament.elapsed - uncounted)


def count(tournament: Tournament, now: float) -> Tournament:
    if is_up(tournament):
        return tournament
    elapsed = length(tournament) - remaining(tournament, now)
    return replace(tournament, elapsed=elapsed, counted_at=now)


def call_time(tournament: Tournament, now: float) -> Tournament:
    return replace(tournament, elapsed=length(tournament), counted_at=now)


def last_call(tournament: Tournament) -> float:
    """With no more seconds left than this, nobody is paired."""
    return min(_LAST_CALL, length(tournament) * _LAST_CALL_SHARE)
