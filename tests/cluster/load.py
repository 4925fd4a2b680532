"""Play that goes on through failures, and the checks of what it was told."""

from contextlib import asynccontextmanager
from itertools import cycle
from random import Random

import httpx
import msgspec
import trio
import trio_websocket

from app.client import Client, ServerRefusedError
from tests.cluster.asking import PATIENCE, command, eventually
from tests.kills import Duellist

_BROKEN = (httpx.TransportError, trio_websocket.HandshakeError, trio_websocket.ConnectionClosed)
_SILENCE = 3.0


class Player(Duellist):
    """Goes to the other node when one fails, or falls silent, as through a load balancer."""

    def __init__(self, token, rng, load):
        super().__init__(token, rng)
        self._load = load

    async def roam(self, clients):
        for client in cycle(clients):
            with trio.move_on_after(_SILENCE) as silence, self._load.setbacks:
                async with client.connect(self._token) as table:
                    while True:
                        silence.relative_deadline = _SILENCE
                        await self.settle(table)
                        await trio.sleep(0.03)
                        await self._choose(table)
            await trio.sleep(0.1)


class _Setbacks:
    """Swallows those that a page gets over by itself. Any other refusal fails the test."""

    def __init__(self):
        self.reasons = set()

    def __enter__(self):
        pass

    def __exit__(self, kind, error, trace):
        if isinstance(error, ServerRefusedError) and error.code in ("SERVER_BUSY", "NO_ANSWER"):
            self.reasons.add(error.reason)
            return True
        return isinstance(error, _BROKEN)


class Load:
    """On each node, duels with the bot and a battle of tanks, whose ticks are not stored.

    Every room is watched through both nodes.
    """

    def __init__(self, pair, clients):
        self.players = []
        self.rooms = []
        self.setbacks = _Setbacks()
        self._pair, self._clients = pair, clients
        self._meanings = {}
        self._latest = {}

    async def begin(self, nursery):
        for home in self._clients:
            for order in (1, -1):
                made = await home.post("rooms", game="battleship", name="Аня")
                self.players.append(Player(made["sessionToken"], Random(len(self.players)), self))
                self.rooms.append(made["room"])
                nursery.start_soon(self.players[-1].roam, self._clients[::order])
        made = await self._clients[0].post("rooms", game="tanks", name="Аня")
        self.rooms.append(made["room"])
        endless = {"mode": "bot", "options": {"goal": 1000, "seconds": 3600}}
        await command(self._clients[0], made["sessionToken"], "config", **endless)
        await command(self._clients[0], made["sessionToken"], "start")
        for room in self.rooms:
            for client in self._clients:
                token = await client.join("Зритель", room=room, role="spectator")
                nursery.start_soon(self._watch, client, token)

    async def everyone_moves(self):
        with trio.fail_after(PATIENCE):
            for _ in range(2):  # the first may have been stored before
                for player in self.players:
                    player.progress = trio.Event()
                for player in self.players:
                    await player.progress.wait()

    async def everyone_sees_more(self):
        """Through both nodes."""
        newest = {}
        for (room, _), version in self._latest.items():
            newest[room] = max(version, newest.get(room, 0))
        with trio.fail_after(PATIENCE):
            for key in [(room, client) for room in self.rooms for client in self._clients]:
                while self._latest.get(key, 0) <= newest.get(key[0], 0):  # noqa: ASYNC110
                    await trio.sleep(0.05)

    def check_stored_moves(self):
        rows = self._pair.rows('SELECT "match", number, move FROM moves WHERE seat = 0')
        stored = {(match, number): move for match, number, move in rows}
        acknowledged = [move for player in self.players for move in player.acknowledged]
        assert [move for move in acknowledged if stored.get(move[:2]) != move[2]] == []
        matches = {move[0] for move in acknowledged}
        unacknowledged = sum(match in matches for match, _ in stored) - len(acknowledged)
        assert unacknowledged <= len(self.players), "at most one move a room was in flight"

    async def _watch(self, client, token):
        while True:
            with self.setbacks:
                async with client.connect(token) as table:
                    await table.until(lambda state: self._note(client, state))
            await trio.sleep(0.1)

    def _note(self, client, state):
        room, version = state["room"], state["version"]
        assert version >= self._latest.get((room, client), 0), "a version went back"
        self._latest[room, client] = version
        meaning = msgspec.json.encode({**state, "you": None, "clock": None}, order="sorted")
        assert self._meanings.setdefault((room, version), meaning) == meaning


@asynccontextmanager
async def under_load(pair):
    """At the end, play must be going on through both nodes, with nothing lost."""
    async with (
        Client(pair.first.url) as first,
        Client(pair.second.url) as second,
        trio.open_nursery() as nursery,
    ):
        load = Load(pair, [first, second])
        await load.begin(nursery)
        await load.everyone_moves()
        yield load
        await load.everyone_moves()
        await load.everyone_sees_more()
        nursery.cancel_scope.cancel()
    load.check_stored_moves()
    async with Client(pair.first.url) as client:
        for room in load.rooms:
            await eventually(lambda room=room: client.post(f"admin/rooms/{room}/close", pair.admin))
