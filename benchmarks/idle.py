"""What rooms cost while nothing happens in them: `python -m benchmarks.idle`.

Each room has a match under way. First its two players are connected and silent, so that the server
has only to ping them. Then they ping it every ten seconds, as pages do. Then they go offline.
"""

import random
from functools import partial
from typing import Any

import click
import trio

from app.bench import machine
from app.bench.meter import Meter
from app.bench.room import PLAYERS
from app.bench.server import Server, throwaway
from app.cli.flags import WholeNumber
from app.client import Client
from benchmarks import script

_PAGE_PINGS_EVERY = 10.0


async def sit(
    client: Client,
    token: str,
    starts: bool,
    as_page: trio.Event,
    task_status: trio.TaskStatus[None],
) -> None:
    async with client.connect(token) as table:
        if starts:
            await table.command("start")
        task_status.started()
        await as_page.wait()
        await trio.sleep(random.uniform(0, _PAGE_PINGS_EVERY))
        while True:
            await table.send({"type": "ping"})  # fails if the socket was lost at any time
            with trio.move_on_after(_PAGE_PINGS_EVERY):
                await table.until(lambda state: False)


async def watch(server: Server, who: str, settling: float, seconds: float) -> None:
    await trio.sleep(settling)
    meter = Meter(server)
    await trio.sleep(seconds)
    usage, mib = meter.read(), server.resident_mib()
    click.echo(f"{who}: {usage.server / usage.elapsed:.3%} of a core, {mib:.0f} MiB.")
    click.echo(f"  {script.interference(usage)}")


async def measure(rooms: int, seconds: float, settle: float, ephemeral: bool) -> None:
    machine.make_room_for(rooms * PLAYERS)
    with throwaway("--max-rooms", f"{rooms + 1}", ephemeral=ephemeral) as server:
        async with Client(server.url) as client, trio.open_nursery() as players:
            as_pages = trio.Event()
            for _ in range(rooms):
                code = (await client.post("rooms", game="battleship"))["room"]
                owner, guest = [await client.join("Player", room=code) for _ in range(PLAYERS)]
                await players.start(sit, client, guest, False, as_pages)
                await players.start(sit, client, owner, True, as_pages)
            await watch(server, f"{rooms:,} rooms, players connected", settle, seconds)
            as_pages.set()
            await watch(server, f"{rooms:,} rooms, pages open", settle, seconds)
            players.cancel_scope.cancel()
        await watch(server, f"{rooms:,} rooms, players offline", settle, seconds)


@click.command(context_settings={"show_default": True}, help=__doc__)
@click.option("--rooms", default=1000, type=WholeNumber(min=1))
@click.option("--seconds", default=60.0, type=click.FloatRange(0.1, 3600), help="Of each case.")
@click.option(
    "--settle",
    default=75.0,
    type=click.FloatRange(0, 3600),
    help="Seconds before each case. Rooms mark offline players absent after a minute.",
)
@script.ephemeral_flag
def main(**flags: Any) -> None:
    script.run(partial(measure, **flags))


if __name__ == "__main__":
    main()
