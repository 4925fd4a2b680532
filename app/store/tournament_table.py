"""The journal's `TournamentTable`, within one transaction."""

from contextlib import suppress

import msgspec
from sqlalchemy import Connection, Executable, Table, select

from actors.tournament.model import Entrant, Pairing
from actors.tournament.records import Rows, TournamentRecord
from app.store.rows import as_rows, read, run, upsert
from app.store.schema import entrants, pairings, tournaments

_SAVE_TOURNAMENT = upsert(tournaments)
_SAVE_ENTRANT = upsert(entrants)
_SAVE_PAIRING = upsert(pairings)


class SqlTournamentTable:
    def __init__(self, database: Connection) -> None:
        self._database = database

    def codes(self) -> list[str]:
        oldest_first = select(tournaments.c.code).order_by(tournaments.c.number)
        return list(self._database.scalars(oldest_first))

    def load(self, code: str | None) -> list[Rows]:
        found = []
        for wanted in [one for one in self.codes() if code in (None, one)]:
            with suppress(msgspec.DecodeError):
                found.append(self._load(wanted))
        return found

    def save(self, rows: Rows) -> None:
        code = rows.tournament.code
        run(self._database, _SAVE_TOURNAMENT, as_rows([rows.tournament]))
        run(self._database, _SAVE_ENTRANT, as_rows(rows.entrants, tournament=code))
        run(self._database, _SAVE_PAIRING, as_rows(rows.pairings, tournament=code))

    def drop(self, code: str) -> None:
        for column in (pairings.c.tournament, entrants.c.tournament, tournaments.c.code):
            self._database.execute(column.table.delete().where(column == code))

    def _load(self, code: str) -> Rows:
        def its(table: Table) -> Executable:
            return select(table).where(table.c.tournament == code).order_by(table.c.number)

        itself = select(tournaments).where(tournaments.c.code == code)
        return Rows(
            read(self._database, itself, TournamentRecord)[0],
            tuple(read(self._database, its(entrants), Entrant)),
            tuple(read(self._database, its(pairings), Pairing)),
        )
