"""A bot's file in a real room, over a real socket."""

import signal
import sys
import threading
from functools import partial

import httpx
import pytest
import trio

from app.botkit.bot_file import BotFile
from app.botkit.line import Line
from app.botkit.mover import Mover
from app.botkit.player import Player
from app.client import Client, Table
from app.games import GAMES
from app.problem import ProblemError
from tests.app.botkit.visit import DICE, SMALL, Visit, owner
from tests.app.conformance.toys import Sprint
from tests.app.host import hosting, pass_time
from tests.forked import Forked
from tests.server_process import clean_environment


async def test_it_places_plays_takes_a_rematch_and_follows_a_change_of_game():
    planes = {"placement": "manual"}
    async with hosting() as host, owner(host, "battleship", planes, pin="1234") as (room, table):
        async with Visit(host.port, room, pin="1234").running() as visit:
            await table.command("start")
            await table.command("move", move={"place": "random"})
            await table.until(lambda state: state["phase"] == "IN_PROGRESS")
            await table.command("resign")
            await table.command("rematch")
            await table.until(lambda state: state["phase"] == "PREPARING")
            await table.command("reset", confirm=True)
            await table.command("config", game="connect4", options=SMALL)
            await table.command("autoplay", on=True)
            await table.command("start")
            await visit.says("Match 2")
        assert visit.said[:3] == [
            f"Room {room}, battleship: in seat 1.",
            "Match 1: won (resigned).",
            f"Room {room}, connect4: in seat 1.",
        ]
        assert visit.said[-1] == "Left the room."
        await table.until(lambda state: state["seats"][1] is None)


async def test_two_bots_play_match_after_match_with_nobody_else():
    async with hosting() as host, trio.open_nursery() as nursery:
        room = (await host.client.post("rooms", game="connect4", options=SMALL))["room"]
        visits = [Visit(host.port, room, matches=3) for _ in "ab"]
        for visit in visits:
            nursery.start_soon(visit.run)
    for visit in visits:
        assert [line[:7] for line in visit.said[1:]] == ["Match 1", "Match 2", "Match 3", "Left th"]
        assert not any("(left)" in line for line in visit.said)


async def test_it_waits_out_a_smaller_table_but_goes_when_sent_away():
    async with hosting() as host, owner(host, options={"players": 3}) as (room, table):
        await host.client.join("Боря", room=room)
        async with Visit(host.port, room).running() as visit:
            await table.command("config", options={"players": 2})
            await visit.says("watching until a seat is free")
            await table.command("config", options={"players": 3})
            await table.until(lambda state: state["seats"][2])
            await table.command("vacate", seat=2)
            await visit.says("Left the room.")
        assert "The room's owner has freed this bot's seat." in visit.said


async def test_it_plays_in_real_time():
    async with hosting() as host, owner(host, "ride", {}) as (room, table):
        visit = Visit(host.port, room, games={"ride": Sprint()})
        async with visit.running():
            await table.command("start")
            await table.until(lambda state: state["view"]["pedalling"] == [1])


async def test_it_drops_into_a_battle_and_sends_only_changes_and_repeats(tmp_path, monkeypatch):
    (steady := tmp_path / "steady.py").write_text(
        "def choose(view, rng):\n"
        "    if (tank := view['tanks'][2])['alive']:\n"
        "        return {'drive': 'left' if tank['x'] < 25 else 'right', 'fire': False}\n"
    )
    sent, send = [], Table.send

    async def noting(table, frame):
        if frame["type"] == "move":
            sent.append((trio.current_time(), frame))
        await send(table, frame)

    def has_turned_outwards(state):
        tank = state["view"]["tanks"][2]  # it comes in facing the middle, perhaps against steel
        return tank and tank["alive"] and tank["dir"] == ("left" if tank["x"] < 25 else "right")

    monkeypatch.setattr(Table, "send", noting)
    async with hosting() as host, owner(host, "tanks", {}) as (room, table):
        await host.client.join("Боря", room=room)
        await table.command("start")
        asked_from = trio.current_time()
        async with Visit(host.port, room, steady).running():
            await table.until(has_turned_outwards)
            await table.until(lambda state: len(sent) >= 2)
        await table.until(lambda state: state["view"]["tanks"][2] is None)
    assert [frame.keys() for _, frame in sent[:2]] == [{"type", "gameId", "move"}] * 2
    assert sent[1][0] - asked_from >= 0.5


async def test_a_bot_that_was_left_watching_sits_down_in_a_battle():
    player = Player(Mover(BotFile(DICE), GAMES, print, delay=(0, 0)), print, matches=None)
    async with hosting() as host, owner(host, "tanks", {}) as (room, table):
        await host.client.join("Боря", room=room)
        await table.command("start")
        token = await host.client.join("Bot", room=room, role="spectator")
        async with Line.open(host.client, token) as line, trio.open_nursery() as nursery:
            nursery.start_soon(player.play, line)
            await table.until(lambda state: state["view"]["tanks"][2] or state["result"])
            nursery.cancel_scope.cancel()
        assert table.state["phase"] == "IN_PROGRESS"


async def test_a_slow_choose_keeps_its_socket_and_a_late_move_is_dropped(
    tmp_path, mock_clock, monkeypatch
):
    mock_clock.rate = 1
    monkeypatch.setattr(sys, "may_answer", threading.Event(), raising=False)
    (slow := tmp_path / "slow.py").write_text(
        "import sys\n"
        "def choose(view, rng):\n"
        "    late = not sys.may_answer.is_set()\n"
        "    sys.may_answer.wait()\n"
        "    return {'column': 99} if late else view['legal_moves'][0]\n"
    )
    async with hosting() as host, owner(host) as (room, table):
        async with Visit(host.port, room, slow).running() as visit:
            await table.command("autoplay", on=True)
            await table.command("start")
            await table.until(lambda state: state["turn"] == 1)
            for _ in range(12):
                await pass_time(mock_clock, 6)
            await table.command("reset", confirm=True)
            await table.command("start")
            await pass_time(mock_clock, 0)
            sys.may_answer.set()
            await visit.says("Match 1")
        assert not any("connection" in line for line in visit.said)


async def test_a_socket_that_has_gone_silent_is_replaced(mock_clock):
    mock_clock.rate, wires = 1, []

    async def pour(source, sink):
        async for data in source:
            await sink.send_all(data)

    async def relay(near):
        async with await host.dial() as far:
            try:
                async with trio.open_nursery() as wire:
                    wires.append(wire.cancel_scope)
                    wire.start_soon(pour, near, far)
                    await pour(far, near)
                    await near.aclose()
            except* (trio.BrokenResourceError, trio.ClosedResourceError):
                pass
            if wire.cancel_scope.cancel_called:
                await trio.sleep_forever()

    async with hosting() as host, trio.open_nursery() as nursery:
        (door,) = await nursery.start(partial(trio.serve_tcp, relay, 0, host="127.0.0.1"))
        async with Visit(door.socket.getsockname()[1]).running() as visit:
            wires[-1].cancel()
            for seconds in (11, 16, 1):
                await pass_time(mock_clock, seconds)
            await visit.says("Connected again.")
            assert (await host.client.info())["rooms"][0]["freeSeats"] == 1
        nursery.cancel_scope.cancel()


async def test_it_says_why_it_cannot_come_in_or_play_on(tmp_path):
    async def problem(*where, **how):
        with pytest.raises(ProblemError) as raised:
            await Visit(host.port, *where, **how).run()
        return str(raised.value)

    (cheat := tmp_path / "cheat.py").write_text("def choose(view, rng):\n    return {'column': 9}")
    async with hosting(lang="en") as host, owner(host, pin="1234") as (room, table):
        assert await problem("XXXXX") == "There is no room XXXXX on that server. Check the link."
        assert await problem(room) == f"Room {room} is private. Give its PIN with --pin."
        assert "that is not its PIN" in await problem(room, pin="1")
        assert "plays battleship, which is not installed here" in await problem(games={})
        await table.command("autoplay", on=True)

        async def start():
            await table.until(lambda state: state["ready"])
            await table.command("start")

        async with trio.open_nursery() as nursery:
            nursery.start_soon(start)
            said = await problem(room, cheat, pin="1234")
        assert "cheat.py, line 2: choose returned {'column': 9}" in said
        assert "There is no such column" in said
        await table.until(lambda state: state["result"] == {"winner": 0, "reason": "left"})
        await host.match()
        assert "has no free seat" in await problem()
        await host.client.post("admin/house", await host.admin_token(), joiningLocked=True)
        assert "The administrator has locked joining." in await problem(room, pin="1234")


async def test_something_else_at_the_address_is_not_taken_for_wardroom():
    async def router(stream):
        await stream.receive_some()
        await stream.send_all(b"HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello")

    async with trio.open_nursery() as nursery:
        (door,) = await nursery.start(partial(trio.serve_tcp, router, 0, host="127.0.0.1"))
        with pytest.raises(ProblemError, match=r"No Wardroom answers at http://127\.0\.0\.1:"):
            await Visit(door.socket.getsockname()[1]).run()
        nursery.cancel_scope.cancel()


@pytest.mark.parametrize("forgets", [False, True])
def test_the_command_outlives_a_restart_and_leaves_on_ctrl_c(serve, tmp_path, forgets):
    async def play_on():
        async with Client(server.url) as client, client.connect(token) as table:
            assert table.state["seats"][1]["id"] == seated["id"]
            await table.command("autoplay", on=True)
            await table.until(lambda state: state["view"]["stats"][1]["shots"] >= 3)

    def post(route, **fields):
        return httpx.post(f"{server.url}/api/{route}", json=fields, verify=False).json()

    server = serve("--bot-delay", "0", *["--ephemeral"] * forgets)
    token = post("session/join", name="Аня")["sessionToken"]
    words = ["bot", str(DICE), f"127.0.0.1:{server.port}", "--delay", "0"]
    bot = Forked(words, 1, clean_environment(), log := tmp_path / "bot.txt")
    try:
        assert bot.stdout.readline() == "Room main, battleship: in seat 1.\n"
        state = post("session/resume", sessionToken=token)["state"]
        assert (seated := state["seats"][1])["name"] == "dice"
        post("game/start", sessionToken=token, gameId=state["gameId"])
        server.restart()
        assert "The connection is lost" in bot.stdout.readline()
        if forgets:
            assert "Joining again" in bot.stdout.readline()
        assert bot.stdout.readline() == "Connected again.\n"
        if not forgets:
            trio.run(play_on)
        bot.send_signal(signal.SIGINT)
        assert bot.wait(timeout=20) == 0
        assert bot.stdout.read().endswith("Left the room.\n")
    finally:
        bot.kill()
        bot.stdout.close()
    assert log.read_text() == ""
    rooms = httpx.get(f"{server.url}/api/info", verify=False).json()["rooms"]
    assert rooms[0]["freeSeats"] == 1 + forgets
