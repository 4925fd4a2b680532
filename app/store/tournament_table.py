"""The journal's `TournamentTable`, within one transaction."""

from contextlib import suppress

from actors.tournament.model import Entrant, Pairing
from actors.tournament.records import Rows, TournamentRecord
from app.store.database import UNREADABLE, Database
from app.store.table import Table

_KEY = ["tournament", "number"]
_TOURNAMENTS = Table("tournaments", TournamentRecord, json=["options"], key=["code"])
_ENTRANTS = Table("entrants", Entrant, extra=["tournament"], key=_KEY)
_PAIRINGS = Table(
    "pairings", Pairing, json=["seats", "quitters", "result"], extra=["tournament"], key=_KEY
)


class SqlTournamentTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def codes(self) -> list[str]:
        oldest_first = "SELECT code FROM tournaments ORDER BY number"
        return [code for (code,) in self._database.run(oldest_first)]

    def load(self, code: str | None) -> list[Rows]:
        found = []
        for wanted in [one for one in self.codes() if code in (None, one)]:
            with suppress(*UNREADABLE):
                found.append(self._load(wanted))
        return found

    def save(self, rows: Rows) -> None:
        _TOURNAMENTS.write(self._database, [rows.tournament])
        _ENTRANTS.write(self._database, rows.entrants, rows.tournament.code)
        _PAIRINGS.write(self._database, rows.pairings, rows.tournament.code)

    def drop(self, code: str) -> None:
        self._database.run("DELETE FROM pairings WHERE tournament = ?", [code])
        self._database.run("DELETE FROM entrants WHERE tournament = ?", [code])
        self._database.run("DELETE FROM tournaments WHERE code = ?", [code])

    def _load(self, code: str) -> Rows:
        its_own = "WHERE tournament = ? ORDER BY number"
        return Rows(
            _TOURNAMENTS.read(self._database, "WHERE code = ?", code)[0],
            tuple(_ENTRANTS.read(self._database, its_own, code)),
            tuple(_PAIRINGS.read(self._database, its_own, code)),
        )
