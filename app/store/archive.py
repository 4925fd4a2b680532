"""Matches and their moves."""

from collections.abc import Sequence
from typing import Any

import msgspec

from actors.room.records import Ending, FinishedMatch, MatchRecord, MoveRecord, Summary
from app.store.database import Database
from app.store.table import Table, as_json

MATCHES = Table("matches", MatchRecord, json=["options", "lineup", "opening"], extra=["began_at"])
MOVES = Table("moves", MoveRecord, json=["move", "patch"])

SUMMARY = "id, game, options, lineup, result, ended_at"


def finish(database: Database, ending: Ending, kept: int) -> None:
    """Only the newest `kept` finished matches stay."""
    [(number,)] = database.run("SELECT coalesce(max(number), 0) + 1 FROM matches")
    database.run(
        "UPDATE matches SET lineup = ?, result = ?, ended_at = ?, number = ? WHERE id = ?",
        [as_json(ending.lineup), as_json(ending.result), database.now(), number, ending.match],
    )
    for person in {player.id for player in ending.lineup if player and not player.bot}:
        database.run(
            'INSERT INTO contenders ("match", member) VALUES (?, ?)', [ending.match, person]
        )
    for (too_old,) in database.run("SELECT id FROM matches WHERE number <= ?", [number - kept]):
        drop(database, too_old)


def drop(database: Database, match_id: str) -> None:
    database.run('DELETE FROM moves WHERE "match" = ?', [match_id])
    database.run('DELETE FROM contenders WHERE "match" = ?', [match_id])
    database.run("DELETE FROM matches WHERE id = ?", [match_id])


def history(database: Database, member: str, most: int) -> list[Summary]:
    newest_first = (
        f'SELECT {SUMMARY} FROM matches JOIN contenders ON contenders."match" = matches.id'
        " WHERE member = ? ORDER BY number DESC LIMIT ?"
    )
    return [summary(row) for row in database.run(newest_first, [member, most])]


def finished_match(database: Database, match_id: str) -> FinishedMatch | None:
    """A match that is still running holds secrets, so it is not found."""
    query = f"SELECT opening, {SUMMARY} FROM matches WHERE id = ? AND number IS NOT NULL"
    if not (found := database.run(query, [match_id])):
        return None
    [(opening, *row)] = found
    moves = MOVES.read(database, 'WHERE "match" = ? ORDER BY number', match_id)
    return FinishedMatch(summary(row), opening, tuple(moves))


def summary(row: Sequence[Any]) -> Summary:
    fields = dict(zip(Summary.__struct_encode_fields__, row, strict=True))
    return msgspec.convert({**fields, "endedAt": fields["endedAt"].isoformat()}, Summary)
