import shutil
from random import Random

import pytest
from msgspec.structs import replace

from actors.journal import StoreError
from actors.room.records import Write
from app.store import data_folder
from app.store.archive import MOVES
from benchmarks.start import Evening
from tests.app.store.samples import NEWEST
from tests.moody_store import moves_of, rows


@pytest.fixture
def store():
    with data_folder.in_memory() as store:
        yield store


@pytest.fixture(scope="module")
def writes():
    """Those of one room: a whole match, and the first shots of another."""
    evening = Evening("TEST", Random(1))
    evening.play(1)
    return evening.writes


def as_stored(store, table):
    """Each value as SQLite spells it, which shows its type too."""
    columns = [name for (name,) in rows(store, "SELECT name FROM pragma_table_info(?)", table)]
    quoted = ", ".join(f'quote("{column}")' for column in columns)
    return sorted(rows(store, f"SELECT {quoted} FROM {table}"))


def test_what_is_read_from_the_sample_is_written_again_to_the_letter(store, tmp_path):
    shutil.copy(NEWEST, tmp_path / "wardroom.db")
    with data_folder.in_folder(tmp_path) as sample:
        for stored in sample.load(None):
            store.commit([Write(room=stored.room, members=stored.members)], [])
            for remark in stored.remarks:
                store.commit([Write(room=stored.room, remark=remark)], [])
        MOVES.write(store.database, MOVES.read(sample.database))
        with sample.tournaments(changing=False) as old, store.tournaments(changing=True) as new:
            for tournament in old.load(None):
                new.save(tournament)
        tables = ("rooms", "members", "remarks", "moves", "tournaments", "entrants", "pairings")
        for table in tables:
            assert as_stored(store, table) == as_stored(sample, table) != []


def test_a_time_is_stored_in_utc_to_the_microsecond_and_read_with_its_zone(store, writes):
    for write in writes:
        store.commit([write], [])
    (ending,) = [write.ending for write in writes if write.ending]
    [(text, seconds_ago)] = rows(
        store,
        "SELECT CAST(ended_at AS TEXT), (julianday() - julianday(ended_at)) * 86400"
        " FROM matches WHERE number = 1",
    )
    assert (len(text), text[10], round(seconds_ago / 600)) == (26, " ", 0)
    read = store.finished_match(ending.match).summary.ended_at
    assert read == text.replace(" ", "T").removesuffix(".000000") + "+00:00"


def test_the_rooms_checked_at_start_are_not_read_again_unless_they_change(tmp_path):
    shutil.copy(NEWEST, tmp_path / "wardroom.db")
    with data_folder.in_folder(tmp_path) as store:
        store.commit([], ["main"])
        assert len(store.load(None)) == 5
    with data_folder.in_folder(tmp_path) as store:
        rows(store, "DELETE FROM rooms")  # behind its back, to tell a reading from none
        assert [len(store.load(None)) for _ in range(2)] == [5, 0]


def in_many_rooms(write, count):
    return [
        Write(room=replace(write.room, code=f"R{n}"), move=replace(write.move, match=f"M{n}"))
        for n in range(count)
    ]


def test_a_batch_too_long_for_one_statement_is_stored_whole(store, writes):
    batch = in_many_rooms(writes[-1], 45)
    store.commit(batch, [])
    assert {one.room.code for one in store.load(None)} == {write.room.code for write in batch}
    assert all(len(moves_of(store, write.move.match)) == 1 for write in batch)


def test_a_batch_that_fails_at_its_end_leaves_nothing_and_quotes_nothing(store, writes):
    batch = in_many_rooms(writes[-1], 45)
    with pytest.raises(StoreError) as failure:
        store.commit([*batch, replace(batch[0], room=writes[-1].room)], [])
    assert not any(word in str(failure.value) for word in ("INSERT", "M0", "waters"))
    assert store.load(None) == rows(store, "SELECT * FROM moves") == []
    store.commit(batch, [])


@pytest.mark.parametrize("move", [7, 0.5, "7", "", True, None, [], {"ход": "'?"}])
def test_a_move_may_be_any_json(store, writes, move):
    write = replace(writes[-1], move=replace(writes[-1].move, move=move))
    store.commit([write], [])
    (stored,) = moves_of(store, write.move.match)
    assert repr(stored.move) == repr(move)


def test_the_database_stops_growing_once_old_matches_are_dropped(writes, monkeypatch):
    monkeypatch.setattr(data_folder, "MATCHES_KEPT_IN_MEMORY", 10)
    first = next(write.begun for write in writes if write.begun)
    moves = [write.move for write in writes if write.move and write.move.match == first.id]
    last = next(write for write in writes if write.ending)
    rng, sizes = Random(1), []
    with data_folder.in_memory() as store:
        for _ in range(100):
            match = f"{rng.getrandbits(48):x}"
            store.commit([Write(room=last.room, begun=replace(first, id=match))], [])
            MOVES.write(store.database, [replace(move, match=match) for move in moves])
            store.commit([Write(room=last.room, ending=replace(last.ending, match=match))], [])
            sizes += store.database.run("PRAGMA page_count")[0]
    assert sizes[-1] < 1.2 * sizes[20]
