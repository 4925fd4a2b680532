"""A room on the workbench that also writes to the real store."""

from msgspec.structs import replace

from actors import patch
from actors.room import clock, recovery, writes
from tests.actors.room.bench import Bench
from tests.moody_store import moves_of, rows


class StoredBench(Bench):
    """Writes as the engine does, and compares the stored room with its own after each write."""

    def __init__(self, store, *arguments, **options):
        super().__init__(*arguments, **options)
        self.store = store

    def adopt(self, change):
        before = self.room
        super().adopt(change)
        if writes.must_be_stored(before, self.room):
            self.store.commit([writes.write(before, self.room, change.match)], [])
            (stored,) = self.store.load("TEST")
            restored = recovery.restore(self.room.house, stored, self.now)
            assert lasting(restored) == lasting(self.room)
            assert list(restored.members) == list(self.room.members)
            assert restored.version > self.room.version

    def restart(self):
        (stored,) = self.store.load("TEST")
        self.room = recovery.restore(self.room.house, stored, self.now)

    def replay(self, match_id):
        [(opening,)] = rows(self.store, "SELECT opening FROM matches WHERE id = ?", match_id)
        document = {"state": opening}
        for move in moves_of(self.store, match_id):
            patch.apply(document, move.patch)
        return document["state"]


def lasting(room):
    match = room.match and replace(clock.stop(room.match), state=None, views=None, latest=None)
    room = replace(room, empty_since=None, break_ends=None, closed_at=None, last_winner=None)
    return replace(room, version=0, presence={}, regime=None, match=match)
