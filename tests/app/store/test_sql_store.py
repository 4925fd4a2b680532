import shutil
from datetime import UTC, datetime
from random import Random

import pytest
from msgspec.structs import replace

from actors.journal import StoreError
from actors.room.model import Regime
from actors.room.records import MapRecord, RemarkRecord, Write
from app.store import data_folder
from app.store.archive import MOVES
from tests.app.store.samples import NEWEST
from tests.moody_store import moves_of, rows

ODD_TEXTS = ["a\0b", "\uffff", "\uffff0\0\uffff1", "\\x41 %s $1 ? '", "🦔", " ", ""]
ODD_JSON = {"я": ODD_TEXTS, "b": [1.0, 1, 1e22, -0.0, 0.1 + 0.2, 2**63 + 1], "aa": {}, "a": []}


@pytest.fixture
def store(any_store):
    return any_store


@pytest.fixture
def sqlite():
    with data_folder.in_memory() as store:
        yield store


def as_stored(store, table):
    """Each value as SQLite spells it, which shows its type too."""
    columns = [name for (name,) in rows(store, "SELECT name FROM pragma_table_info(?)", table)]
    quoted = ", ".join(f'quote("{column}")' for column in columns)
    return sorted(rows(store, f"SELECT {quoted} FROM {table}"))


def pour(source, target):
    for stored in source.load(None):
        target.commit([Write(room=stored.room, members=stored.members)], [])
        for remark in stored.remarks:
            target.commit([Write(room=stored.room, remark=remark)], [])
    MOVES.write(target.database, MOVES.read(source.database))
    with source.tournaments(changing=False) as old, target.tournaments(changing=True) as new:
        for tournament in old.load(None):
            new.save(tournament)


def test_what_is_read_from_the_sample_is_written_again_to_the_letter(store, sqlite, tmp_path):
    shutil.copy(NEWEST, tmp_path / "wardroom.db")
    with data_folder.in_folder(tmp_path) as sample:
        pour(sample, store)
        pour(store, sqlite)
        tables = ("rooms", "members", "remarks", "moves", "tournaments", "entrants", "pairings")
        for table in tables:
            assert as_stored(sqlite, table) == as_stored(sample, table) != []


def test_an_erased_room_and_a_dropped_tournament_leave_nothing(store, tmp_path):
    shutil.copy(NEWEST, tmp_path / "wardroom.db")
    with data_folder.in_folder(tmp_path) as sample:
        pour(sample, store)
    store.commit([], [one.room.code for one in store.load(None)])
    with store.tournaments(changing=True) as table:
        for code in table.codes():
            table.drop(code)
    for name in ("rooms", "tournaments", "entrants", "pairings"):
        assert rows(store, f"SELECT * FROM {name}") == []


def test_a_finished_match_is_in_the_history_with_its_time_in_utc(store, writes):
    before = datetime.now(UTC)
    for write in writes:
        store.commit([write], [])
    (ending,) = [write.ending for write in writes if write.ending]
    finished = store.finished_match(ending.match)
    assert store.history(ending.lineup[0].id) == [finished.summary]
    assert [move.number for move in finished.moves] == [
        write.move.number for write in writes if write.move and write.move.match == ending.match
    ]
    assert finished.summary.ended_at.endswith("+00:00")
    assert before <= datetime.fromisoformat(finished.summary.ended_at) <= datetime.now(UTC)


def test_sqlite_stores_a_time_in_utc_to_the_microsecond(sqlite, writes):
    for write in writes:
        sqlite.commit([write], [])
    (ending,) = [write.ending for write in writes if write.ending]
    [(text, seconds_ago)] = rows(
        sqlite,
        "SELECT CAST(ended_at AS TEXT), (julianday() - julianday(ended_at)) * 86400"
        " FROM matches WHERE number = 1",
    )
    assert (len(text), text[10], round(seconds_ago / 600)) == (26, " ", 0)
    read = sqlite.finished_match(ending.match).summary.ended_at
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


@pytest.mark.parametrize("move", [ODD_JSON, 7, 0.5, "7", "", True, None])
def test_a_move_may_be_any_json(store, writes, move):
    write = replace(writes[-1], move=replace(writes[-1].move, move=move))
    store.commit([write], [])
    (stored,) = moves_of(store, write.move.match)
    assert repr(stored.move) == repr(move)


def test_any_text_comes_back_as_it_was(store, writes):
    room = writes[0].room
    for number, text in enumerate(ODD_TEXTS):
        store.commit(
            [Write(room=room, remark=RemarkRecord(room.code, number, "m", text, text))], []
        )
    assert [(one.name, one.text) for one in store.load(room.code)[0].remarks] == [
        (text, text) for text in ODD_TEXTS
    ]


def test_a_key_with_a_nul_finds_nothing(store, writes):
    store.commit(writes[:1], [])
    assert store.load("TEST") != store.load("TEST\0") == store.history("\0") == []
    assert store.finished_match("\0") is None


def test_the_later_of_two_rows_with_one_key_stands(store, writes):
    member = next(member for write in writes for member in write.members)
    twice = (replace(member, name="Я"), replace(member, name="Аня"))
    store.commit([Write(room=writes[0].room, members=twice)], [])
    assert store.load(None)[0].members == twice[1:]


def test_maps_are_listed_newest_first_whatever_their_names(store):
    with store.maps(changing=True) as table:
        for name in ("b", "Я", "a", "b"):
            table.put(MapRecord(name, "tanks", name, "drawn", None, ("..", "##")))
        table.rename("a", "c")
    with store.maps(changing=False) as table:
        assert [entry.name for entry in table.entries("tanks")] == ["b", "c", "Я"]
        assert table.get("Я").rows == ("..", "##")


def test_the_regime_and_the_keys_are_kept(store):
    with store.admin(changing=True) as table:
        table.set_regime(regime := Regime(serial=2**40, paused=True))
        for digest in "bca":
            table.add_key("token", digest)
        table.drop_keys(["c"])
    with store.admin(changing=False) as table:
        assert (table.regime(), table.keys("token")) == (regime, ["a", "b"])


def test_a_transaction_that_raises_leaves_nothing(store):
    def change_and_raise():
        with store.admin(changing=True) as table:
            table.add_key("token", "a")
            raise LookupError(table.keys("token"))

    with pytest.raises(LookupError, match="'a'"):
        change_and_raise()
    assert rows(store, "SELECT * FROM admin_keys") == []


def test_a_row_that_does_not_fit_its_record_is_a_store_error(store, writes):
    store.commit(writes[:1], [])
    rows(store, "UPDATE rooms SET seats = ?", "7")
    with pytest.raises(StoreError):
        store.load(None)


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
