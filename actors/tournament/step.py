"""One message's effect on a tournament: a refusal, or a new tournament. Nothing here waits."""

from random import Random
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.room.membership import JOINING_LOCKED
from actors.room.messages import Govern
from actors.room.model import Regime
from actors.tournament import beat, clock, matches, presence, roster
from actors.tournament import messages as m
from actors.tournament.model import Entrant, EntrantId, Phase, Tournament

NOT_AN_ENTRANT = Refusal(Code.UNAUTHORIZED, "not_an_entrant")
_OVER = Refusal(Code.WRONG_PHASE, "tournament_over")


class Change(Struct, frozen=True):
    tournament: Tournament
    sender: EntrantId | None = None


def step(tournament: Tournament, message: m.Message, now: float, rng: Random) -> Change | Refusal:
    outcome = _apply(tournament, message, now, rng)
    if isinstance(outcome, Refusal):
        return outcome
    change = outcome if isinstance(outcome, Change) else Change(outcome)
    after = matches.choose_top(change.tournament)
    # So that a mere look never needs the disk.
    if isinstance(message, m.Beat | m.Finish | m.Ended):
        after = beat.finish_if_due(after, now)
    return replace(change, tournament=after)


def _apply(
    tournament: Tournament, message: m.Message, now: float, rng: Random
) -> Change | Tournament | Refusal:
    match message:
        case m.Enter():
            return _enter(tournament, message, now, rng)
        case m.Visit():
            return _visit(tournament, message, now)
        case m.HangUp(connection):
            return presence.hang_up(tournament, connection, now)
        case m.Rest():
            return _rest(tournament, message, now)
        case m.Start():
            return _start(tournament, now)
        case m.Finish():
            return _finish(tournament, now)
        case m.Rename() | m.Mute() | m.Remove():
            return _rule_on(tournament, message)
        case m.Opened() | m.Ended():
            return _take_report(tournament, message, now)
        case Govern(regime):
            return _govern(tournament, regime, now)
        case m.Beat():
            return beat.ring(tournament, now, rng)
        case m.DiskRefused():
            return beat.make_allowance(tournament, now)
        case _:
            assert_never(message)


def _enter(tournament: Tournament, request: m.Enter, now: float, rng: Random) -> Change | Refusal:
    entrant = roster.entered_by(tournament, request.request_id) or _admit(tournament, request, rng)
    if isinstance(entrant, Refusal):
        return entrant
    return Change(presence.hear(roster.put(tournament, entrant), entrant.id, now), entrant.id)


def _admit(tournament: Tournament, request: m.Enter, rng: Random) -> Entrant | Refusal:
    if clock.is_up(tournament):
        return _OVER
    if tournament.regime.joining_locked:
        return JOINING_LOCKED
    return roster.newcomer(tournament, request, rng)


def _visit(tournament: Tournament, visit: m.Visit, now: float) -> Change | Refusal:
    if visit.token_digest is None:
        return Change(tournament)
    entrant = roster.holder_of(tournament, visit.token_digest)
    if entrant is None:
        return NOT_AN_ENTRANT
    heard = presence.hear(tournament, entrant.id, now)
    if visit.connection is None:
        return Change(heard, entrant.id)
    held = presence.hold(heard, entrant.id, visit.connection, now + visit.seconds)
    return held if isinstance(held, Refusal) else Change(held, entrant.id)


def _rest(tournament: Tournament, request: m.Rest, now: float) -> Change | Refusal:
    entrant = roster.holder_of(tournament, request.token_digest)
    if entrant is None:
        return NOT_AN_ENTRANT
    if tournament.phase is Phase.FINISHED:
        return _OVER
    tournament = presence.hear(tournament, entrant.id, now)
    if request.on:
        tournament = matches.quit_match(tournament, entrant.id)
    elif entrant.resting:
        free_from = max(now, tournament.free_from[entrant.id])
        tournament = replace(tournament, free_from={**tournament.free_from, entrant.id: free_from})
    return Change(roster.put(tournament, replace(entrant, resting=request.on)), entrant.id)


def _start(tournament: Tournament, now: float) -> Tournament | Refusal:
    """Starting again changes nothing, so a request whose answer was lost can be repeated."""
    if tournament.phase is not Phase.GATHERING:
        return _OVER if clock.is_up(tournament) else tournament
    return replace(
        tournament, phase=Phase.RUNNING, counted_at=now, watched_since=now, next_beat=now
    )


def _finish(tournament: Tournament, now: float) -> Tournament | Refusal:
    if tournament.phase is Phase.GATHERING:
        return Refusal(Code.WRONG_PHASE, "tournament_not_started")
    return tournament if clock.is_up(tournament) else clock.call_time(tournament, now)


def _take_report(tournament: Tournament, report: m.Report, now: float) -> Tournament:
    if isinstance(report, m.Opened):
        return matches.note_room(tournament, report.number, report.room)
    return matches.settle(tournament, report.number, report.result, now)


def _govern(tournament: Tournament, regime: Regime, now: float) -> Tournament:
    if regime.serial <= tournament.regime.serial:
        return tournament
    if regime.paused != tournament.regime.paused:
        tournament = replace(clock.count(tournament, now), watched_since=now)
    return replace(tournament, regime=regime)


def _rule_on(tournament: Tournament, ruling: m.Rename | m.Mute | m.Remove) -> Tournament | Refusal:
    entrant = tournament.entrants.get(ruling.id)
    if entrant is None or entrant.is_removed:
        return Refusal(Code.NOT_FOUND, "no_such_entrant")
    match ruling:
        case m.Rename(who, name):
            entrant = replace(entrant, name=roster.distinct_name(tournament, who, name))
        case m.Mute(_, on):
            entrant = replace(entrant, muted=on)
        case m.Remove(who):
            tournament = matches.quit_match(tournament, who)
            entrant = replace(entrant, token_digest=None, muted=True)  # in their last room
    return roster.put(tournament, entrant)
