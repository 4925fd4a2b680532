"""The fence by itself: two stores on one PostgreSQL, and no Redis."""

from contextlib import ExitStack, suppress
from random import Random

import pytest
from msgspec.structs import replace

from actors.journal import NOT_STORED, StoreError
from actors.refusal import Code
from actors.room import founding, setup, writes
from actors.room.model import House
from actors.tournament.model import Terms, Tournament
from actors.tournament.records import Rows, record
from app.games import GAMES
from app.store import database_url
from app.store.database import OutcomeUnknownError
from app.store.fence import FencedError, FencedStore
from app.store.fence_holders import TOURNAMENTS, Claim
from app.store.postgres import opening
from app.store.postgres.session import Timeouts

HOUSE = House(GAMES)


def write_of(code, version=0):
    room = founding.new_room(HOUSE, code, setup.choose(HOUSE, "connect4", {}), 0.0, Random(1))
    return writes.first_write(replace(room, version=version))


def stored_version(store, code):
    return store.load(code)[0].room.next_version - writes.VERSIONS_RESERVED


@pytest.fixture
def node(postgres_url):
    with ExitStack() as held:

        def join(name, **timeouts):
            plain = held.enter_context(opening.opened(postgres_url, "node", Timeouts(**timeouts)))
            store = FencedStore(plain.database, kept=10)
            store.cluster_id, store.doubts = store.holders.enrol(), []
            store.write_as(name, store.doubts.append)
            return store

        yield join


@pytest.fixture
def old(node):
    store = node("old", idle_transaction=60)
    for code in ("BBBB", "CCCC"):
        assert store.holders.claim(code, f"digest of {code}", 10) is Claim.GRANTED
    assert store.commit([write_of("BBBB", 1), write_of("CCCC", 1)], []) is None
    return store


def test_once_a_room_is_taken_its_old_holder_can_neither_write_nor_erase_it(node, old):
    new = node("new")
    assert new.holders.take({"BBBB": "old"}) == ["BBBB"]
    assert old.commit([write_of("CCCC", 2), write_of("BBBB", 2)], []) == NOT_STORED
    assert old.commit([], ["BBBB"]) == NOT_STORED
    old.holders.release("BBBB")
    assert (stored_version(new, "BBBB"), stored_version(new, "CCCC")) == (1, 1)
    assert len(old.doubts) == 2

    assert new.commit([write_of("BBBB", 3)], []) is None
    assert (stored_version(old, "BBBB"), new.doubts) == (3, [])


def test_of_two_who_want_an_orphan_one_gets_it(node, old):
    assert node("second").holders.take({"BBBB": "old"}) == ["BBBB"]
    assert node("third").holders.take({"BBBB": "old"}) == []


def test_a_room_cannot_be_taken_in_the_middle_of_a_commit(node, old):
    new, taken = node("new"), []
    old.ledger = lambda _: taken.extend(new.holders.take({"BBBB": "old", "CCCC": "old"}))
    assert old.commit([write_of("BBBB", 2)], []) is None
    assert taken == ["CCCC"]
    assert new.holders.take({"BBBB": "old"}) == ["BBBB"]
    assert stored_version(new, "BBBB") == 2


def test_a_node_frozen_in_a_commit_loses_the_room_and_the_commit(node, old):
    frozen, new = node("old", idle_transaction=0.3), node("new")

    def stand_still(_):
        while not new.holders.take({"BBBB": "old"}):
            new.database.run("SELECT pg_sleep(0.05)")

    frozen.ledger = stand_still
    with suppress(StoreError):
        assert frozen.commit([write_of("BBBB", 2)], []) is not None
    assert stored_version(new, "BBBB") == 1


def test_a_node_that_stops_while_sending_a_commit_is_cut_off(node, old):
    """Half of a message keeps PostgreSQL waiting, with none of its timeouts running."""
    frozen, new = node("old", idle_transaction=0.3), node("new")

    def stand_still(_):
        connection = frozen.database.session()._pq
        connection.send_query_params(b"SELECT 1", [])
        connection.send_flush_request()
        connection.flush()
        new.database.run("SELECT pg_sleep(0.5)")
        assert new.holders.take({"BBBB": "old"}) == []
        new.holders.cut_off(["old"])
        while not new.holders.take({"BBBB": "old"}):
            new.database.run("SELECT pg_sleep(0.05)")

    frozen.ledger = stand_still
    with suppress(StoreError):
        assert frozen.commit([write_of("BBBB", 2)], []) is not None
    assert stored_version(new, "BBBB") == 1


def test_a_commit_with_no_known_outcome_casts_doubt_on_the_node(node, old, monkeypatch):
    def lose_the_answer(*_):
        raise OutcomeUnknownError

    monkeypatch.setattr(old, "ledger", lose_the_answer)
    assert old.commit([write_of("BBBB", 2)], []).code is Code.NO_ANSWER
    assert old.doubts == ["it cannot tell whether a commit was stored"]


def test_only_their_holder_changes_the_tournaments(node, old):
    terms = Terms("connect4", {}, 10, 60)
    rows = Rows(record(Tournament(code="BBBBBB", number=1, terms=terms, request_digest="")))
    assert old.holders.take({TOURNAMENTS: ""}) == [TOURNAMENTS]
    with old.tournaments(changing=True) as table:
        table.save(rows)
    assert node("new").holders.take({TOURNAMENTS: "old"}) == [TOURNAMENTS]
    with pytest.raises(FencedError), old.tournaments(changing=True) as table:
        table.drop("BBBBBB")
    with old.tournaments(changing=False) as table:
        assert table.codes() == ["BBBBBB"]
    assert old.doubts


def test_codes_requests_and_the_limit_hold_across_nodes(node, old):
    new = node("new")
    assert new.cluster_id == old.cluster_id
    assert new.holders.claim("HHHH", "digest of BBBB", 3) == "BBBB"
    assert new.holders.claim("HHHH", "another", 3) is Claim.FULL
    assert new.holders.claim("BBBB", "another", 4) is Claim.CODE_TAKEN
    assert new.holders.claim("HHHH", "another", 4) is Claim.GRANTED


def test_the_rooms_of_a_lone_server_are_orphans_to_a_cluster(node, postgres_url):
    with database_url.opened(postgres_url, "alone") as alone:
        alone.commit([write_of("BBBB")], [])
    assert set(node("new").holders.not_held_by(["new"])) == {"BBBB", "main", TOURNAMENTS}
