"""A room of Battleship with two players and eight spectators, each on a socket."""

from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from itertools import product
from random import Random

import httpx
import msgspec

from app.bench.light_socket import LightSocket
from app.bench.server import Server
from app.client import Client, Json, ServerRefusedError, Table

PLAYERS = 2
SPECTATORS = 8
CLIENTS = PLAYERS + SPECTATORS
FAILURES = (OSError, ServerRefusedError, httpx.HTTPError)

_CELLS = list(product(range(10), repeat=2))
_UNSHOT = "."


class _Heading(msgspec.Struct):
    type: str
    version: int = 0


_read_heading = msgspec.json.Decoder(_Heading).decode


class Spectator:
    """Keeps no state: it only checks that every version comes, in order."""

    def __init__(self, socket: LightSocket, version: int) -> None:
        self._socket, self._version = socket, version

    async def reach(self, version: int) -> None:
        while self._version < version:
            frame = _read_heading(await self._socket.get_message())
            if frame.type == "update" and frame.version != self._version + 1:
                raise ConnectionError("an update skipped a version")
            self._version = max(self._version, frame.version)


class Room:
    """Its methods raise `FAILURES`. A command returns once all ten clients have its outcome."""

    def __init__(
        self, tokens: Sequence[str], sockets: Sequence[LightSocket], tables: Sequence[Table]
    ) -> None:
        self.code: str = tables[0].state["room"]
        self.tokens = tokens
        self._sockets = sockets
        self._players = tables[:PLAYERS]
        self._spectators = [
            Spectator(socket, table.state["version"])
            for socket, table in zip(sockets[PLAYERS:], tables[PLAYERS:], strict=True)
        ]
        self._rng = Random()

    @property
    def version(self) -> int:
        version: int = self._players[0].state["version"]
        return version

    @property
    def is_over(self) -> bool:
        return self._players[0].state["result"] is not None

    @property
    def bytes_read(self) -> int:
        return sum(socket.bytes_read for socket in self._sockets)

    async def start(self) -> None:
        await self._spread(await self._players[0].command("start"))

    async def shoot(self) -> None:
        seat = self._players[0].state["turn"]
        rows = self._players[seat].state["view"]["boards"][1 - seat]["rows"]
        x, y = self._rng.choice(_CELLS)
        while rows[y][x] != _UNSHOT:
            x, y = self._rng.choice(_CELLS)
        await self._spread(await self._players[seat].move({"x": x, "y": y}))

    async def rematch(self) -> None:
        for player in self._players:
            await self._spread(await player.command("rematch"))

    async def play_out(self) -> None:
        """To the end of the match, with no pauses."""
        while not self.is_over:
            await self.shoot()

    def answer_pings(self) -> None:
        """For a room that is not playing."""
        for socket in self._sockets:
            socket.read()

    async def _spread(self, state: Json) -> None:
        version = state["version"]
        for player in self._players:
            await player.until(lambda seen: seen["version"] >= version)
        for spectator in self._spectators:
            await spectator.reach(version)


@asynccontextmanager
async def open_room(server: Server, client: Client) -> AsyncIterator[Room]:
    """With its match begun. At the end the sockets close, and the members stay."""
    code = (await client.post("rooms", game="battleship"))["room"]
    roles = ["player"] * PLAYERS + ["spectator"] * SPECTATORS
    tokens = [await client.join(role.title(), room=code, role=role) for role in roles]
    with ExitStack() as held:
        sockets = [held.enter_context(LightSocket()) for _ in tokens]
        room = Room(tokens, sockets, await _greet(server, sockets, tokens))
        await room.start()
        yield room


async def _greet(
    server: Server, sockets: Sequence[LightSocket], tokens: Sequence[str]
) -> list[Table]:
    tables = [Table(socket) for socket in sockets]
    for socket, table, token in zip(sockets, tables, tokens, strict=True):
        await socket.open(server.port)
        await table.greet(token)
    return tables
