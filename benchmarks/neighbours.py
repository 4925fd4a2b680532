"""What thinking bots cost the other rooms: `python -m benchmarks.neighbours`.

In each of the bots' rooms `hard` plays both seats with no pause, so one bot there is always
thinking or waiting for a worker. Spells with and without them alternate on one server.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from operator import attrgetter
from typing import Any

import click
import trio

from app.bench import machine
from app.bench.crowd import Tally, gather
from app.bench.figures import Spread
from app.bench.light_socket import LightSocket
from app.bench.meter import Meter
from app.bench.room import CLIENTS
from app.bench.server import Server, throwaway
from app.cli.flags import WholeNumber
from app.client import Client, Table
from app.games import GAMES
from app.problem import ProblemError
from benchmarks import script

_PACE = 1.0
_SETTLING = 2.0  # for a worker to start, or to finish its last thought


class Thinkers:
    def __init__(self, server: Server, game: str, rooms: int) -> None:
        self._server, self._game, self._rooms = server, game, rooms
        self.moves = 0

    @asynccontextmanager
    async def thinking(self) -> AsyncIterator[None]:
        async with Client(self._server.url) as client:
            async with trio.open_nursery() as nursery:
                owners = [await nursery.start(self._play, client) for _ in range(self._rooms)]
                yield
                nursery.cancel_scope.cancel()
            for token in owners:
                await client.leave(token)  # a room with no people sends its bots away

    async def _play(self, client: Client, task_status: trio.TaskStatus[str]) -> None:
        room = await client.post("rooms", game=self._game, name="Owner")
        with LightSocket() as socket:
            await socket.open(self._server.port)
            table = Table(socket)
            await table.greet(room["sessionToken"])
            await table.command("config", mode="bot", options={"botLevel": "hard"})
            await table.command("autoplay", on=True)
            await table.command("start")
            task_status.started(room["sessionToken"])
            while True:
                ply = table.state["ply"]
                await table.receive()
                self.moves += table.state["ply"] - ply
                if table.state["result"]:
                    await table.command("rematch")


async def measure(
    game: str, bots: int, rooms: int, rounds: int, seconds: float, ephemeral: bool
) -> None:
    machine.make_room_for(rooms * CLIENTS + bots)
    alone: list[Tally] = []
    beside: list[Tally] = []
    bots_moves, settling = 0, min(_SETTLING, seconds / 2)
    flags = ["--bot-delay", "0", "--max-rooms", f"{rooms + bots * rounds + 2}"]
    with throwaway(*flags, ephemeral=ephemeral) as server:
        thinkers = Thinkers(server, game, bots)
        async with gather(server) as crowd:
            await crowd.warm_up()
            await crowd.grow(rooms)
            meter = Meter(server)
            for number in range(1, rounds + 1):
                await trio.sleep(settling)
                alone.append(await crowd.play(seconds, _PACE))
                async with thinkers.thinking():
                    await trio.sleep(settling)
                    moves_before = thinkers.moves
                    beside.append(await crowd.play(seconds, _PACE))
                    bots_moves += thinkers.moves - moves_before
                if errors := alone[-1].errors + beside[-1].errors:
                    raise ProblemError(f"Rooms stopped: {'; '.join(errors)}.")
                click.echo(f"Round {number}: {_compared(alone[-1].waits, beside[-1].waits)}")
            usage = meter.read()

    click.echo(f"\n{rooms} rooms, without and with {bots} hard bots of {game}:")
    for since, times in (("due", attrgetter("waits")), ("sent", attrgetter("trips"))):
        without, among = ([t for tally in each for t in times(tally)] for each in (alone, beside))
        click.echo(f"From when a move was {since}: {_compared(without, among)}")
    click.echo(f"The bots made {bots_moves / sum(t.seconds for t in beside):.1f} moves a second.")
    click.echo(script.interference(usage))


def _compared(alone: list[float], beside: list[float]) -> str:
    before, after = Spread.in_ms(alone), Spread.in_ms(beside)
    return (
        f"p50 {before.p50:.1f} and {after.p50:.1f} ms, p99 {before.p99:.1f} and {after.p99:.1f} ms "
        f"({after.p99 / before.p99:.2f} times), of {len(alone):,} and {len(beside):,} moves"
    )


@click.command(context_settings={"show_default": True}, help=__doc__)
@click.option(
    "--game",
    default="battleship",
    type=click.Choice([name for name, rules in GAMES.items() if "hard" in rules.thinkers]),
    help="The bots' game.",
)
@click.option("--bots", default=20, type=WholeNumber(min=1))
@click.option("--rooms", default=100, type=WholeNumber(min=1), help="Of ten clients each.")
@click.option("--rounds", default=4, type=WholeNumber(min=1))
@click.option("--seconds", default=10.0, type=click.FloatRange(0.1, 3600), help="Of each spell.")
@script.ephemeral_flag
def main(**flags: Any) -> None:
    script.run(partial(measure, **flags))


if __name__ == "__main__":
    main()
