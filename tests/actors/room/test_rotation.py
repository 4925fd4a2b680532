"""Winner stays: the queue, and who plays next."""

from random import Random

import pytest

from actors.room.messages import CallTime
from actors.room.presence import ABSENT_AFTER, ONLINE_AFTER_REQUEST
from actors.room.rotation import BREAK_SECONDS
from tests.actors.room.bench import Bench, as_json
from tests.actors.room.stored_bench import StoredBench
from tests.actors.room.test_joysticks import Table
from tests.moody_store import moves_of


def line_up(bench, *names):
    waiting = [bench.join(name, "spectator") for name in names]
    for member in waiting:
        bench.do(member, "queue", on=True)
    return waiting


def ids(named):
    return named and [one and one["id"] for one in named]


def test_the_winner_stays_and_the_loser_goes_to_the_back_of_the_queue():
    bench = Bench()
    anna, boris = bench.start()
    vera, gleb = line_up(bench, "Вера", "Глеб")
    assert (ids(bench.state(anna)["queue"]), bench.state(anna)["nextUp"]) == ([vera, gleb], None)

    bench.do(anna, "resign")
    bench.wait(BREAK_SECONDS - 1)
    state = bench.state(gleb)
    assert (ids(state["nextUp"]), state["clock"]) == ([vera, boris], {"remainingMs": 1000})
    bench.wait(1)
    assert (bench.room.seats, bench.room.queue) == ((vera, boris), (gleb, anna))
    assert (bench.room.phase, bench.state(gleb)["nextUp"]) == ("IN_PROGRESS", None)
    assert "game_started" in bench.event_types()


def test_asking_twice_keeps_ones_place_and_an_emptied_queue_calls_the_rotation_off():
    bench = Bench()
    anna, boris = bench.start()
    vera, gleb = line_up(bench, "Вера", "Глеб")
    bench.do(vera, "queue", on=True, gameId="of another match")
    assert bench.room.queue == (vera, gleb)
    bench.do(anna, "resign")
    bench.do(vera, "queue", on=False)
    bench.leave(gleb)
    assert (bench.state(anna)["nextUp"], bench.state(anna)["clock"]) == (None, None)
    bench.wait(BREAK_SECONDS)
    assert (bench.room.seats, bench.room.phase) == ((anna, boris), "FINISHED")


def test_only_a_spectator_may_queue():
    bench = Bench()
    for member in (bench.start()[0], bench.join(role="display")):
        assert bench.attempt(member, "queue", on=True) == "FORBIDDEN_ROLE"


def test_after_a_draw_whoever_has_played_most_gives_way_and_both_do_to_two():
    bench = Bench()
    anna, boris = bench.start()
    (vera,) = line_up(bench, "Вера")
    bench.do(anna, "resign")
    bench.wait(BREAK_SECONDS)
    bench.send(CallTime())
    assert ids(bench.state(anna)["nextUp"]) == [vera, anna]
    (gleb,) = line_up(bench, "Глеб")
    bench.wait(BREAK_SECONDS)
    assert (bench.room.seats, bench.room.queue) == ((gleb, anna), (boris, vera))


def test_a_bot_gives_way_even_as_the_winner():
    bench = Bench()
    anna = bench.join()
    bench.do(anna, "config", mode="bot")
    bench.do(anna, "start")
    (vera,) = line_up(bench, "Вера")
    bench.do(anna, "resign")
    bench.wait(BREAK_SECONDS)
    assert (bench.room.seats, bench.room.queue, bench.room.mode) == ((anna, vera), (), "pvp")
    assert list(bench.room.members) == [anna, vera]


def test_someone_offline_is_skipped_and_keeps_their_place():
    bench = Bench()
    anna, boris = bench.start()
    vera, gleb = line_up(bench, "Вера", "Глеб")
    bench.go_home(vera)
    bench.wait(ONLINE_AFTER_REQUEST)
    assert [one["online"] for one in bench.state(anna)["queue"]] == [False, True]
    bench.do(anna, "resign")
    bench.wait(BREAK_SECONDS)
    assert (bench.room.seats, bench.room.queue) == ((gleb, boris), (vera, anna))


def test_an_absent_winner_gives_way_before_the_loser_and_is_not_queued():
    bench = Bench()
    anna, boris = bench.start()
    (vera,) = line_up(bench, "Вера")
    bench.go_home(boris)
    bench.wait(ONLINE_AFTER_REQUEST + ABSENT_AFTER)
    bench.do(anna, "resign")
    bench.wait(BREAK_SECONDS)
    assert (bench.room.seats, bench.room.queue) == ((anna, vera), ())


def sleep_through_three_turns(bench, sleeper):
    while bench.room.seat_of(sleeper) not in bench.room.match.departed:
        if bench.mover == sleeper:
            bench.wait(30)
        else:
            bench.do(bench.mover, "move", move={"column": bench.room.match.ply % 10})


@pytest.mark.parametrize("sleeps_first", [True, False])
def test_only_the_one_who_ran_out_of_time_is_left_out_of_the_queue(sleeps_first):
    bench = Bench("connect4", turnSeconds=30)
    sleeper, loser, winner = bench.start(3)
    vera, gleb = line_up(bench, "Вера", "Глеб")
    endings = [
        lambda: sleep_through_three_turns(bench, sleeper),
        lambda: bench.do(loser, "resign"),
    ]
    for ending in endings if sleeps_first else reversed(endings):
        ending()
    bench.wait(BREAK_SECONDS)
    assert (bench.room.seats, bench.room.queue) == ((vera, gleb, winner), (loser,))


def test_a_rematch_that_all_accept_cuts_the_break_short():
    bench = Bench()
    anna, boris = bench.start()
    (vera,) = line_up(bench, "Вера")
    bench.do(boris, "resign")
    bench.do(anna, "rematch")
    bench.do(boris, "rematch")
    assert (bench.room.seats, bench.room.phase) == ((anna, vera), "IN_PROGRESS")
    begun = bench.room.game_id
    bench.wait(BREAK_SECONDS)
    assert (bench.room.game_id, bench.room.queue) == (begun, (boris,))


@pytest.mark.parametrize(
    ("command", "fields"), [("reset", {"confirm": True}), ("rematch", {"accept": False})]
)
def test_the_way_to_the_lobby_rotates_too_and_nothing_starts_by_itself(command, fields):
    bench = Bench()
    anna, boris = bench.start()
    (vera,) = line_up(bench, "Вера")
    bench.do(anna, "resign")
    bench.do(anna, command, **fields)
    bench.wait(BREAK_SECONDS)
    assert (bench.room.seats, bench.room.queue) == ((vera, boris), (anna,))
    assert (bench.room.phase, bench.room.owner) == ("LOBBY", anna)


def test_a_match_that_is_reset_rotates_nobody():
    bench = Bench()
    anna, boris = bench.start()
    line_up(bench, "Вера")
    bench.do(anna, "reset", confirm=True)
    assert bench.room.seats == (anna, boris)


def test_a_seat_that_falls_free_goes_to_the_first_in_line():
    bench = Bench()
    anna, boris = bench.start()
    vera, gleb = line_up(bench, "Вера", "Глеб")
    bench.leave(boris)
    assert (bench.room.seats, bench.room.queue) == ((anna, vera), (gleb,))
    assert bench.state(anna)["nextUp"] is None, "she has not lost, so she does not give way"
    bench.do(anna, "reset", confirm=True)
    bench.do(anna, "config", game="connect4")
    assert bench.room.seats == (anna, vera, gleb)


def test_at_a_smaller_table_the_winner_stays_and_whoever_is_left_over_is_first_in_line():
    bench = Bench("connect4", players=3)
    anna, boris, winner = bench.start(3)
    vera, gleb = line_up(bench, "Вера", "Глеб")
    for loser in (anna, boris):
        bench.do(loser, "resign")
    bench.do(anna, "reset", confirm=True)
    bench.do(anna, "config", game="stacks")
    assert (bench.room.seats, bench.room.queue) == ((vera, winner), (gleb, anna, boris))


def test_in_a_full_battle_as_many_give_way_as_are_waiting():
    bench = Bench("tanks", seconds=1)
    players = bench.start(8)
    waiting = line_up(bench, "Вера", "Глеб", "Даша")
    bench.wait(1.1 + BREAK_SECONDS)
    assert bench.room.seats == (*waiting, *players[3:])
    bench.wait(1.1 + BREAK_SECONDS)
    assert bench.room.seats == (*waiting, *players[:3], *players[6:])


def test_dropping_in_from_the_queue_is_an_entry_of_its_own_so_the_replay_is_whole(any_store):
    bench = StoredBench(any_store, "tanks")
    players = bench.start(8)
    vera, gleb = line_up(bench, "Вера", "Глеб")
    bench.leave(players[3])
    bench.wait(0)
    assert (bench.room.seats[3], bench.room.queue) == (vera, (gleb,))
    assert [move.kind for move in moves_of(any_store, bench.room.game_id)] == ["left", "arrived"]
    assert bench.replay(bench.room.game_id) == as_json(bench.room.match.state)


def test_in_a_battle_a_bot_makes_way_for_the_queue_as_for_anyone_who_sits_down():
    bench = Bench("tanks")
    anna = bench.join()
    bench.do(anna, "config", mode="bot")
    (vera,) = line_up(bench, "Вера")
    bench.do(anna, "start")
    bench.wait(0)
    assert bench.room.match.lineup[bench.room.seat_of(vera)].id == vera


def test_a_joystick_keeps_its_seat_and_a_person_beside_it_gives_way():
    table = Table()
    table.do(table.owner, "vacate", seat=2)
    anna = table.join()
    table.do(table.owner, "start")
    vera, gleb = line_up(table, "Вера", "Глеб")
    table.send(CallTime())
    table.wait(BREAK_SECONDS)
    assert table.room.seats == (table.sticks[0].id, table.sticks[1].id, vera)
    assert table.room.queue == (gleb, anna)


def test_a_restart_in_the_break_keeps_the_queue_and_waits_for_someone_in_it(any_store):
    bench = StoredBench(any_store)
    anna, boris = bench.start()
    vera, gleb = line_up(bench, "Вера", "Глеб")
    bench.do(anna, "resign")
    bench.wait(BREAK_SECONDS - 1)
    bench.restart()
    bench.wait(BREAK_SECONDS)
    assert (bench.room.phase, bench.room.queue) == ("FINISHED", (vera, gleb))
    bench.connect(vera)
    assert bench.state(vera)["clock"] == {"remainingMs": BREAK_SECONDS * 1000}
    bench.wait(BREAK_SECONDS)
    assert (bench.room.seats, bench.room.queue) == ((vera, boris), (gleb, anna))


def stir(bench, rng):
    """One thing that might happen in an evening, allowed or not."""
    member = rng.choice(bench.room.people).id
    pick = rng.choice
    match pick(["queue"] * 4 + ["resign"] * 3 + ["other", "wait", "join", "leave", "doze"]):
        case "queue":
            bench.attempt(member, "queue", on=rng.random() < 0.85)
        case "resign":
            bench.attempt(member, "resign")
        case "other":
            name = pick(["sit", "stand", "rematch", "start", "reset", "vacate"])
            bench.attempt(member, name, confirm=True, seat=1, bot=pick([True, False]))
        case "wait":
            bench.wait(pick([0, 1, BREAK_SECONDS]))
        case "join":
            bench.join()
        case "leave" if len(bench.room.people) > 5:
            bench.leave(member)
        case "doze" if bench.room.presence[member].connections:
            bench.go_home(member)
        case "doze":
            bench.connect(member)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["battleship", "connect4", "ride"])
def test_nobody_is_both_seated_and_queued_and_everyone_waiting_gets_to_play(game, seed):
    bench, rng = Bench(game, seed=seed, spectators=50), Random(seed)
    bench.start(6)
    for _ in range(150):
        stir(bench, rng)
        queue = bench.room.queue
        assert len(set(queue)) == len(queue)
        assert set(queue) <= set(bench.room.members) - set(bench.room.seats)

    for person in bench.room.people:
        bench.connect(person.id)
        bench.attempt(person.id, "queue", on=True)
    bench.do(bench.room.owner, "reset", confirm=True)
    bench.do(bench.room.owner, "start")
    waiting, played = bench.room.queue, []
    assert waiting
    for _ in waiting:
        while bench.room.running_match:
            bench.attempt(rng.choice(bench.room.players).id, "resign")
        bench.wait(BREAK_SECONDS)
        played += [one for one in waiting if one in bench.room.seats and one not in played]
    assert tuple(played) == waiting
