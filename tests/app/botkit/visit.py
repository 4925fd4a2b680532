"""A bot's file run in the test's own process, as `wardroom bot` runs it."""

import sys
import threading
from contextlib import asynccontextmanager

import trio

from app.botkit import address
from app.botkit.bot_file import BotFile
from app.botkit.entrant import Entrant
from app.botkit.guest import Guest
from app.botkit.mover import Mover
from app.botkit.player import Player
from app.botkit.reach import reach
from app.games import GAMES
from app.problem import ProblemError
from tests.server_process import ROOT

DICE = ROOT / "examples/bots/dice.py"
SMALL = {"players": 2, "width": 4, "height": 4, "botLevel": "easy"}


class Visit:
    PAGE, ARRIVAL = "r", "in seat"

    def __init__(self, port, code="main", file=DICE, *, pin=None, matches=None, games=GAMES):
        self.said = []
        self._where = address.read(f"127.0.0.1:{port}/{self.PAGE}/{code.lower()}")
        self._pin, self._matches = pin, matches
        self._mover = Mover(BotFile(file), games, self._tell, delay=(0, 0))
        self._news = trio.Event()

    async def run(self):
        async with reach(self._where) as client:
            await self._play(client)

    async def says(self, words, times=1):
        while sum(words in line for line in self.said) < times:
            await self._news.wait()

    @asynccontextmanager
    async def running(self, *, may_fail=False):
        """With `may_fail`, a problem is its last line."""

        async def run():
            try:
                await self.run()
            except ProblemError as problem:
                if not may_fail:
                    raise
                self._tell(f"Error: {problem}")

        async with trio.open_nursery() as nursery:
            nursery.start_soon(run)
            await self.says(self.ARRIVAL)
            yield self
            nursery.cancel_scope.cancel()

    async def _play(self, client):
        player = Player(self._mover, self._tell, matches=self._matches)
        await Guest(client, self._where.code, "Bot", self._pin, self._tell).visit(player)

    def _tell(self, line):
        self.said.append(line)
        self._news.set()
        self._news = trio.Event()


class Entry(Visit):
    PAGE, ARRIVAL = "t", "entered as"

    async def _play(self, client):
        entrant = Entrant(client, self._where.code, self._mover, self._tell)
        await entrant.compete("Bot", matches=self._matches)


class HeldBot:
    """A file whose `choose` waits while `may_answer` is clear. `turns` has each call's view."""

    def __init__(self, folder, monkeypatch):
        self.may_answer, self.turns = threading.Event(), []
        monkeypatch.setattr(sys, "held_bot", self, raising=False)
        self.file = folder / "held.py"
        self.file.write_text("from sys import held_bot\nchoose = held_bot.choose\n")

    def choose(self, view, rng):
        self.turns.append(view)
        self.may_answer.wait()
        return view["legal_moves"][0]

    async def is_asked(self, times=1):
        while len(self.turns) < times:  # noqa: ASYNC110  (it is appended to in a thread)
            await trio.sleep(0.005)


@asynccontextmanager
async def owner(host, game="connect4", options=SMALL, **fields):
    room = await host.client.post("rooms", game=game, options=options, name="Аня", **fields)
    async with host.client.connect(room["sessionToken"]) as table:
        yield room["room"], table
