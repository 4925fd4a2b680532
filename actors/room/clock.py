"""A match's two timers: the turn clock, and a real-time game's tick."""

from msgspec.structs import replace

from actors.room.model import Match, Setup

_TURNS_TO_PREPARE = 4
_MOST_MADE_UP = 0.1
"""Seconds of ticks. Making up for a slow write keeps the pages' clocks in step with the room's."""


def restart(match: Match, setup: Setup, now: float) -> Match:
    """Give whoever is to move their full time."""
    if match.standing.result is not None:
        return stop(match)
    if setup.rules.tick_seconds is not None:
        return replace(match, next_tick=match.next_tick or now + setup.rules.tick_seconds)
    if not setup.turn_seconds:
        return match
    if _awaits_only_remotes(match):
        return replace(match, turn_ends=None, turn_left=None)
    turns = _TURNS_TO_PREPARE if match.standing.preparing else 1
    return replace(match, turn_ends=now + turns * setup.turn_seconds, turn_left=None)


def follow(before: Match, after: Match, setup: Setup, now: float) -> Match:
    """Restart the clock if a new turn has begun. Placing again buys no time."""
    still_preparing = before.standing.preparing and after.standing.preparing
    same_turn = before.ply == after.ply and before.standing.turn == after.standing.turn
    if after.standing.result is None and (still_preparing or same_turn):
        return after
    return restart(after, setup, now)


def schedule_tick(match: Match, setup: Setup, now: float) -> Match:
    """Keep the beat, but after a stall or a pause do not race through the missed ticks."""
    assert match.next_tick is not None
    assert setup.rules.tick_seconds is not None
    on_the_beat = match.next_tick + setup.rules.tick_seconds
    is_far_behind = on_the_beat < now - _MOST_MADE_UP
    next_tick = now + setup.rules.tick_seconds if is_far_behind else on_the_beat
    return replace(match, next_tick=next_tick)


def stop(match: Match) -> Match:
    return replace(match, turn_ends=None, turn_left=None, next_tick=None)


def _awaits_only_remotes(match: Match) -> bool:
    """Passing for such a program would put the two ends out of step. Its link has deadlines."""
    return all((one := match.lineup[seat]) and one.remote for seat in match.standing.to_move)
