"""A tournament as it is stored. Points are not: they are counted from the pairings."""

from collections.abc import Mapping
from typing import Any, Protocol

from msgspec import Struct
from msgspec.structs import replace

from actors.refusal import Refusal
from actors.room.model import House, Regime
from actors.tournament import clock, founding, matches, scoring
from actors.tournament.model import Entrant, Pairing, Phase, Terms, Tournament

VERSIONS_RESERVED = 1000
"""By each write, for the changes that are not stored."""


class TournamentRecord(Struct, frozen=True):
    code: str
    number: int
    game: str
    options: Mapping[str, Any]
    minutes: int
    away_seconds: int
    request_digest: str
    phase: Phase
    elapsed: float
    next_version: int
    """No version from this one up has been used."""


class Rows(Struct, frozen=True):
    """All of a tournament when it is read, and what has changed when it is written."""

    tournament: TournamentRecord
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()


class TournamentTable(Protocol):
    """The stored tournaments, within one transaction."""

    def load(self, code: str | None) -> list[Rows]:
        """That one if it is there, or all, oldest first. Any that cannot be read is left out."""

    def codes(self) -> list[str]: ...

    def save(self, rows: Rows) -> None: ...

    def drop(self, code: str) -> None: ...


def record(tournament: Tournament) -> TournamentRecord:
    return TournamentRecord(
        code=tournament.code,
        number=tournament.number,
        game=tournament.terms.game,
        options=tournament.terms.options,
        minutes=tournament.terms.minutes,
        away_seconds=tournament.terms.away_seconds,
        request_digest=tournament.request_digest,
        phase=tournament.phase,
        elapsed=tournament.elapsed,
        next_version=tournament.version + VERSIONS_RESERVED,
    )


def changes(before: Tournament, after: Tournament) -> Rows | None:
    """`None` if nothing has changed that must be stored."""
    entrants = tuple(e for e in after.entrants.values() if e != before.entrants.get(e.id))
    running = (p for p in after.running.values() if p != before.running.get(p.number))
    pairings = (*running, *after.played[len(before.played) :])
    if entrants or pairings or (after.phase, after.elapsed) != (before.phase, before.elapsed):
        return Rows(record(after), entrants, pairings)
    return None


def restore(rows: Rows, house: House, regime: Regime, now: float) -> Tournament:
    """Nobody is here until they ask again, and everybody has their full time to do so."""
    stored = rows.tournament
    played = tuple(pairing for pairing in rows.pairings if pairing.is_over)
    tournament = Tournament(
        code=stored.code,
        number=stored.number,
        terms=Terms(stored.game, stored.options, stored.minutes, stored.away_seconds),
        request_digest=stored.request_digest,
        phase=stored.phase,
        elapsed=stored.elapsed,
        entrants={entrant.id: entrant for entrant in rows.entrants},
        running={pairing.number: pairing for pairing in rows.pairings if not pairing.is_over},
        played=played,
        version=stored.next_version,
        cards=scoring.count(played),
        regime=regime,
    )
    if isinstance(founding.check(house, tournament.terms), Refusal):  # its game has gone
        tournament = replace(clock.call_time(tournament, now), phase=Phase.FINISHED)
    return matches.choose_top(replace(tournament, counted_at=now, watched_since=now, next_beat=now))
