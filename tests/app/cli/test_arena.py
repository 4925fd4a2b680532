import io
import json
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from app.arena import Outcome, Player, Share, Times, choose_setup, match, matches, tally
from app.cli import arena as arena_command
from app.cli import wardroom
from app.games import GAMES
from app.problem import ProblemError
from tests.app.conformance.toys import Sprint
from tests.server_process import ROOT
from tests.toy_games import Race, Ride

BOTS = ROOT / "examples/bots"


def arena(*words):
    return CliRunner().invoke(wardroom, ["arena", *map(str, words)], catch_exceptions=False)


def players_of(*words):
    result = arena(*words, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["players"]


def test_the_report_has_each_players_score_and_no_bar_off_a_terminal():
    result = arena("Battleship", "easy", "NORMAL", "--matches", 4, "--seed", 1)
    title, _, _, easy, normal, *_ = result.stdout.splitlines()
    assert title == 'battleship, placement="random", extraShot=true, 4 matches, seed 1'
    assert easy.split()[:8] == ["easy", "25.0%", "4.6%", "to", "69.9%", "1", "0", "3"]
    assert normal.split()[:8] == ["NORMAL", "75.0%", "30.1%", "to", "95.4%", "3", "0", "1"]
    assert result.stderr == ""


def test_a_terminal_gets_a_bar_and_ctrl_c_keeps_what_was_played(monkeypatch):
    def interrupted():
        yield from "ab"
        raise KeyboardInterrupt

    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setenv("TERM", "xterm")
    assert arena_command._with_progress(interrupted(), 5) == ["a", "b"]
    assert "2/5" in terminal.getvalue()


def test_ctrl_c_says_where_a_bot_was(tmp_path):
    (bot := tmp_path / "stuck.py").write_text("def choose(v, rng):\n    raise KeyboardInterrupt")
    result = arena("stacks", bot, "easy")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "stuck.py, line 2: choose was stopped here" in result.stderr


def test_a_seed_fixes_every_move_even_of_a_bot_that_imports_random(tmp_path):
    (bot := tmp_path / "loud.py").write_text(
        "import random\n"
        "def choose(view, rng):\n"
        "    print(view['rows'])\n"
        "    return random.choice(view['legal_moves'])\n"
    )
    runs = [arena("connect4", bot, "easy", "--matches", 2, "--seed", s, "--json") for s in "112"]
    assert runs[0].stderr == runs[1].stderr != runs[2].stderr
    assert json.loads(runs[0].stdout)["options"]["players"] == 2


@pytest.mark.parametrize("game", GAMES)
def test_the_dice_example_plays_every_game(game):
    dice, _ = players_of(game, BOTS / "dice.py", "easy", "--matches", 1)
    assert dice["times"]["moves"] > 1


def test_the_other_examples_beat_the_dice():
    manual = ["--option", "placement=manual", "--option", "extraShot=False"]
    usual = [BOTS / "dice.py", "--matches", 6, "--seed", 1]
    assert players_of("battleship", BOTS / "hunter.py", *usual, *manual)[0]["wins"] >= 5
    assert players_of("connect4", BOTS / "blocker.py", BOTS / "dice.py", *usual)[0]["wins"] >= 5


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("chess easy easy", "There is no game 'chess'. The games are: battleship, "),
        ("battleship easy", "takes 2 players, not 1"),
        ("connect4 easy easy --option players=3", "takes 3 players, not 2"),
        ("connect4 easy easy --option width=99", "“width” must be at most 10"),
        ("battleship easy easy --option size=3", "no option “size”"),
        ("battleship easy easy --option botLevel=hard", "leave out botLevel"),
        ("battleship easy easy --option manual", "is not NAME=VALUE"),
        ("battleship easy hrad", "'hrad' is no file, and no level (easy, normal, hard)"),
        ("battleship easy ~nobody-at-all/my.py", "There is no file"),
        pytest.param("battleship easy " + "a" * 300, "is no file", id="too long a name"),
        ("battleship easy easy --matches 0", "--matches"),
    ],
)
def test_a_mistake_on_the_command_line_is_named(words, said):
    result = arena(*words.split())
    assert result.exit_code != 0
    assert said in result.stderr


def test_three_players_meet_in_every_order_and_wins_follow_the_player():
    seats = []

    def strider(name, steps):
        def bot(view, seat, rng):
            seats.append((name, seat))
            return {"steps": steps}

        return Player(name, bot)

    players = [strider("a", 1), strider("b", 1), strider("c", 2)]
    orders, winners = set(), Counter()
    for outcome in matches(choose_setup(Race(), {"goal": 2}, 3), players, 6, seed=0):
        orders.add(tuple(seats[:3]))
        winners[players[outcome.winner].name] += 1
        seats.clear()
    assert len(orders) == 6
    assert winners == {"a": 1, "b": 1, "c": 4}


def test_a_real_time_report_has_the_games_own_counts():
    words = ["tanks", BOTS / "chaser.py", BOTS / "dice.py", "easy", "--option", "goal=2"]
    words += ["--matches", 1, "--seed", 1]
    _, _, headings, *rows = arena(*words).stdout.splitlines()
    assert headings.split()[-5:-3] == ["Kills", "Deaths"]
    counts = [player["tallies"] for player in players_of(*words)]
    assert [row.split()[-5:-3] for row in rows[:3]] == [[*map(str, c.values())] for c in counts]
    assert max(count["kills"] for count in counts) == 2


def test_in_real_time_a_move_is_held_until_the_next():
    places = []

    def once(view, seat, rng):
        places.append(view["tanks"][seat]["y"])
        way = "down" if places[0] < 25 else "up"
        return {"drive": way, "fire": False} if view["tick"] == 0 else None

    players = [Player("once", once), Player("idle", lambda view, seat, rng: None)]
    next(matches(choose_setup(GAMES["tanks"], {"seconds": 2}), players, 1, seed=1))
    assert abs(places[-1] - places[0]) > 10  # left to lapse, it would have made ten steps


def test_real_time_is_played_tick_by_tick():
    idle = Player("idle", lambda view, seat, rng: None)
    players = [idle, Player("keen", Sprint().bots["normal"])]
    records = tally(players, matches(choose_setup(Sprint(), {}, 2), players, 4, seed=0))
    assert [(record.wins, record.times.moves > 0) for record in records] == [(0, False), (4, True)]


@pytest.mark.parametrize(
    ("rules", "move", "said"),
    [
        (Race(), {"steps": 5}, "x made the illegal move {'steps': 5}.*\nThat was in match 1 of"),
        (Race(), None, "stuck: x and x made no move"),
        (Ride(), None, "had not ended after 50 turns"),
    ],
)
def test_a_match_that_cannot_go_on_says_why(monkeypatch, rules, move, said):
    monkeypatch.setattr(match, "MOST_ROUNDS", 50)
    players = [Player("x", lambda view, seat, rng: move)] * 2
    with pytest.raises(ProblemError, match=said):
        next(matches(choose_setup(rules, {}, 2), players, 1, seed=0))


def test_the_interval_is_wilsons():
    share = Share.of([1] * 81 + [0] * 182)  # Newcombe's worked example
    assert (round(share.low, 4), round(share.high, 4)) == (0.2553, 0.3662)


def test_a_draw_is_shared_and_the_first_match_is_not_timed():
    players = [Player(name, None) for name in "abc"]
    slow, quick = [[9.0]] * 3, [[n / 1000 for n in range(1, 201)], [], []]
    a, b, _ = tally(players, [Outcome(0, slow), Outcome(None, quick)])
    assert (a.wins, a.draws, a.losses, b.losses) == (1, 1, 0, 1)
    assert (a.score.mean, a.win_rate.mean, b.score.mean) == pytest.approx((2 / 3, 1 / 2, 1 / 6))
    assert a.times == Times(200, pytest.approx(100.5), pytest.approx(198), pytest.approx(200))
