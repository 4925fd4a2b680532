"""A room while the administrator has paused play."""

from actors.room.messages import Govern
from actors.room.model import Regime
from actors.room.rotation import BREAK_SECONDS
from tests.actors.room.bench import Bench

HOUR = 3600


def pause(bench, *, on=True):
    bench.send(Govern(Regime(paused=on, serial=bench.room.regime.serial + 1)))


def test_a_turn_keeps_the_time_that_it_had_left():
    bench = Bench(turnSeconds=30)
    anna, _ = bench.start()
    bench.wait(20)
    pause(bench)
    bench.wait(HOUR)
    state = bench.state(anna)
    assert (state["paused"], state["clock"], state["ply"]) == (True, None, 0)
    assert bench.attempt(bench.mover, "shot", x=0, y=0) == "WRONG_PHASE"
    assert bench.refusal.reason == "paused"
    bench.do(anna, "chat", text="Ждём")

    pause(bench, on=False)
    assert bench.state(anna)["clock"] == {"remainingMs": 10_000}
    bench.wait(10)
    assert "turn_timed_out" in bench.event_types()


def test_a_match_begun_in_a_pause_has_its_whole_first_turn():
    bench = Bench(turnSeconds=30)
    pause(bench)
    anna, _ = bench.start()
    bench.wait(HOUR)
    pause(bench, on=False)
    assert bench.state(anna)["clock"] == {"remainingMs": 30_000}


def test_a_match_resigned_in_a_pause_gets_no_clock_afterwards():
    bench = Bench(turnSeconds=30)
    anna, _ = bench.start()
    pause(bench)
    bench.do(anna, "resign")
    pause(bench, on=False)
    assert bench.room.match.turn_ends is None


def test_ticks_stand_still_and_are_not_made_up():
    bench = Bench("ride")
    anna, _ = bench.start()
    bench.wait(0.51)
    pause(bench)
    bench.wait(HOUR)
    assert bench.state(anna)["view"]["tick"] == 10
    pause(bench, on=False)
    bench.wait(0.01)
    assert bench.state(anna)["view"]["tick"] == 11


def test_seats_do_not_rotate_and_the_break_starts_afresh():
    bench = Bench()
    anna, boris = bench.start()
    vera = bench.join()
    bench.do(vera, "queue", on=True)
    bench.do(anna, "resign")
    bench.wait(BREAK_SECONDS - 1)
    pause(bench)
    bench.wait(HOUR)
    pause(bench, on=False)
    bench.wait(BREAK_SECONDS - 1)
    assert bench.room.seats == (anna, boris)
    bench.wait(1)
    assert bench.room.seats == (vera, boris)
