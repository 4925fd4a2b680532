"""Who is here: an entrant with an open poll, or one who asked a moment ago."""

from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.tournament.model import EntrantId, Presence, Tournament

HERE_AFTER_REQUEST = 10.0
MOST_POLLS = 32


def hear(tournament: Tournament, who: EntrantId, now: float) -> Tournament:
    known = tournament.presence.get(who)
    polls = {c: end for c, end in known.polls.items() if end > now} if known else {}
    tournament = _note(tournament, who, Presence(now, polls))
    if known is not None:
        return tournament
    free_from = max(now, tournament.free_from.get(who, now))
    return replace(tournament, free_from={**tournament.free_from, who: free_from})


def hold(
    tournament: Tournament, who: EntrantId, connection: int, end: float
) -> Tournament | Refusal:
    """For one who has just been heard."""
    known = tournament.presence[who]
    if len(known.polls) >= MOST_POLLS:
        return Refusal(Code.SERVER_BUSY, "too_many_tabs")
    return _note(tournament, who, replace(known, polls={**known.polls, connection: end}))


def hang_up(tournament: Tournament, connection: int, now: float) -> Tournament:
    for who, known in tournament.presence.items():
        if connection in known.polls:
            others = {c: end for c, end in known.polls.items() if c != connection}
            return _note(tournament, who, Presence(now, others))
    return tournament


def fade(tournament: Tournament, now: float) -> Tournament:
    limit = now - min(HERE_AFTER_REQUEST, tournament.terms.away_seconds)
    gone = {who: known.until for who, known in tournament.presence.items() if known.until <= limit}
    here = {who: known for who, known in tournament.presence.items() if who not in gone}
    return replace(tournament, presence=here, last_heard={**tournament.last_heard, **gone})


def has_walked_away(tournament: Tournament, who: EntrantId, now: float) -> bool:
    if who in tournament.presence:
        return False
    silent_since = max(tournament.last_heard.get(who, 0.0), tournament.watched_since)
    return now - silent_since >= tournament.terms.away_seconds


def _note(tournament: Tournament, who: EntrantId, known: Presence) -> Tournament:
    return replace(tournament, presence={**tournament.presence, who: known})
