"""What is done to a room from above. `StoredBench` checks that each comes back from the store."""

from math import inf

import pytest

from actors import replay
from actors.room import overview, timers
from actors.room.messages import CallTime, Close, Expel, Forfeit, Govern, Mute, Rename
from actors.room.model import Regime
from app.games import GAMES
from tests.actors.room.bench import Bench
from tests.actors.room.stored_bench import StoredBench

TURN_BASED = [game for game, rules in GAMES.items() if rules.tick_seconds is None]
PLACED = {"planes": {"placement": "random"}}


@pytest.fixture
def bench(any_store):
    return StoredBench(any_store)


def test_a_new_name_replaces_the_old_in_the_chat_the_match_and_its_record(bench, any_store):
    rude, boris = bench.join("Грубиян"), bench.join("Боря")
    bench.do(rude, "start")
    for member in (rude, boris):
        bench.do(member, "chat", text="Привет")
    bench.do(bench.mover, "shot", x=0, y=0)
    bench.send(Rename(rude, "Аня"))
    assert bench.events == [], "the shot is not told again"
    bench.do(rude, "resign")
    bench.restart()
    assert [said["name"] for said in bench.state(boris)["chat"]] == ["Аня", "Боря"]
    assert "Грубиян" not in str(bench.state(boris))
    assert any_store.finished_match(bench.room.game_id).summary.lineup[0].name == "Аня"


def test_a_rename_after_the_result_neither_tells_it_nor_stores_it_again(bench, any_store):
    anna, boris = bench.start()
    bench.do(anna, "resign")
    bench.send(Rename(anna, "Анна"))
    assert bench.events == []
    assert bench.state(boris)["lineup"][0]["name"] == "Анна"
    assert len(any_store.history(anna)) == 1


def test_the_muted_play_on_but_cannot_chat_until_unmuted(bench):
    bench.start()
    muted = bench.mover
    bench.send(Mute(muted, on=True))
    bench.restart()
    assert bench.state(muted)["you"]["muted"]
    assert bench.attempt(muted, "chat", text="Эй") == "FORBIDDEN_ROLE"
    assert bench.refusal.reason == "muted"
    bench.do(muted, "shot", x=0, y=0)
    bench.send(Mute(muted, on=False))
    bench.do(muted, "chat", text="Простите")


def test_a_removed_owner_loses_the_match_the_token_and_the_room(bench):
    anna, boris = bench.start()
    bench.send(Expel(anna))
    bench.restart()
    assert bench.state(boris)["result"] == {"winner": 1, "reason": "left"}
    assert (bench.visit(anna), bench.room.owner) == ("UNAUTHORIZED", boris)


def test_without_its_last_bot_a_room_is_no_longer_in_bot_mode(bench):
    anna = bench.join()
    bench.do(anna, "config", mode="bot")
    bench.send(Expel(bench.room.seats[1]))
    assert (bench.room.seats, bench.room.mode) == ((anna, None), "pvp")


@pytest.mark.parametrize(
    "decree", [Rename("gone", "Аня"), Mute("gone", on=True), Expel("gone"), Forfeit("gone")]
)
def test_someone_who_is_not_there_is_not_found(decree):
    assert Bench().send(decree) == "NOT_FOUND"


def test_closing_puts_everyone_out_and_nobody_loses(bench, any_store):
    anna, _ = bench.start()
    members = [anna, bench.join(role="spectator"), bench.join(role="display")]
    bench.do(members[1], "queue", on=True)
    bench.do(anna, "chat", text="Привет")
    assert timers.closes_at(bench.room) == inf
    bench.send(Close())
    assert [bench.visit(member) for member in members] == ["UNAUTHORIZED"] * 3
    assert (bench.join(), overview.take(bench.room)) == ("NO_SUCH_ROOM", None)
    assert timers.closes_at(bench.room) <= bench.now + 1
    (stored,) = any_store.load("TEST")
    assert (stored.members, stored.remarks, any_store.history(anna)) == ((), (), [])


def test_a_forfeit_loses_the_match_but_not_the_seat(bench):
    anna, boris = bench.start()
    bench.send(Forfeit(bench.join(role="spectator")))
    assert bench.room.running_match
    bench.send(Forfeit(boris))
    bench.restart()
    assert bench.state(boris)["result"] == {"winner": 0, "reason": "left"}
    assert bench.room.seats == (anna, boris)


def test_nothing_overturns_a_result(bench):
    anna, boris = bench.start()
    bench.do(anna, "resign")
    finished = bench.room
    for decree in (Forfeit(boris), CallTime()):
        bench.send(decree)
        assert (bench.room, bench.events) == (finished, [])


@pytest.mark.parametrize(
    ("game", "options", "moves"),
    [
        *[(game, {}, 0) for game in TURN_BASED],
        *[(game, PLACED.get(game, {}), 4) for game in TURN_BASED],
        ("battleship", {"placement": "manual"}, 1),
        ("planes", {"placement": "manual"}, 1),
    ],
)
def test_calling_time_is_a_stored_draw_with_a_replay(any_store, game, options, moves):
    bench = StoredBench(any_store, game, turnSeconds=30, **options)
    players = bench.start(len(bench.room.seats))
    for _ in range(moves):
        bench.do(bench.mover, "move", move=bench.sensible_move())
    bench.send(CallTime())
    assert bench.events == [{"type": "game_finished", "winner": None, "reason": "timeout"}]

    bench.restart()
    state = bench.state(players[0])
    assert (state["phase"], state["toMove"], state["clock"]) == ("FINISHED", [], None)
    assert [row["draws"] for row in state["scoreboard"]] == [1] * len(players)
    assert bench.attempt(players[0], "move", move={}) == "WRONG_PHASE"
    stored = any_store.finished_match(state["gameId"])
    assert stored.summary.result.reason == "timeout"
    assert len(list(replay.frames(GAMES[game], stored))) == moves + 1


def test_with_chat_off_nobody_writes():
    bench = Bench()
    anna = bench.join()
    bench.send(Govern(Regime(chat_off=True, serial=1)))
    assert bench.state(anna)["chatOff"]
    assert bench.attempt(anna, "chat", text="Эй") == "FORBIDDEN_ROLE"
    assert bench.refusal.reason == "chat_off"


def test_a_regime_that_comes_late_changes_nothing():
    bench = Bench()
    bench.send(Govern(Regime(serial=2)))
    bench.send(Govern(Regime(paused=True, serial=1)))
    assert not bench.room.regime.paused
