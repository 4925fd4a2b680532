"""A pairing from its making to its result."""

from random import Random

from msgspec.structs import replace

from actors.room.model import draw_id
from actors.rules import Result
from actors.tournament import clock, pairing, presence, roster, scoring
from actors.tournament.model import EntrantId, Pairing, Tournament

BREATHER = 4.0
"""Between a result and the next pairing, so that people see how it ended."""
MOST_MATCHES = 5000


def may_pair(tournament: Tournament, now: float) -> bool:
    has_time = clock.remaining(tournament, now) > clock.last_call(tournament)
    return has_time and _made(tournament) < MOST_MATCHES


def pair_the_free(tournament: Tournament, now: float, rng: Random) -> Tournament:
    engaged = tournament.engagements
    here = [e.id for e in tournament.ranked if e.id in tournament.presence and not e.resting]
    waits = {who: now - max(tournament.free_from[who], tournament.watched_since) for who in here}
    free = [
        pairing.Candidate(who, tournament.card_of(who), waited)
        for who, waited in waits.items()
        if who not in engaged and waited >= 0
    ]
    others = pairing.Others(
        are_coming=len(free) < len(here),
        play_a_bot=any(None in one.seats for one in tournament.running.values()),
    )
    for seats in pairing.pair(free, others, rng)[: MOST_MATCHES - _made(tournament)]:
        tournament = _put(tournament, Pairing(_made(tournament) + 1, draw_id(rng), seats))
    return tournament


def note_room(tournament: Tournament, number: int, room: str) -> Tournament:
    known = tournament.running.get(number)
    return _put(tournament, replace(known, room=room)) if known else tournament


def quit_match(tournament: Tournament, who: EntrantId) -> Tournament:
    theirs = tournament.engagements.get(who)
    if theirs is None or theirs.quitters or clock.is_up(tournament):
        return tournament
    return _put(tournament, replace(theirs, quitters=(theirs.seats.index(who),)))


def forfeit_the_absent(tournament: Tournament, now: float) -> Tournament:
    """If the opponent is away too, as when the Wi-Fi fails, neither deserves the win."""
    for match in tournament.running.values():
        gone = [who for who in match.entrants if presence.has_walked_away(tournament, who, now)]
        if gone and not match.quitters:
            away = (match.seats.index(w) for w in match.entrants if w not in tournament.presence)
            tournament = _put(tournament, replace(match, quitters=tuple(away)))
    return tournament


def settle(tournament: Tournament, number: int, result: Result | None, now: float) -> Tournament:
    """A second report of one match changes nothing."""
    if number not in tournament.running:
        return tournament
    match = replace(tournament.running[number], is_over=True, result=result)
    played = (*tournament.played, match)
    tournament = replace(
        tournament,
        running={n: other for n, other in tournament.running.items() if n != number},
        played=played,
        cards=scoring.count(played),
        free_from={**tournament.free_from, **dict.fromkeys(match.entrants, now + BREATHER)},
    )
    for who in match.entrants:
        # A phone left on a desk goes on polling, and would hand out a win every few minutes.
        if result and result.reason == "timeout" and match.outcome_for(who) == "loss":
            tournament = roster.put(tournament, replace(tournament.entrants[who], resting=True))
    return tournament


def choose_top(tournament: Tournament) -> Tournament:
    """The TV stays with a match until it ends, unless it is a bot's and people are playing."""
    running = list(tournament.running.values())
    showable = [match for match in running if None not in match.seats] or running
    if any(match.number == tournament.top for match in showable):
        return tournament

    def points(match: Pairing) -> list[int]:
        return sorted((tournament.card_of(who).points for who in match.entrants), reverse=True)

    return replace(tournament, top=max(showable, key=points).number if showable else None)


def _made(tournament: Tournament) -> int:
    return len(tournament.running) + len(tournament.played)


def _put(tournament: Tournament, match: Pairing) -> Tournament:
    return replace(tournament, running={**tournament.running, match.number: match})
