"""Each account's totals and rating in each game."""

from app.accounts import elo
from app.accounts.views import GameTotals, Leader
from app.store.database import Database

RATED_TO_BE_LISTED = 3
MOST_LEADERS = 100


class StandingTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def rating(self, account: str, game: str) -> int:
        query = "SELECT rating FROM account_standings WHERE account = ? AND game = ?"
        rows = self._database.run(query, [account, game])
        return int(rows[0][0]) if rows else elo.FIRST

    def count(self, account: str, game: str, outcome: elo.Outcome, change: int | None) -> None:
        self._database.run(
            "INSERT INTO account_standings (account, game, wins, draws, losses, rating, rated)"
            " VALUES (?, ?, 0, 0, 0, ?, 0) ON CONFLICT DO NOTHING",
            [account, game, elo.FIRST],
        )
        tally = {"win": "wins", "draw": "draws", "loss": "losses"}[outcome]
        self._database.run(
            f"UPDATE account_standings SET {tally} = {tally} + 1, rating = rating + ?,"
            " rated = rated + ? WHERE account = ? AND game = ?",
            [change or 0, int(change is not None), account, game],
        )

    def of(self, account: str) -> list[GameTotals]:
        """The most played game first."""
        rows = self._database.run(
            "SELECT game, wins + draws + losses AS played, wins, draws, losses, rating, rated"
            " FROM account_standings WHERE account = ? ORDER BY played DESC, game",
            [account],
        )
        return [
            GameTotals(
                game=game,
                played=played,
                wins=wins,
                draws=draws,
                losses=losses,
                rating=rating if rated else None,
                rated=rated,
                rank=self._rank(game, rating) if rated >= RATED_TO_BE_LISTED else None,
            )
            for game, played, wins, draws, losses, rating, rated in rows
        ]

    def leaders(self, game: str) -> list[Leader]:
        """Equal ratings share a rank."""
        rows = self._database.run(
            "SELECT id, name, rating, rated, wins + draws + losses, wins, draws, losses"
            " FROM account_standings JOIN accounts ON id = account WHERE game = ? AND rated >= ?"
            " ORDER BY rating DESC, rated DESC, created_at LIMIT ?",
            [game, RATED_TO_BE_LISTED, MOST_LEADERS],
        )
        ratings = [row[2] for row in rows]
        return [Leader(ratings.index(row[2]) + 1, *row) for row in rows]

    def erase(self, account: str) -> None:
        self._database.run("DELETE FROM account_standings WHERE account = ?", [account])

    def _rank(self, game: str, rating: int) -> int:
        [(ahead,)] = self._database.run(
            "SELECT count(*) FROM account_standings WHERE game = ? AND rating > ? AND rated >= ?",
            [game, rating, RATED_TO_BE_LISTED],
        )
        return int(ahead) + 1
