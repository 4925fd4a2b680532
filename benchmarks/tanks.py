"""Whether rooms full of tanks keep their beat on one core: `python -m benchmarks.tanks`.

A tick is as late as it reaches a client's socket, against the beat of its room's earliest arrivals.
So the figure includes the work of the tick, the commit of a kill and the sending. Linux only.
"""

import os
import selectors
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from random import Random

import click
import trio

from app.bench.server import Server, serving
from app.client import Client
from app.games.tanks.battle import SEATS, TICKS_A_SECOND
from benchmarks.driver import Driver

_WARM_UP = 2.0


async def seat_players(
    server: Server, rooms: int, bots: str | None, rng: Random
) -> list[list[str]]:
    """Starts the matches, and returns the tokens by room."""
    options = {"goal": 1000, "seconds": 3600, "botLevel": bots or "normal"}
    tokens = []
    async with Client(server.url) as client:
        for _ in range(rooms):
            code = (await client.post("rooms", game="tanks", options=options))["room"]
            players = [await client.join("Tank", room=code) for _ in range(1 if bots else SEATS)]
            async with client.connect(players[0]) as table:
                await table.command("config", mode="bot")
                await trio.sleep(rng.random() / TICKS_A_SECOND)  # no two rooms agree on a beat
                await table.command("start")
            tokens.append(players)
    return tokens


def play(drivers: list[Driver], seconds: float) -> None:
    with selectors.DefaultSelector() as selector:
        for driver in drivers:
            driver.start_counting()
            selector.register(driver.socket, selectors.EVENT_READ, driver)
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            for key, _ in selector.select(timeout=1):
                key.data.read()


def lateness(drivers: list[Driver]) -> list[float]:
    """In milliseconds, of every tick at every client."""
    offsets = defaultdict[str, list[float]](list)
    for driver in drivers:
        offsets[driver.game_id] += [at - tick / TICKS_A_SECOND for tick, at in driver.arrivals]
    beats = {room: min(values) for room, values in offsets.items()}
    return [1000 * (value - beats[room]) for room, values in offsets.items() for value in values]


def report(drivers: list[Driver], seconds: float, cpu_seconds: float) -> None:
    late = lateness(drivers)
    marks = statistics.quantiles(late, n=1000)
    rates = [driver.bytes_read / seconds / 1024 for driver in drivers]
    beats = [(len(d.arrivals) - 1) / (d.arrivals[-1][1] - d.arrivals[0][1]) for d in drivers]
    click.echo(f"ticks a second: {min(beats):.2f} at the slowest client")
    click.echo(
        f"late: p50 {marks[499]:.1f} ms, p99 {marks[989]:.1f} ms, "
        f"p99.9 {marks[998]:.1f} ms, worst {max(late):.1f} ms"
    )
    click.echo(f"to a client: {statistics.mean(rates):.1f} KiB/s, at most {max(rates):.1f}")
    click.echo(f"server: {cpu_seconds / seconds:.0%} of its core")
    moves = statistics.mean(driver.moves for driver in drivers) / seconds
    kills = statistics.mean(driver.kills for driver in drivers) / seconds
    click.echo(f"load: {moves:.1f} moves a second a client, {kills:.2f} kills a second a room")


@click.command(help=__doc__)
@click.option("--rooms", default=20, show_default=True)
@click.option("--seconds", default=60, show_default=True)
@click.option("--bots", metavar="LEVEL", help="One client a room, and seven bots of this level.")
@click.option("--ephemeral", is_flag=True, help="Keep the database in memory, not on disk.")
def main(rooms: int, seconds: int, bots: str | None, *, ephemeral: bool) -> None:
    if sys.platform != "linux":
        raise click.ClickException("Pinning the server to one core needs Linux.")
    servers_core, *other_cores = sorted(os.sched_getaffinity(0))
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        os.sched_setaffinity(0, {servers_core})  # the server and all its threads inherit it
        server = stack.enter_context(serving(*["--ephemeral"] if ephemeral else ["--data", folder]))
        os.sched_setaffinity(0, other_cores or {servers_core})
        rng = Random(0)
        tokens = trio.run(seat_players, server, rooms, bots, rng)
        drivers = [Driver(server, token, rng) for room in tokens for token in room]
        for driver in drivers:
            stack.enter_context(driver.socket)
        play(drivers, _WARM_UP)
        cpu_before = server.cpu_seconds()
        play(drivers, seconds)
        report(drivers, seconds, server.cpu_seconds() - cpu_before)


if __name__ == "__main__":
    main()
