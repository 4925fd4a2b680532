"""A bot's file in a real tournament."""

import re
import shutil
import signal
import sys
from contextlib import asynccontextmanager

import httpx
import pytest
import trio

from actors.tournament import beat, matches, pairing
from app.client import ServerRefusedError
from app.problem import ProblemError
from tests.app.admin import admin_token, bearer, link_printed_by
from tests.app.botkit.test_guides import blocks
from tests.app.botkit.visit import DICE, SMALL, Entry, HeldBot
from tests.app.host import hosting, pass_time
from tests.forked import Forked
from tests.server_process import ROOT, clean_environment
from tests.test_docs import output_of

TERMS = {
    "game": "connect4",
    "minutes": 60,
    "options": {**SMALL, "turnSeconds": 0},
    "awaySeconds": 600,
}


class Contest:
    def __init__(self, host, admin, code):
        self.host, self.admin, self.code = host, admin, code

    def entry(self, file, **how):
        return Entry(self.host.port, self.code, file, **how)

    async def order(self, action):
        await self.host.client.post(f"admin/tournaments/{self.code}/{action}", self.admin)

    async def govern(self, **changes):
        await self.host.client.post("admin/house", self.admin, **changes)

    async def standings(self, until=lambda rows: True):
        state = await self.host.client.tournament(self.code, until=lambda t: until(t["standings"]))
        return state["standings"]

    async def problem(self, file, **how):
        with pytest.raises(ProblemError) as raised:
            await self.entry(file, **how).run()
        return str(raised.value)


@asynccontextmanager
async def contest(**terms):
    async with hosting() as host:
        admin = await host.admin_token()
        made = await host.client.post("admin/tournaments", admin, **{**TERMS, **terms})
        yield Contest(host, admin, made["tournament"]["code"])


@pytest.fixture(autouse=True)
def prompt_pairing(monkeypatch):
    monkeypatch.setattr(beat, "EVERY", 0.05)
    monkeypatch.setattr(matches, "BREATHER", 0.0)
    monkeypatch.setattr(pairing, "BOT_AFTER", 0.0)


@pytest.fixture
def dice(tmp_path):
    """A copy, since a resting bot keeps its entry beside its file."""
    return shutil.copy(DICE, tmp_path / DICE.name)


async def test_two_bots_play_match_after_match_and_end_with_their_places(dice):
    async with contest() as cup:
        entries = [cup.entry(dice) for _ in "ab"]
        async with trio.open_nursery() as nursery:
            for entry in entries:
                nursery.start_soon(entry.run)
                await entry.says("Waiting for the start.")
            await cup.order("start")
            for entry in entries:
                await entry.says("Against Bot", times=2)
            await cup.order("finish")
        rows = {row["name"]: row for row in await cup.standings()}
    for entry, name in zip(entries, ("Bot", "Bot 2"), strict=True):
        row = rows[name]
        assert row["bot"]
        assert entry.said[1:3] == [
            f"Tournament {cup.code}, connect4: entered as {name}. Waiting for the start.",
            "The tournament has begun.",
        ]
        assert sum(": won." in line for line in entry.said) == row["wins"]
        assert sum(": lost." in line for line in entry.said) == row["losses"]
        assert re.fullmatch(
            rf"The tournament is over\. Place {row['rank']} of 2, {row['points']} points?\. "
            rf"Won {row['wins']}, drawn {row['draws']}, lost {row['losses']}\.",
            entry.said[-1],
        )
    assert not list(dice.parent.glob(".wardroom*"))


async def test_a_failing_bot_rests_and_comes_back_mended_as_the_same_entrant(tmp_path):
    (file := tmp_path / "mine.py").write_text(
        "turns = []\ndef choose(view, rng):\n    turns.append(1)\n"
        "    return view['legal_moves'][0] if len(turns) < 2 else 1 / 0\n"
    )
    async with contest() as cup:
        await cup.order("start")
        assert "line 4: choose failed: ZeroDivisionError" in await cup.problem(file)
        (before,) = await cup.standings(until=lambda rows: rows[0]["played"])
        assert (before["status"], before["losses"]) == ("resting", 1)
        (kept,) = tmp_path.glob(".wardroom*")
        assert kept.stat().st_mode & 0o077 == 0
        shutil.copy(DICE, file)
        await (mended := cup.entry(file, matches=1)).run()
        (after,) = await cup.standings()
    assert (after["id"], after["status"]) == (before["id"], "resting")
    assert sum(line.startswith("Against") for line in mended.said) == 1
    assert "Back from its rest." in mended.said
    assert mended.said[-1] == "Taking a rest. The same command brings it back, with its points."


async def test_after_losing_on_time_it_rests_until_choose_returns(
    mock_clock, tmp_path, monkeypatch
):
    mock_clock.rate, held = 1, HeldBot(tmp_path, monkeypatch)
    held.may_answer.set()
    timed = {**SMALL, "turnSeconds": 5}
    async with contest(options=timed) as cup, cup.entry(held.file).running() as entry:
        held.may_answer.clear()
        await cup.order("start")
        await held.is_asked(2)
        while (await cup.standings())[0]["status"] != "resting":
            await pass_time(mock_clock, 3)
        await entry.says("rests until choose returns")
        await pass_time(mock_clock, 3)
        assert (await cup.standings())[0]["status"] == "resting"
        held.may_answer.set()
        await entry.says("Playing ESP32", times=2)


async def test_it_waits_through_a_pause_and_plays_on_after_its_room_is_closed(
    tmp_path, monkeypatch
):
    held = HeldBot(tmp_path, monkeypatch)
    held.may_answer.set()
    async with contest() as cup, cup.entry(held.file).running() as entry:
        held.may_answer.clear()
        await cup.order("start")
        await held.is_asked(2)
        await cup.govern(paused=True)
        held.may_answer.set()
        await entry.says("Paused by the administrator.")
        held.may_answer.clear()
        await cup.govern(paused=False)
        await held.is_asked(3)
        room = (await cup.host.client.tournament(cup.code))["top"]["room"]
        await cup.host.client.post(f"admin/rooms/{room}/close", cup.admin)
        await entry.says("Against ESP32: it does not count.")
        held.may_answer.set()
        await cup.standings(until=lambda rows: rows[0]["played"])
    assert [line for line in entry.said if "ause" in line] == [
        "Paused by the administrator.",
        "The pause is over.",
    ]


async def test_it_says_why_it_cannot_enter(dice):
    async with contest() as cup:
        said = await cup.problem(ROOT / "examples/bots/hunter.py")
        assert "hunter.py, line 5: choose failed: KeyError: 'boards'" in said
        assert f"Tournament {cup.code} plays connect4. Is this bot for another game?" in said
        assert "plays connect4, which is not installed here" in await cup.problem(dice, games={})
        elsewhere = Contest(cup.host, cup.admin, "XXXXX")
        assert "There is no tournament XXXXX on that server." in await elsewhere.problem(dice)
        await cup.govern(joiningLocked=True)
        assert "The administrator has locked joining." in await cup.problem(dice)
        await cup.govern(joiningLocked=False)
        await cup.order("start")
        await cup.order("finish")
        assert await cup.problem(dice) == f"Tournament {cup.code} is over."
        assert await cup.standings() == []


@pytest.mark.parametrize("game", ["battleship", "planes", "stacks"])
async def test_a_bot_for_the_game_passes_its_trial(dice, game):
    options = {} if game == "stacks" else {"placement": "manual"}
    async with contest(game=game, options=options) as cup, cup.entry(dice).running():
        assert len(await cup.standings()) == 1


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ("entrants/{id}/remove", "The administrator has removed this bot from tournament {code}."),
        ("delete", "Tournament {code} is no longer on the server."),
    ],
)
async def test_it_ends_when_its_place_is_gone(dice, action, words):
    async with contest() as cup, cup.entry(dice).running(may_fail=True) as entry:
        await cup.order(action.format(id=(await cup.standings())[0]["id"]))
        await entry.says("Error")
    assert entry.said[2:] == [f"Error: {words.format(code=cup.code)}"]
    assert not list(dice.parent.glob(".wardroom*"))


async def test_a_resting_bot_comes_back_past_a_lock_and_learns_its_place_after_the_end(dice):
    async with contest() as cup:
        for is_locked in (False, True):
            await cup.govern(joiningLocked=is_locked)
            async with cup.entry(dice).running():
                await cup.standings(until=lambda rows: rows[0]["status"] == "waiting")
        await cup.order("start")
        await cup.order("finish")
        await (late := cup.entry(dice)).run()
    assert late.said[-1].startswith("The tournament is over. Place 1 of 1, 0 points.")


async def test_a_download_that_is_refused_is_not_taken_for_the_file():
    async with contest() as cup:
        with pytest.raises(ServerRefusedError) as raised:
            await cup.host.client.download(f"admin/tournaments/{cup.code}/results.csv")
    assert (raised.value.code, raised.value.reason) == ("UNAUTHORIZED", "admin_only")


def test_the_command_returns_to_its_match_after_a_kill_and_rests_on_ctrl_c(serve, dice, tmp_path):
    def post(route, **fields):
        url = f"{server.url}/api/admin/{route}"
        return httpx.post(url, json=fields, headers=bearer(admin), verify=False).json()

    def read_until(words):
        return next(line for line in iter(bot.stdout.readline, "") if words in line)

    server = serve("--bot-delay", "0", speed=8)
    admin = admin_token(server)
    code = post("tournaments", **TERMS)["tournament"]["code"]
    words = ["bot", str(dice), f"{server.url}/tv?tournament={code}", "--delay", "150"]
    bot = Forked(words, 1, clean_environment(), log := tmp_path / "bot.txt")
    try:
        read_until("Waiting for the start.")
        post(f"tournaments/{code}/start")
        read_until("Playing ESP32")
        server.restart()
        read_until("The connection is lost.")
        assert re.match(r"Against ESP32: (won|lost|a draw)\.", read_until("Against"))
        bot.send_signal(signal.SIGINT)
        assert bot.wait(timeout=20) == 0
        assert "Taking a rest." in bot.stdout.read()
    finally:
        bot.kill()
        bot.stdout.close()
    assert log.read_text() == ""
    state = httpx.get(f"{server.url}/api/tournaments/{code}", verify=False).json()["tournament"]
    assert [(row["name"], row["status"]) for row in state["standings"]] == [("dice", "resting")]


def test_the_clients_example_holds_a_tournament(serve):
    server = serve("--bot-delay", "0", speed=5)
    script = blocks("client.md", "python")[1]
    said = output_of(sys.executable, "-c", script, server.url, link_printed_by(server))
    assert re.search(r'^1,"Script",[012],1,', said, re.MULTILINE)
