import pytest

from actors.rules import Result
from actors.tournament import matches, roster
from actors.tournament.messages import (
    Beat,
    Ended,
    Enter,
    Finish,
    Opened,
    Remove,
    Rename,
    Rest,
    Start,
    Visit,
)
from tests.actors.tournament.evening import Evening


@pytest.fixture
def duel():
    evening = Evening(2)
    evening.wait(1)
    return evening


def names(evening):
    return [row["name"] for row in evening.state()["standings"]]


def test_a_result_counts_once_and_is_seen_before_the_next_pairing(duel):
    winner, number = duel.people[1], duel.running[0].number
    duel.win(winner)
    duel.do(Ended(number, Result(None, "draw")))
    assert [row["points"] for row in duel.state()["standings"]] == [2, 0]
    duel.wait(3)
    assert not duel.running
    duel.wait(1)
    assert duel.running[0].seats == duel.tournament.played[0].seats[::-1]


def test_a_latecomer_is_paired_with_one_who_waits():
    evening = Evening(1)
    evening.wait(5)
    latecomer = evening.enter("Вера")
    evening.wait(1)
    assert evening.state(latecomer)["you"]["match"]["opponent"] == "Игрок 0"


def test_one_who_walks_away_forfeits_and_is_not_paired_until_they_return(duel):
    leaver, stayer = duel.people
    duel.silent.add(leaver)
    duel.wait(43)
    assert not duel.running[0].quitters
    duel.wait(1)
    assert duel.running[0].quitters == (duel.running[0].seats.index(leaver),)
    duel.win(stayer, "left")
    duel.wait(12)
    assert duel.match_of(stayer).opponent_of(stayer) is None
    assert duel.state(leaver)["you"]["status"] == "away"
    duel.silent.clear()
    duel.wait(13)
    assert duel.match_of(leaver)


def test_an_open_poll_is_presence_but_only_for_as_long_as_it_can_last(duel):
    duel.silent.add(who := duel.people[0])
    duel.do(Visit(duel.digests[who], connection=1, seconds=25))
    duel.wait(25 + 44)
    assert not duel.running[0].quitters
    duel.wait(1)
    assert duel.running[0].quitters


def test_a_match_that_both_have_left_is_called_off(duel):
    duel.silent.add(duel.people[0])
    duel.wait(20)
    duel.silent.add(duel.people[1])
    duel.wait(25)
    assert duel.running[0].quitters == (0, 1)


def test_a_loss_on_time_means_a_rest_until_one_asks_to_play_on(duel):
    sleeper, winner = duel.people
    duel.win(winner, "timeout")
    duel.wait(30)
    assert duel.state(sleeper)["you"]["status"] == "resting"
    assert duel.match_of(winner)
    duel.do(Rest(duel.digests[sleeper], on=False))
    duel.wait(7)
    assert not duel.match_of(sleeper)
    duel.wait(1)
    assert duel.match_of(sleeper)


def test_a_pause_stops_the_clock_the_pairing_and_the_forfeits(duel):
    duel.silent.add(duel.people[0])
    duel.wait(9)
    duel.pause(on=True)
    duel.enter("Вера")
    duel.wait(700)
    duel.pause(on=False)
    assert duel.state()["remainingMs"] == 590_000
    assert len(duel.running) == 1
    duel.wait(44)
    assert not duel.running[0].quitters


@pytest.mark.parametrize(("minutes", "last_call"), [(1, 10), (10, 30)])
def test_nobody_is_paired_just_before_the_end(minutes, last_call):
    evening = Evening(minutes=minutes)
    evening.wait(minutes * 60 - last_call - 2)
    for is_in_time in (True, False):
        who, _ = evening.enter("Аня"), evening.enter("Боря")
        evening.wait(1)
        assert bool(evening.match_of(who)) == evening.state()["pairing"] == is_in_time


def test_a_room_that_is_late_delays_the_end_by_ten_seconds_and_still_counts(duel):
    duel.do(Finish())
    assert duel.do(Start()).reason == "tournament_over"
    duel.wait(9)
    assert duel.state()["phase"] == "RUNNING"
    duel.wait(1)
    assert (duel.state()["phase"], duel.state()["top"]) == ("FINISHED", None)
    duel.win(duel.people[1])
    assert duel.state(duel.people[1])["you"]["points"] == 2


def test_a_removed_entrant_leaves_the_standings_and_their_opponent_the_points(duel):
    removed, other = duel.people
    duel.do(Remove(removed))
    assert duel.running[0].quitters == (duel.running[0].seats.index(removed),)
    duel.win(other, "left")
    assert [(row["id"], row["points"]) for row in duel.state()["standings"]] == [(other, 2)]


def test_names_that_look_alike_are_numbered():
    evening = Evening()
    *_, last = [evening.enter(name) for name in ("Аня", "аня", "Aн\u200bя", "Аня 2", "esp32", "Я")]
    evening.do(Rename(last, "Аня"))
    assert names(evening) == ["Аня", "аня 2", "Aн\u200bя 3", "Аня 2 2", "esp32 2", "Аня 4"]
    evening.do(Rename(last, "Аня 4"))
    assert names(evening)[-1] == "Аня 4"


def test_the_tv_keeps_to_a_match_until_it_ends_and_then_takes_the_leaders():
    evening = Evening(8)
    evening.wait(1)
    shown, *others = evening.running
    for match in others[:2]:
        evening.win(match.seats[0])
    evening.wait(4)
    assert evening.state()["top"]["room"] == shown.room
    evening.win(shown.seats[0])
    assert evening.state()["top"]["room"] == evening.match_of(others[0].seats[0]).room


def test_the_top_match_is_the_leaders_whichever_room_opens_first():
    evening = Evening(4)
    evening.wait(1)
    winners = [match.seats[0] for match in evening.running]
    for who in winners:
        evening.win(who)
    evening.wait(3)
    evening.now += 1
    evening.do(Beat())
    leaders, others = sorted(evening.running, key=lambda match: winners[0] not in match.seats)
    evening.do(Opened(others.number, "first"))
    assert evening.state()["top"] is None
    evening.do(Opened(leaders.number, "second"))
    assert evening.state()["top"]["room"] == "second"


def test_entrants_and_matches_have_limits(monkeypatch):
    monkeypatch.setattr(matches, "MOST_MATCHES", 3)
    evening = Evening(roster.MOST_ENTRANTS)
    assert evening.do(Enter("Лишний", "late")).reason == "tournament_full"
    evening.do(Remove(evening.people[0]))
    evening.enter("Лишний")
    evening.wait(2)
    assert (len(evening.running), evening.state()["pairing"]) == (3, False)
