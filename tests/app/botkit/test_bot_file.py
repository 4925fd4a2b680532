import codecs
import sys
from random import Random

import pytest

from app.arena import Player, choose_setup, matches
from app.botkit.bot_file import BotFile
from app.games import GAMES
from app.problem import ProblemError

GOOD = '# Мой бот\ndef choose(view, rng):\n    return view["legal_moves"][0]\n'


def play(path, game="connect4", **options):
    rules = GAMES[game]
    players = [Player("file", BotFile(path)), Player("easy", rules.bots["easy"])]
    return next(matches(choose_setup(rules, options, 2), players, 1, seed=0))


def saved(folder, content, name="bot.py"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("мой бот (1).py", codecs.BOM_UTF8 + GOOD.replace("\n", "\r\n").encode()),
        ("random.py", "import random; random.random()\n" + GOOD),
        ("bot.py.txt", GOOD.replace("\n", "\r\n").encode("utf-16")),
        ("bot.py", ("# coding: cp1251\n" + GOOD).encode("cp1251")),
        ("bot.py", GOOD + 'if __name__ == "__main__":\n    input()'),
        ("bot.py", "import dataclasses\n@dataclasses.dataclass\nclass A:\n    x: 'int'\n" + GOOD),
        ("bot.py", "from a_module_beside_it import choose"),
        ("bot.py", GOOD.replace("return", "view['rows'].clear(); return")),
        (
            "bot.py",
            "import numpy\n"
            "choose = lambda v, rng: {'column': numpy.int64(v['legal_moves'][0]['column'])}",
        ),
    ],
)
def test_a_file_plays_however_it_was_saved(tmp_path, name, content):
    saved(tmp_path, GOOD, "a_module_beside_it.py")
    assert play(saved(tmp_path, content, name)).seconds[0]


CHOOSE = "def choose(view, rng):\n    "
FAULTS = [
    ("x = 1\ndef choose(view, rng)\n", "line 2: The file could not be loaded: SyntaxError"),
    ("\n\nimport pandass\n", "line 3: The file could not be loaded: ModuleNotFoundError"),
    ("exit(3)\n", "line 1: The file could not be loaded: SystemExit: 3"),
    ("x = 1\n\0", "The file could not be loaded"),
    ("x = 1\n\n# Бот\n".encode("cp1251"), "line 3: This is not UTF-8"),
    ("def chose(view, rng): pass\n", "There is no function choose"),
    ("choose = 3\n", "choose must be written as `def choose(view, rng):`"),
    ("\ndef choose(view): pass\n", "line 2: choose must be written as"),
    ("async def choose(view, rng): pass\n", "line 1: choose must be written as"),
    (CHOOSE + "return view['board']\r\n", "line 2: choose failed: KeyError: 'board'"),
    (CHOOSE + "return choose(view, rng)\n", "line 2: choose failed: RecursionError"),
    (CHOOSE + "raise SystemExit\n", "line 2: choose failed: SystemExit\n"),
    (CHOOSE + "view['legal_moves'][0]\n", "line 2: choose returned None, which is not a legal"),
    (CHOOSE + "return 3\n", "A move is a dict. The legal moves are in"),
    (CHOOSE + "return {'column': len}\n", "holds only numbers"),
    (CHOOSE + "return {'column': '3'}\n", "“column” must be a whole number"),
    (
        CHOOSE + "if view:\n        return {'column': 10}\n    return {'column': 1}\n",
        "line 3: choose returned {'column': 10}, which is not a legal move. There is no such",
    ),
    (
        "def pick():\n    return 1 / 0\n" + CHOOSE + "return pick()\n",
        "line 2: choose failed: ZeroDivisionError: division by zero\n"
        "     4 | return pick()\n"
        "     2 | return 1 / 0\n",
    ),
]


@pytest.mark.parametrize(("content", "said"), FAULTS)
def test_a_fault_is_named_with_its_line(tmp_path, monkeypatch, content, said):
    monkeypatch.setattr(sys, "stdin", None)  # `exit` closes it
    with pytest.raises(ProblemError) as problem:
        play(saved(tmp_path, content))
    assert str(problem.value).startswith(str(tmp_path / "bot.py"))
    assert said in str(problem.value)


def test_a_file_that_is_not_there_is_looked_for(tmp_path):
    saved(tmp_path, GOOD, "bot.py.txt")
    with pytest.raises(ProblemError, match=r"There is no file .*bot\.py\. Did you mean .*\.txt\?"):
        BotFile(tmp_path / "bot.py")
    with pytest.raises(ProblemError, match="it is a folder"):
        BotFile(tmp_path)


def test_placing_is_left_to_place_if_there_is_one(tmp_path):
    shoots = CHOOSE + "return {k: view['legal_moves'][0][k] for k in 'xy'}\n"
    assert play(saved(tmp_path, shoots), "battleship", placement="manual").seconds[0]
    places = shoots + "def place(view, rng):\n    return {'place': []}\n"
    with pytest.raises(ProblemError, match=r"line 4: place returned .* A fleet is one ship of 4"):
        play(saved(tmp_path, places), "battleship", placement="manual")


def test_a_file_is_given_its_own_seats_view_and_keeps_its_own_globals(tmp_path):
    rules = GAMES["battleship"]
    state = rules.start(rules.options_type(), (0, 1), Random(0))
    path = saved(tmp_path, "calls = []\n" + CHOOSE + "calls.append(1); return {**view, 'n': calls}")
    for seat in (0, 1):
        seen = BotFile(path).move(rules, rules.view(state, seat), seat, Random(0), preparing=False)
        assert (seen["game"], seen["seat"], seen["n"]) == ("battleship", seat, [1])
        assert len(seen["legal_moves"]) == 100
        assert ["S" in "".join(b["rows"]) for b in seen["boards"]] == [seat == 0, seat == 1]
