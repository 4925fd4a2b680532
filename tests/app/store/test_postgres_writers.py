"""Several connections at once, as a cluster's nodes have, and connections that fail."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from actors import administration
from actors.journal import StoreError
from actors.refusal import Code, Refusal, RefusedError
from actors.room.records import Write
from app.store.postgres.database import Postgres
from app.store.postgres.opening import opened
from app.store.postgres.session import Session, Timeouts
from tests.app.store.relay import relayed
from tests.moody_store import rows

UNKNOWN = Refusal(Code.NO_ANSWER)


@pytest.fixture
def store(postgres_url):
    with opened(postgres_url, "alone") as store:
        yield store


def at_once(url, work, writers=3):
    def run(number):
        with opened(url, "node") as store:
            work(store, number)

    with ThreadPoolExecutor(writers) as threads:
        list(threads.map(run, range(writers)))


def before_each(postgres, url, kind, action):
    """Has PostgreSQL do that for each room written: at once, or `DEFERRED` to the commit."""
    postgres.run(
        f"CREATE FUNCTION act() RETURNS trigger LANGUAGE plpgsql"
        f" AS 'BEGIN PERFORM {action}; RETURN NULL; END';"
        f"CREATE CONSTRAINT TRIGGER act AFTER INSERT OR UPDATE ON rooms"
        f" INITIALLY {kind} FOR EACH ROW EXECUTE FUNCTION act()",
        url,
    )


def test_matches_that_end_at_once_take_a_number_each(postgres, postgres_url, writes):
    begun = next(write.begun for write in writes if write.begun)
    last = next(write for write in writes if write.ending)

    def finish_matches(store, writer):
        room = replace(last.room, code=f"R{writer}")
        for match in (f"{writer}-{n}" for n in range(20)):
            ending = replace(last.ending, match=match)
            store.commit([Write(room=room, begun=replace(begun, id=match), ending=ending)], [])

    at_once(postgres_url, finish_matches)
    numbers = postgres.run("SELECT number FROM matches ORDER BY number", postgres_url)
    assert numbers == [(n,) for n in range(1, 61)]


def test_transactions_that_read_and_then_write_lose_no_update(postgres, postgres_url):
    def amend(store, writer):
        for _ in range(20):
            with store.admin(changing=True) as table:
                administration.amend(table, {})

    at_once(postgres_url, amend)
    assert postgres.run("SELECT serial FROM regime", postgres_url) == [(60,)]


def test_batches_in_opposite_orders_do_not_deadlock(postgres_url, writes):
    batch = [Write(room=replace(writes[0].room, code=f"R{n}")) for n in range(45)]

    def commit(store, writer):
        for _ in range(20):
            assert store.commit(batch[::-1] if writer else batch, []) is None

    at_once(postgres_url, commit, writers=2)


def test_a_room_is_loaded_as_it_was_at_one_moment(postgres, postgres_url, store, writes):
    for write in writes[:5]:
        store.commit([write], [])
    before, run = store.load("TEST"), store.database.run

    def run_and_meddle(*statement):
        found = run(*statement)
        postgres.run("UPDATE rooms SET next_version = next_version + 1", postgres_url)
        return found

    with patch.object(store.database, "run", run_and_meddle):
        assert store.load("TEST") == before


def test_a_move_takes_one_round_trip(store, writes):
    with patch.object(Session, "exchange", autospec=True, side_effect=Session.exchange) as exchange:
        store.commit(writes[-1:], [])
    assert exchange.call_count == 1


def test_a_commit_waits_for_the_disk_even_if_the_server_would_not(postgres_url):
    with opened(f"{postgres_url}?options=-csynchronous_commit%3Doff", "beside") as store:
        assert rows(store, "SHOW synchronous_commit") == [("on",)]


def test_a_list_is_an_array_and_a_quoted_question_mark_is_no_parameter(store):
    texts = ['"', "\\", "a,b}", "NULL", None, "\0"]
    assert rows(store, "SELECT '?', unnest(CAST(? AS TEXT[]))", texts) == [("?", t) for t in texts]


def test_a_failure_that_is_caught_still_fails_its_transaction(store):
    def carry_on():
        with store.database.transaction(), pytest.raises(StoreError):
            store.database.run("SELECT 1 / 0")

    with pytest.raises(StoreError, match="22012"):
        carry_on()


def test_a_commit_whose_answer_is_lost_is_not_called_a_failure(postgres, postgres_url, writes):
    with relayed(postgres_url, postgres.port) as (relay, url), opened(url, "alone") as store:
        relay.lose_next_answer()
        assert store.commit(writes[:1], []) == UNKNOWN
        assert store.load("TEST")[0].room == writes[0].room

        relay.lose_next_answer()
        with pytest.raises(RefusedError) as lost, store.admin(changing=True) as table:
            table.add_key("token", "a")
        assert lost.value.refusal == UNKNOWN
        assert rows(store, "SELECT digest FROM admin_keys") == [("a",)]

        relay.lose_next_answer()
        with pytest.raises(StoreError, match="was lost"):
            store.load("TEST")


def test_a_commit_that_was_given_up_on_cannot_land_after_the_reload(postgres, postgres_url, writes):
    before_each(postgres, postgres_url, "DEFERRED", "pg_sleep(100)")
    with opened(postgres_url, "node") as store:
        [(backend,)] = rows(store, "SELECT pg_backend_pid()")
        store.database.session()._silence = 0.1
        assert store.commit(writes[:1], []) == UNKNOWN
        assert store.load("TEST") == []
        assert postgres.run(f"SELECT pid FROM pg_stat_activity WHERE pid = {backend}") == []


def test_a_commit_that_the_server_cuts_short_is_unknown(postgres, postgres_url, store, writes):
    before_each(postgres, postgres_url, "DEFERRED", "pg_terminate_backend(pg_backend_pid(), 9000)")
    assert store.commit(writes[:1], []) == UNKNOWN


def test_a_statement_that_waits_too_long_is_refused_cleanly(postgres_url, store, writes):
    with store.database.transaction():
        store.database.run("LOCK TABLE rooms")
        with opened(postgres_url, "beside") as other:
            other.database.run("SET statement_timeout = 50")
            with pytest.raises(StoreError, match="took too long"):
                other.commit(writes[:1], [])
    assert store.load("TEST") == []


def test_a_frozen_writer_loses_its_turn_and_its_transaction(postgres_url, store):
    def freeze():
        with frozen.transaction(reads_then_writes=True):
            frozen.run("INSERT INTO admin_keys VALUES ('frozen', 'token', 1) RETURNING 1")
            with store.admin(changing=True) as table:
                table.add_key("token", "awake")

    frozen = Postgres(postgres_url, Timeouts(idle_transaction=0.1))
    with closing(frozen), pytest.raises(StoreError):
        freeze()
    assert rows(store, "SELECT digest FROM admin_keys") == [("awake",)]


def test_a_server_that_never_answers_is_given_up_and_the_next_asker_does_not_wait():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        database = Postgres(f"postgresql://127.0.0.1:{port}/any?connect_timeout=2")
        for _ in range(2):
            with pytest.raises(StoreError, match="No PostgreSQL answers"):
                database.run("SELECT 1")
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()
