"""The accounts' tables, on both databases."""

from contextlib import contextmanager

import pytest
import trio

from actors.journal import StoreError
from actors.room.model import Contender
from actors.room.records import Ending, MatchRecord, MemberRecord, RoomRecord, Write
from actors.rules import Result
from app.games import GAMES
from app.store import account_ledger, database_url
from app.store.account_ledger import Ledger
from app.store.account_proofs import ProofRecord
from app.store.account_table import AccountRecord
from app.store.account_tables import AccountTables
from app.store.sql_store import SqlStore
from tests.app.accounts.people import PASSWORD, register, try_password, with_accounts
from tests.drawn_maps import OTHER
from tests.moody_store import rows


def counting(store, kept=100):
    store = SqlStore(store.database, kept=kept)
    store.ledger = Ledger(store.database).follow
    return store


@contextmanager
def tables_of(store):
    with store.database.transaction(reads_then_writes=True):
        yield AccountTables(store.database, 0.0)


def enrol(store, *players):
    with tables_of(store) as tables:
        for player in players:
            tables.accounts.add(AccountRecord(f"of {player}", player, player, ""))
            tables.accounts.add_session(f"of {player}", f"{player} at home", 60, most=1)
            tables.players.link(player, f"of {player}", f"{player} at home")


def play(store, match_id, winner=0, players=("a", "b"), code="ROOM"):
    room = RoomRecord(
        code, "race", match_id, {}, "pvp", players, None, (), None, True, None, None, 1
    )
    members = [MemberRecord(p, code, 0, p, "person", p, 0, 0, 0, {}, 0, None, ()) for p in players]
    lineup = tuple(Contender(player, player, bot=False) for player in players)
    begun = MatchRecord(match_id, code, "race", {}, lineup, {})
    ending = Ending(match_id, lineup, Result(winner, "draw" if winner is None else "won"))
    store.commit([Write(room=room, members=tuple(members), begun=begun)], [])
    store.commit([Write(room=room, ending=ending)], [])


def totals(store, player):
    with tables_of(store) as tables:
        return [(t.wins, t.draws, t.losses, t.rating) for t in tables.standings.of(f"of {player}")]


def everything(store):
    with store.database.transaction():
        names = store.database.table_names()
    return repr([rows(store, f"SELECT * FROM {table}") for table in names])


def test_totals_outlive_the_history_and_that_outlives_replays(any_store, monkeypatch):
    monkeypatch.setattr(account_ledger, "HISTORY_KEPT", 4)
    monkeypatch.setattr(account_ledger, "PAGE", 2)
    store = counting(any_store, kept=1)
    enrol(store, "a", "b")
    play(store, "guests", players=("c", "d"))
    assert len(rows(store, "SELECT * FROM guest_tokens")) == 2
    for number, winner in enumerate([None, None, None, 0, 1]):
        play(store, f"m{number}", winner)
    assert totals(store, "a") == [(1, 3, 1, 1499)]
    assert rows(store, "SELECT * FROM guest_tokens") == []
    with tables_of(store) as tables:
        first, before = tables.ledger.history("of a", 99)
        second, end = tables.ledger.history("of a", before)
    seen = [(match.id, match.replay) for match in first + second]
    assert (seen, end) == ([("m4", True), ("m3", False), ("m2", False), ("m1", False)], None)


def test_a_player_linked_again_brings_no_match_twice(any_store, monkeypatch):
    monkeypatch.setattr(account_ledger, "HISTORY_KEPT", 2)
    store = counting(any_store)
    enrol(store, "a", "b")
    for number in range(3):
        play(store, f"m{number}")
    with tables_of(store) as tables:
        tables.ledger.adopt("of a", ["a"])
    assert totals(store, "a") == [(3, 0, 0, 1544)]


def test_an_ending_that_is_not_stored_is_not_counted(any_store):
    store = counting(any_store)
    enrol(store, "a", "b")
    follow = store.ledger

    def follow_and_fail(writes):
        follow(writes)
        if writes[0].ending:
            raise StoreError

    store.ledger = follow_and_fail
    with pytest.raises(StoreError):
        play(store, "lost")
    assert (totals(store, "a"), store.finished_match("lost")) == ([], None)


def test_equal_ratings_share_a_rank(any_store):
    store = counting(any_store)
    enrol(store, *"abcd")
    for number in range(6):
        play(store, f"m{number}", players=("a", "b") if number % 2 else ("c", "d"))
    with tables_of(store) as tables:
        listed = {leader.name: leader.rank for leader in tables.standings.leaders("race")}
        own = {player: tables.standings.of(f"of {player}")[0].rank for player in "abcd"}
    assert listed == own == {"a": 1, "c": 1, "b": 3, "d": 3}


def test_nothing_of_a_deleted_account_stays(any_store):
    store = counting(any_store)
    enrol(store, "a", "b")
    play(store, "match")
    with tables_of(store) as tables:
        tables.maps.save("of a", "tanks", GAMES["tanks"].maps, "Моя", OTHER)
        tables.accounts.update(AccountRecord("of a", "a", "a", "", telegram="Telegram's id of a"))
        tables.proofs.begin("unused", 60)
        tables.proofs.vouch(ProofRecord("unused", "Telegram's id of a"), 60)
        tables.erase("of a")
    assert "of a" not in everything(store)
    assert totals(store, "b") == [(0, 0, 1, 1484)]


async def test_two_nodes_that_end_matches_at_once_lose_no_points(postgres_url):
    def node(name, players, winner):
        with database_url.opened(postgres_url, "beside") as store:
            for number in range(10):
                play(counting(store), f"{name}{number}", winner, players, code=name)

    with database_url.opened(postgres_url, "beside") as store:
        enrol(store, "a", "b")
        with tables_of(store) as tables:
            tables.players.link("a2", "of a", "a at home")
            tables.players.link("b2", "of b", "b at home")
        async with trio.open_nursery() as nursery:
            nursery.start_soon(trio.to_thread.run_sync, node, "ONE", ("a", "b"), 0)
            nursery.start_soon(trio.to_thread.run_sync, node, "TWO", ("a2", "b2"), 1)
        with tables_of(store) as tables:
            rating = 1500
            for match in reversed(tables.ledger.history("of a", 99)[0]):
                expected = 1 / (1 + 10 ** ((3000 - 2 * rating) / 400))
                rating += round(32 * ((match.outcome == "win") - expected))
        assert totals(store, "a") == [(10, 0, 10, rating)]


async def test_no_secret_is_stored(postgres_url):
    async with with_accounts(database=postgres_url) as host:
        guest, _ = await host.match()
        person = await register(host, tokens=[guest], requestId="random secret")
        await try_password(host, "шифр")
    with database_url.opened(postgres_url, "beside") as store:
        stored = everything(store)
    assert "Аня" in stored
    for secret in (PASSWORD, person.token[8:], guest[5:], "random secret", "шиф", "127.0.0.1"):
        assert secret not in stored
