"""Counts finished matches for accounts, and keeps each account's history.

A match is counted in the transaction that stores its ending, or else in the one that links its
player. The two never overlap, and each happens once.
"""

from collections.abc import Sequence

import msgspec

from actors.room.model import MemberId
from actors.room.records import Summary, Write
from actors.rules import Seat
from app.accounts import elo
from app.accounts.views import PlayedMatch
from app.store import archive
from app.store.account_players import PlayerTable
from app.store.account_standings import StandingTable
from app.store.database import Database
from app.store.table import as_json

HISTORY_KEPT = 1000
PAGE = 50


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._players = PlayerTable(database)
        self._standings = StandingTable(database)

    def follow(self, writes: Sequence[Write]) -> None:
        """Within the transaction that has just stored them. A plain move costs no statement."""
        for write in writes:
            if write.begun:
                self._players.release_signed_out(write.begun)
                self._players.note_guests(write.begun.lineup)
            if write.ending is None:
                if write.begun or any(m.autoplay and m.kind == "person" for m in write.members):
                    self._players.note_autoplay(write.room)
            else:
                self._players.note_guests(write.ending.lineup)
                self._players.forget_old_guests()
                for number, match in self._finished("WHERE id = ?", write.ending.match):
                    self._settle(number, match)

    def adopt(self, account: str, members: Sequence[MemberId]) -> None:
        """What they finished as guests counts for totals, and is not rated.

        A match older than all of a full history is left out: it may have been counted already.
        """
        theirs = (
            'JOIN contenders ON contenders."match" = matches.id WHERE member = ? AND number >= ?'
        )
        oldest = self._oldest_if_full(account)
        for member in members:
            for number, match in self._finished(theirs, member, oldest):
                seat = [one and one.id for one in match.lineup].index(member)
                self._enter(account, number, match, seat, None)

    def history(self, account: str, before: int) -> tuple[list[PlayedMatch], int | None]:
        """A page, newest first, and the `before` of the next if there is one."""
        rows = self._database.run(
            "SELECT mine.number, summary, seat, rating_change, matches.id"
            " FROM account_matches AS mine LEFT JOIN matches ON matches.number = mine.number"
            " WHERE account = ? AND mine.number < ? ORDER BY mine.number DESC LIMIT ?",
            [account, before, PAGE + 1],
        )
        page = []
        for _, summary, seat, change, still_kept in rows[:PAGE]:
            match = msgspec.convert(summary, Summary)
            page.append(
                PlayedMatch(
                    **msgspec.structs.asdict(match),
                    seat=seat,
                    outcome=_outcome(match, seat),
                    rating_change=change,
                    replay=still_kept is not None,
                )
            )
        return page, rows[PAGE - 1][0] if len(rows) > PAGE else None

    def erase(self, account: str) -> None:
        self._database.run("DELETE FROM account_matches WHERE account = ?", [account])

    def _settle(self, number: int, match: Summary) -> None:
        seated: list[tuple[Seat, elo.Rival]] = []
        for seat, contender in enumerate(match.lineup):
            link = self._players.link_of(contender.id) if contender and not contender.bot else None
            if link and link.session:
                rating = self._standings.rating(link.account, match.game)
                outcome, unaided = _outcome(match, seat), link.aided_in != match.id
                seated.append((seat, elo.Rival(link.account, rating, outcome, unaided)))
        accounts = [rival.account for _, rival in seated]
        changes = elo.changes([rival for _, rival in seated if accounts.count(rival.account) == 1])
        for seat, rival in seated:
            self._enter(rival.account, number, match, seat, changes.get(rival.account))

    def _enter(
        self, account: str, number: int, match: Summary, seat: Seat, change: int | None
    ) -> None:
        """Once, even if the account held two of its seats."""
        run = self._database.run
        if run("SELECT 1 FROM account_matches WHERE account = ? AND number = ?", [account, number]):
            return
        self._standings.count(account, match.game, _outcome(match, seat), change)
        run(
            "INSERT INTO account_matches (account, number, summary, seat, rating_change)"
            " VALUES (?, ?, ?, ?, ?)",
            [account, number, as_json(match), seat, change],
        )
        if oldest := self._oldest_if_full(account):
            run("DELETE FROM account_matches WHERE account = ? AND number < ?", [account, oldest])

    def _oldest_if_full(self, account: str) -> int:
        """The number of the oldest match that the history has room for, or else 0."""
        rows = self._database.run(
            "SELECT number FROM account_matches WHERE account = ?"
            " ORDER BY number DESC LIMIT 1 OFFSET ?",
            [account, HISTORY_KEPT - 1],
        )
        return int(rows[0][0]) if rows else 0

    def _finished(self, clauses: str, *parameters: object) -> list[tuple[int, Summary]]:
        query = f"SELECT number, {archive.SUMMARY} FROM matches {clauses}"
        return [(row[0], archive.summary(row[1:])) for row in self._database.run(query, parameters)]


def _outcome(match: Summary, seat: Seat) -> elo.Outcome:
    contender = match.lineup[seat]
    assert contender is not None
    return elo.outcome(match.result, seat, contender)
