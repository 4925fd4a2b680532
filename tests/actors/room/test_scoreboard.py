"""The evening's score."""

from actors.room.messages import CallTime
from actors.room.rotation import BREAK_SECONDS
from tests.actors.room.bench import Bench
from tests.actors.room.stored_bench import StoredBench


def scores(bench, member):
    columns = ("id", "played", "wins", "draws", "losses")
    return [tuple(row[name] for name in columns) for row in bench.state(member)["scoreboard"]]


def test_it_follows_people_across_matches_games_and_a_restart(any_store):
    bench = StoredBench(any_store)
    anna, boris = bench.start()
    vera, watcher = bench.join("Вера"), bench.join("Зритель")
    bench.do(vera, "queue", on=True)
    assert scores(bench, watcher) == []
    bench.do(anna, "resign")
    bench.wait(BREAK_SECONDS)
    bench.do(boris, "resign")
    assert scores(bench, watcher) == [(vera, 1, 1, 0, 0), (boris, 2, 1, 0, 1), (anna, 1, 0, 0, 1)]

    bench.do(anna, "reset", confirm=True)
    bench.do(anna, "config", game="connect4")
    bench.do(anna, "start")
    bench.send(CallTime())
    bench.restart()
    assert scores(bench, watcher) == [(vera, 2, 1, 1, 0), (boris, 3, 1, 1, 1), (anna, 2, 0, 1, 1)]


def test_bots_and_matches_that_were_reset_are_not_on_it():
    bench = Bench()
    anna = bench.join()
    bench.do(anna, "config", mode="bot")
    bench.do(anna, "start")
    bench.do(anna, "reset", confirm=True)
    bench.do(anna, "start")
    bench.do(anna, "resign")
    assert scores(bench, anna) == [(anna, 1, 0, 0, 1)]


def test_only_the_owner_clears_it_and_only_by_confirming(any_store):
    bench = StoredBench(any_store)
    anna, boris = bench.start()
    bench.do(anna, "resign")
    assert bench.attempt(boris, "scores", confirm=True) == "FORBIDDEN_ROLE"
    assert bench.attempt(anna, "scores", confirm=False) == "BAD_REQUEST"
    assert scores(bench, anna)
    bench.do(anna, "scores", confirm=True)
    bench.restart()
    assert scores(bench, anna) == []
