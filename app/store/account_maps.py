"""An account's own maps: drawn ones whose author is the account, and which nothing pushes out."""

from collections.abc import Sequence

from actors.refusal import Code, Refusal, RefusedError
from actors.room.model import MemberId
from actors.room.records import MapEntry
from actors.rules import Maps, Rows
from app.accounts.views import OwnMap
from app.maps.library import ACCOUNT_MARK, Card, Library
from app.store.database import Database
from app.store.map_table import SqlMapTable

MOST = 20
"""For one account in one game."""
MOST_LISTED = 100
"""Of all accounts' together, in the list that everyone sees. The others have `number` 0."""


class _OneAuthors(SqlMapTable):
    def __init__(self, database: Database, author: str) -> None:
        super().__init__(database)
        self._author = author

    def entries(self, game: str) -> list[MapEntry]:
        query = "SELECT id, game, name, kind, author FROM maps WHERE author = ? AND game = ?"
        return [MapEntry(*row) for row in self._database.run(query, [self._author, game])]


class OwnMaps:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, account: str) -> list[OwnMap]:
        query = "SELECT id, game, name FROM maps WHERE author = ?"
        maps = [OwnMap(*row) for row in self._database.run(query, [ACCOUNT_MARK + account])]
        return sorted(maps, key=lambda one: (one.game, one.name.casefold()))

    def save(self, account: str, game: str, maps: Maps, typed_name: str, rows: Rows) -> Card:
        author = ACCOUNT_MARK + account
        table = _OneAuthors(self._database, author)
        saved = Library(game, maps, table).draw(author, typed_name, rows)
        if len(table.entries(game)) > MOST:
            raise RefusedError(Refusal(Code.SERVER_BUSY, "too_many_own_maps", {"limit": MOST}))
        self._shorten_list(game)
        return saved

    def adopt(self, account: str, members: Sequence[MemberId]) -> None:
        """The newest, as far as there is room. The rest stay a guest's."""
        author, run = ACCOUNT_MARK + account, self._database.run
        theirs = "SELECT id, game FROM maps WHERE author = ? ORDER BY number DESC"
        for map_id, game in [row for member in members for row in run(theirs, [member])]:
            if len(_OneAuthors(self._database, author).entries(game)) < MOST:
                run("UPDATE maps SET author = ? WHERE id = ?", [author, map_id])
                self._shorten_list(game)

    def remove(self, account: str, map_id: str) -> None:
        own = "DELETE FROM maps WHERE id = ? AND author = ?"
        self._database.run(own, [map_id, ACCOUNT_MARK + account])

    def erase(self, account: str) -> None:
        self._database.run("DELETE FROM maps WHERE author = ?", [ACCOUNT_MARK + account])

    def _shorten_list(self, game: str) -> None:
        listed = SqlMapTable(self._database).entries(game)
        owned = [entry for entry in listed if (entry.author or "").startswith(ACCOUNT_MARK)]
        for entry in owned[MOST_LISTED:]:
            self._database.run("UPDATE maps SET number = 0 WHERE id = ?", [entry.id])
