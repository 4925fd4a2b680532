"""One number of clients, on a fresh server."""

import math
from collections.abc import Callable

import trio

from app.bench.crowd import Crowd, Tally, gather
from app.bench.figures import Load, Size, work_out
from app.bench.machine import SPARE_CONNECTIONS
from app.bench.meter import Meter
from app.bench.progress import Progress
from app.bench.room import CLIENTS
from app.bench.server import throwaway
from app.problem import ProblemError

_SETTLING = 2.0


async def measure(clients: int, load: Load, progress: Progress) -> Size:
    rooms = clients // CLIENTS
    limits = ["--max-rooms", f"{rooms + 2}", "--max-connections", f"{clients + SPARE_CONNECTIONS}"]
    progress.begin(f"{clients:,} clients: warming up a server", 1)
    with throwaway(*limits, "--lang", "en", ephemeral=load.ephemeral) as server:
        async with gather(server) as crowd:
            await crowd.warm_up()
            idle_mib = server.resident_mib()

            progress.begin(f"{clients:,} clients: joining", rooms)
            await crowd.grow(rooms, progress.advance)
            settling = await crowd.play(min(_SETTLING, load.seconds / 5), load.pace)

            progress.begin(f"{clients:,} clients: playing", math.ceil(load.seconds))
            meter = Meter(server)
            tally = await _play(crowd, load, progress.advance)
            usage, memory_mib = meter.read(), server.resident_mib()
    tally.errors += settling.errors
    if not tally.trips:
        raise ProblemError(f"No move was made with {clients:,} clients: {'; '.join(tally.errors)}.")
    return work_out(clients, load, tally, usage, idle_mib, memory_mib)


async def _play(crowd: Crowd, load: Load, each_second: Callable[[], None]) -> Tally:
    async def count_seconds() -> None:
        while True:
            await trio.sleep(1)
            each_second()

    async with trio.open_nursery() as nursery:
        nursery.start_soon(count_seconds)
        tally = await crowd.play(load.seconds, load.pace)
        nursery.cancel_scope.cancel()
    return tally
