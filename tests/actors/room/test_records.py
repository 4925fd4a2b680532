"""What is written to the real store comes back as the same room, and as a replay of each match."""

from app.store.sql_store import SqlStore
from tests.actors.room.bench import as_json
from tests.actors.room.stored_bench import StoredBench
from tests.moody_store import moves_of, rows


def test_a_match_is_its_opening_and_its_moves(any_store):
    bench = StoredBench(any_store, turnSeconds=30)
    anna, _ = bench.start()
    bench.wait(30)
    bench.do(bench.mover, "shot", x=0, y=0, commandId="c")
    bench.play_out()
    assert bench.replay(bench.room.game_id) == as_json(bench.room.match.state)
    assert rows(any_store, "SELECT result, number FROM matches") == [
        (bench.state(anna)["result"], 1)
    ]
    moves = moves_of(any_store, bench.room.game_id)
    assert len(moves) == bench.state(anna)["ply"]
    assert [(m.kind, m.move) for m in moves[:2]] == [("late", None), ("move", {"x": 0, "y": 0})]


def test_a_match_lost_by_its_last_person_leaving_is_kept_and_one_that_is_reset_is_not(any_store):
    bench = StoredBench(any_store)
    anna = bench.join()
    bench.do(anna, "config", mode="bot")
    bench.do(anna, "start")
    dropped = bench.room.game_id
    bench.do(bench.mover, "shot", x=0, y=0)
    bench.do(anna, "reset", confirm=True)
    bench.do(anna, "start")
    bench.leave(anna)
    assert rows(any_store, "SELECT result FROM matches") == [({"winner": 1, "reason": "left"},)]
    assert moves_of(any_store, dropped) == []


def test_fleeting_changes_reach_the_store_with_the_next_lasting_one(any_store):
    bench = StoredBench(any_store, "ride")
    first, _ = bench.start()
    bench.do(first, "move", move={"down": True})
    bench.wait(1.01)
    bench.join(role="spectator")
    assert bench.replay(bench.room.game_id)["ticks"] == 0
    bench.join()
    assert bench.replay(bench.room.game_id) == as_json(bench.room.match.state)
    assert [move.kind for move in moves_of(any_store, bench.room.game_id)] == ["arrived"]


def test_only_the_newest_finished_matches_are_kept_and_totals_outlive_them(any_store):
    store = SqlStore(any_store.database, kept=3)
    bench, played = StoredBench(store), []
    anna, boris = bench.start()
    for _ in range(5):
        played.append(bench.room.game_id)
        bench.do(anna, "resign")
        bench.do(anna, "rematch")
        bench.do(boris, "rematch")
    kept = {match_id for (match_id,) in rows(store, "SELECT id FROM matches")}
    assert kept == {*played[2:], bench.room.game_id}
    assert [len(moves_of(store, match_id)) for match_id in played] == [0, 0, 1, 1, 1]
    assert bench.state(anna)["seats"][0]["totals"]["losses"] == 5
