from collections import Counter

from tests.simulation.faults import CRASHES
from tests.simulation.world import simulate


def test_every_promise_holds_through_every_kind_of_fault():
    tally = sum((simulate(seed, steps=700) for seed in range(2)), start=Counter())
    assert {*CRASHES, "power cut", "refused writes", "NOT_YOUR_TURN", "transfer"} <= set(tally)
    assert tally["accepted move"] > 100
    assert tally["accepted queue"]


def test_a_seed_gives_the_same_run_again():
    assert simulate(7, steps=150) == simulate(7, steps=150)
