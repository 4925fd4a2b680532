"""What a cluster carries with one node, two and ten, and how long a takeover takes.

It starts a PostgreSQL and a Redis of its own on loopback, as the tests do. Each room is a match of
Battleship with ten sockets, and by default moves as soon as all ten have had its last move.
"""

from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, ExitStack, contextmanager, suppress
from importlib import import_module
from itertools import cycle
from typing import Any, NamedTuple, cast

import click
import psutil
import trio

from app.bench.crowd import Tally, gather
from app.bench.figures import Spread
from app.bench.server import Server, serving
from app.client import Client, ServerRefusedError

_FLAT_OUT = 500.0  # moves a second in each room, which is more than any makes
_WARMING_UP = 1.0


class _Load(NamedTuple):
    rooms: int
    pace: float
    seconds: float


class _Balancer:
    """To a crowd, one server. It opens rooms at `home`, and deals sockets out to `nodes`."""

    def __init__(self, home: Server, nodes: Sequence[Server]) -> None:
        self.url = home.url
        self._nodes = cycle(nodes)

    @property
    def port(self) -> int:
        return next(self._nodes).port


class _Backing:
    def __init__(self, postgres: Any, redis: Any) -> None:
        self._postgres, self._redis = postgres, redis

    @contextmanager
    def nodes(self, count: int) -> Iterator[list[Server]]:
        flags = ["--database", self._postgres.new_database(), "--cluster", self._redis.url]
        with ExitStack() as held:
            yield [held.enter_context(serving(*flags)) for _ in range(count)]

    def cpu_seconds(self) -> list[float]:
        return [_family_cpu(one.process.pid) for one in (self._redis, self._postgres)]


def _family_cpu(pid: int) -> float:
    parent, total = psutil.Process(pid), 0.0
    for process in [parent, *parent.children()]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])  # with its children that have ended
    return total


async def _carry(backing: _Backing, nodes: Sequence[Server], is_spread: bool, load: _Load) -> str:
    def clocks() -> list[float]:
        return [sum(node.cpu_seconds() for node in nodes), *backing.cpu_seconds()]

    async def play(seconds: float) -> list[Tally]:
        tallies: list[Tally] = []

        async def play_one(crowd: Any) -> None:
            tallies.append(await crowd.play(seconds, load.pace))

        async with trio.open_nursery() as nursery:
            for crowd in crowds:
                nursery.start_soon(play_one, crowd)
        if errors := [error for tally in tallies for error in tally.errors]:
            raise click.ClickException(f"Rooms failed: {'; '.join(errors)}.")
        return tallies

    async with AsyncExitStack() as held:
        doors = [cast("Server", _Balancer(n, nodes if is_spread else [n])) for n in nodes]
        crowds = [await held.enter_async_context(gather(door)) for door in doors]
        for crowd in crowds:
            await crowd.grow(load.rooms // len(nodes))
        await play(_WARMING_UP)
        before = clocks()
        tallies = await play(load.seconds)
        used = [now - then for now, then in zip(clocks(), before, strict=True)]
        memory = sum(node.resident_mib() for node in nodes) / len(nodes)
    trips = [trip for tally in tallies for trip in tally.trips]
    rate, wait = len(trips) / max(tally.seconds for tally in tallies), Spread.in_ms(trips)
    costs = " | ".join(f"{1000 * cpu / len(trips):.2f}" for cpu in used)
    return f"{rate:,.0f} | {costs} | {wait.p50:.0f}, {wait.p99:.0f} | {memory:.0f}"


async def _take_over(leaver: Server, stayer: Server, how: str, rooms: int) -> float:
    """Seconds until the last of the leaver's rooms answers at the other node."""
    async with Client(leaver.url) as old, Client(stayer.url) as new:
        made = [await old.post("rooms", game="battleship", name="Player") for _ in range(rooms)]
        getattr(psutil.Process(leaver.pid), how)()
        began = trio.current_time()
        for room in made:
            while not await _answers(new, room["sessionToken"]):  # noqa: ASYNC110
                await trio.sleep(0.02)
        return trio.current_time() - began


async def _answers(client: Client, token: str) -> bool:
    try:
        return bool(await client.state(token))
    except ServerRefusedError:
        return False


@click.command(help=__doc__)
@click.option("--rooms", default=30, type=click.IntRange(10), show_default=True)
@click.option("--seconds", default=8.0, type=click.FloatRange(0.1), show_default=True)
@click.option(
    "--pace", default=_FLAT_OUT, type=click.FloatRange(0.1), help="Moves a second in each room."
)
def main(rooms: int, seconds: float, pace: float) -> None:
    services = import_module("tests.services")  # by name, since the tests are not typed
    with services.PostgresServer(durable=True) as postgres, services.RedisServer() as redis:
        backing = _Backing(postgres, redis)
        click.echo(
            "| | Moves a second | CPU ms a move: nodes | Redis | PostgreSQL | Wait, ms: p50, p99 |"
            " MiB a node |"
        )
        click.echo("|---|---|---|---|---|---|---|")
        for title, count, is_spread in [
            ("One node", 1, False),
            ("Two nodes, sockets at their room's", 2, False),
            ("Two nodes, sockets at either", 2, True),
            ("Ten nodes, sockets at any", 10, True),
        ]:
            with backing.nodes(count) as nodes:
                figures = trio.run(_carry, backing, nodes, is_spread, _Load(rooms, pace, seconds))
            click.echo(f"| {title} | {figures} |")
        click.echo()
        for how in ("kill", "terminate"):
            with backing.nodes(2) as (leaver, stayer):
                taken = trio.run(_take_over, leaver, stayer, how, rooms)
            click.echo(f"After {how}, {rooms} rooms answer at the other node in {taken:.2f} s.")


if __name__ == "__main__":
    main()
