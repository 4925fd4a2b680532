"""Kills a real server under load, again and again: `python -m tests.kills --kills 100`."""

import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import click
import msgspec
import trio
import trio_websocket

from app.client import Client
from tests.app.host import sensible_move
from tests.server_process import ServerProcess


class Duellist:
    """Plays the bot for ever. A command whose answer is lost is sent again under the same id."""

    def __init__(self, token, rng):
        self.acknowledged = []
        self.progress = trio.Event()
        self._token = token
        self._rng = rng
        self._unanswered = None

    async def run(self, client):
        while True:
            with suppress(trio_websocket.HandshakeError, trio_websocket.ConnectionClosed):
                async with client.connect(self._token) as table:
                    while True:
                        await self.settle(table)
                        await self._choose(table)
            await trio.sleep(0.05)

    async def settle(self, table):
        if self._unanswered:
            name, fields = self._unanswered
            await table.command(name, **fields)  # a refusal raises: a retry must never meet one
            if name == "move":
                self.acknowledged.append((fields["gameId"], fields["ply"] + 1, fields["move"]))
                self.progress.set()
            self._unanswered = None

    async def _choose(self, table):
        state = await table.until(lambda state: state["turn"] != 1)
        fields = {"gameId": state["gameId"], "commandId": str(self._rng.getrandbits(64))}
        if state["mode"] == "pvp":
            self._unanswered = ("config", {**fields, "mode": "bot"})
        elif state["turn"] is None:
            self._unanswered = ("rematch" if state["result"] else "start", fields)
        else:
            move = sensible_move(state, self._rng)
            self._unanswered = ("move", {**fields, "move": move, "ply": state["ply"]})


async def play_through_kills(server, kills, rooms, rng):
    """Returns how many moves were acknowledged, having checked that each is stored, once."""
    async with Client(server.url) as client:
        made = [await client.post("rooms", game="battleship", name="Аня") for _ in range(rooms)]
        players = [Duellist(room["sessionToken"], Random(rng.random())) for room in made]
        async with trio.open_nursery() as nursery:
            for player in players:
                nursery.start_soon(player.run, client)
            for _ in range(kills):
                await _everyone_moves(players)
                await trio.sleep(rng.uniform(0, 0.3))
                await trio.to_thread.run_sync(server.restart)
            await _everyone_moves(players)
            nursery.cancel_scope.cancel()
    server.kill()
    acknowledged = [move for player in players for move in player.acknowledged]
    stored = _stored_moves(server.data)
    assert [move for move in acknowledged if stored.get(move[:2]) != move[2]] == []
    assert len(stored) - len(acknowledged) <= rooms, "at most one move a room was still in flight"
    return len(acknowledged)


async def _everyone_moves(players):
    for player in players:
        player.progress = trio.Event()
    for player in players:
        await player.progress.wait()


def _stored_moves(folder):
    with closing(sqlite3.connect(folder / "wardroom.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        found = database.execute('SELECT "match", number, move FROM moves WHERE seat = 0')
        return {(match, number): msgspec.json.decode(move) for match, number, move in found}


@click.command()
@click.option("--kills", default=100, show_default=True)
@click.option("--rooms", default=20, show_default=True)
def main(kills, rooms):
    with tempfile.TemporaryDirectory() as folder:
        server = ServerProcess(Path(folder), ["--bot-delay", "0"])
        try:
            moves = trio.run(play_through_kills, server, kills, rooms, Random())
        finally:
            server.kill()
        assert not server.log, server.log
    click.echo(f"{kills} kills, {rooms} rooms, {moves:,} moves acknowledged, none lost or doubled.")


if __name__ == "__main__":
    main()
