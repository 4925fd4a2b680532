"""The real store, with the failures that a test asks for."""

from contextlib import contextmanager, nullcontext

from actors.journal import StoreError
from app.store.archive import MOVES


class MoodyStore:
    """`mood` is `full` until changed back; `crash before` and `crash after` last one commit."""

    blocks = False

    def __init__(self, real):
        self.real = real
        self.load, self.history, self.finished_match = real.load, real.history, real.finished_match
        self.admin = real.admin
        self.mood = None
        self.batches = []

    @contextmanager
    def tournaments(self, *, changing):
        moods = self._moods() if changing else nullcontext()
        with moods, self.real.tournaments(changing=changing) as table:
            yield table

    def commit(self, writes, erased):
        with self._moods():
            self.real.commit(writes, erased)
            self.batches.append(len(writes))

    @contextmanager
    def _moods(self):
        mood = self.mood
        if mood == "full":
            raise StoreError("The disk is full.")
        self.mood = None
        if mood == "crash before":
            raise RuntimeError(mood)
        yield
        if mood == "crash after":
            raise RuntimeError(mood)


def rows(store, statement, *parameters):
    with store.database.transaction():
        return store.database.run(statement, parameters)


def moves_of(store, match_id):
    with store.database.transaction():
        return MOVES.read(store.database, 'WHERE "match" = ? ORDER BY number', match_id)
