from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actors.rules import Result
from actors.tournament.messages import Ended
from actors.tournament.model import Card
from actors.tournament.pairing import Candidate, Others, pair
from tests.actors.tournament.evening import Evening
from tests.actors.tournament.recount import assert_recounted

BUSY = Others(are_coming=True)


def candidate(name, points=0, met=(), waited=0.0, first_moves=0):
    return Candidate(name, Card(points=points, met=tuple(met), first_moves=first_moves), waited)


def couples(free, others=BUSY, seed=1):
    return {"".join(sorted(who or "*" for who in s)) for s in pair(free, others, Random(seed))}


def pool_after_random_rounds(size, rng):
    met = {str(number): [] for number in range(size)}
    for _ in range(rng.randrange(6)):
        order = rng.sample(list(met), size)
        for one, other in zip(order[::2], order[1::2], strict=False):
            met[one].append(other)
            met[other].append(one)
    return [
        candidate(who, rng.randrange(12), theirs, rng.randrange(9), rng.randint(-2, 2))
        for who, theirs in met.items()
    ]


@given(st.integers(3, 24), st.integers())
def test_all_but_the_odd_one_are_paired_once_fairly_seated_and_not_as_they_just_were(size, seed):
    rng = Random(seed)
    pool = {one.id: one for one in pool_after_random_rounds(size, rng)}
    made = pair(list(pool.values()), BUSY, rng)
    assert (
        len({who for seats in made for who in seats} & set(pool)) == size // 2 * 2 == 2 * len(made)
    )
    for first, second in made:
        assert pool[first].card.first_moves <= pool[second].card.first_moves
        assert (pool[first].card.met[-1:], pool[second].card.met[-1:]) != ((second,), (first,))


@given(st.lists(st.integers(0, 40), min_size=2, max_size=20), st.integers())
def test_strangers_are_paired_as_closely_in_points_as_can_be(scores, seed):
    scores = scores[: len(scores) // 2 * 2]
    made = pair([candidate(n, points) for n, points in enumerate(scores)], BUSY, Random(seed))
    best = sum(sorted(scores)[1::2]) - sum(sorted(scores)[::2])
    assert sum(abs(scores[one] - scores[other]) for one, other in made) == best


def test_a_new_opponent_is_worth_a_small_gap_in_points_but_not_a_large_one():
    def with_a_lead_of(points):
        leaders = [candidate("a", points, "bx"), candidate("b", points, "ay")]
        return couples([*leaders, candidate("c"), candidate("d")])

    assert "ab" not in with_a_lead_of(2)
    assert "ab" in with_a_lead_of(8)


@pytest.mark.parametrize(
    ("others", "patience"), [(Others(), 0), (BUSY, 20), (Others(True, play_a_bot=True), 45)]
)
def test_two_who_have_just_met_wait_for_others_if_there_are_any(others, patience):
    def after(waited):
        both = [candidate("a", met="b", waited=waited), candidate("b", met="a", waited=waited)]
        return couples(both, others)

    assert after(patience) == {"ab"}
    assert not patience or after(patience - 1) == set()


@pytest.mark.parametrize(
    ("met", "others", "wait"), [("b", BUSY, 8), ([None], BUSY, 45), ([None], Others(), 8)]
)
def test_one_alone_gets_a_bot_but_not_so_soon_again_while_people_play(met, others, wait):
    assert couples([candidate("a", met=met, waited=wait - 1)], others) == set()
    assert couples([candidate("a", met=met, waited=wait)], others) == {"*a"}


@pytest.mark.parametrize("seed", range(5))
def test_the_odd_one_out_has_had_the_fewest_bots_and_the_shortest_wait(seed):
    pool = [candidate("a", met=[None, "x"]), candidate("b", waited=3), candidate("c", waited=2)]
    assert couples(pool, seed=seed) == {"ab"}


def play_out(evening, seconds, lasting):
    """Each match ends at random after `lasting` seconds; one in ten does not count."""
    ends, rng = {}, evening.rng
    for _ in range(seconds):
        evening.wait(1)
        seated = [who for match in evening.running for who in match.entrants]
        assert len(seated) == len(set(seated))
        for match in evening.running:
            if ends.setdefault(match.number, evening.now + rng.randint(*lasting)) <= evening.now:
                result = Result(rng.choice([0, 0, 1, 1, None]), "won")
                evening.do(Ended(match.number, result if rng.random() > 0.1 else None))
    return [evening.tournament.card_of(who) for who in evening.people]


@pytest.mark.parametrize(("people", "seed"), [(2, 1), (5, 2), (12, 3), (31, 4)])
def test_a_whole_tournament_is_fair_and_adds_up(people, seed):
    evening = Evening(people, seed=seed, minutes=20)
    cards = play_out(evening, 900, lasting=(30, 90))
    assert min(card.played for card in cards) >= 6
    assert max(abs(card.first_moves) for card in cards) <= 3
    stored = [
        ([{"id": who, "bot": who is None} for who in m.seats], {"winner": m.result.winner})
        for m in evening.tournament.played
        if m.result
    ]
    assert_recounted(evening.state()["standings"], stored)


@pytest.mark.parametrize("lasting", [(20, 40), (150, 300)])
@pytest.mark.parametrize("people", [3, 5])
@pytest.mark.parametrize("seed", range(3))
def test_a_few_people_take_turns_with_the_bot_however_long_a_match_is(seed, people, lasting):
    cards = play_out(Evening(people, seed=seed, minutes=60), 8 * lasting[1], lasting)
    assert sum(None in card.met for card in cards) >= 2
    for card in cards:
        assert "bbb" not in "".join("-" if who else "b" for who in card.met)
