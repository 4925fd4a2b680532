"""Whether memory stays flat while rooms come and go: `python -m benchmarks.churn`.

Rooms of ten clients open at a steady rate. Half finish a match and half give up in the middle.
Of each kind the administrator closes half, and everyone leaves the others. Those linger for
15 minutes, so memory may grow until then, and the slope is taken over the last 40% of the run.
"""

import statistics
from collections.abc import Sequence
from functools import partial
from itertools import count, cycle, product
from typing import Any

import click
import msgspec
import trio
from msgspec import Struct

from app.bench.meter import Meter, Usage
from app.bench.room import open_room
from app.bench.server import Server, throwaway
from app.cli.flags import WholeNumber
from app.client import Client
from benchmarks import script

_SAMPLES_A_MINUTE = 6
_FEWEST_SAMPLES = 5
_LATER_PART = 0.4
_MOVES_BEFORE_GIVING_UP = 20
_MOVES_TO_AN_OPENING = 25  # so a whole match overlaps the next five rooms


class Sample(Struct, frozen=True):
    minute: float
    mib: float
    rooms_open: int
    rooms_ended: int


class Churn(Struct, frozen=True):
    ephemeral: bool
    samples: list[Sample]
    slope_from_minute: float
    mib_an_hour: float
    usage: Usage


class Visitors:
    def __init__(self, server: Server, client: Client, admin: str, every: float) -> None:
        self._server, self._client, self._admin, self._every = server, client, admin, every
        self.rooms_ended = 0

    async def come_and_go(self) -> None:
        kinds = cycle(product((False, True), repeat=2))
        async with trio.open_nursery() as nursery:
            for due in count(trio.current_time(), self._every):
                await trio.sleep_until(due)
                finishes, is_closed = next(kinds)
                nursery.start_soon(self._visit, finishes, is_closed)

    async def _visit(self, finishes: bool, is_closed: bool) -> None:
        async with open_room(self._server, self._client) as room:
            for _ in count() if finishes else range(_MOVES_BEFORE_GIVING_UP):
                await trio.sleep(self._every / _MOVES_TO_AN_OPENING)
                await room.shoot()
                if room.is_over:
                    break
            if is_closed:
                await self._client.post(f"admin/rooms/{room.code}/close", self._admin)
            else:
                for token in room.tokens:
                    await self._client.leave(token)
        self.rooms_ended += 1


def later_slope(samples: Sequence[Sample]) -> tuple[float, float]:
    """The minute at which the later part begins, and its least-squares slope in MiB an hour."""
    later = samples[round((len(samples) - 1) * (1 - _LATER_PART)) :]
    fit = statistics.linear_regression([s.minute for s in later], [s.mib for s in later])
    return later[0].minute, 60 * fit.slope


async def measure(minutes: float, rooms_a_minute: int, ephemeral: bool, as_json: bool) -> None:
    say = partial(click.echo, err=as_json)
    steps = max(_FEWEST_SAMPLES, round(minutes * _SAMPLES_A_MINUTE))
    samples = []
    with throwaway("--max-rooms", f"{20 * rooms_a_minute + 20}", ephemeral=ephemeral) as server:
        async with Client(server.url) as client, trio.open_nursery() as nursery:
            admin = await client.claim_admin(server.admin_link())
            visitors = Visitors(server, client, admin, 60 / rooms_a_minute)
            nursery.start_soon(visitors.come_and_go)
            start, meter = trio.current_time(), Meter(server)
            say("Minute      MiB  Rooms open  Rooms ended")
            for step in range(steps + 1):
                minute = minutes * step / steps
                await trio.sleep_until(start + 60 * minute)
                rooms = len((await client.info())["rooms"])
                samples.append(
                    Sample(minute, mib := server.resident_mib(), rooms, visitors.rooms_ended)
                )
                if step % _SAMPLES_A_MINUTE == 0 or step == steps:
                    say(f"{minute:6.3g} {mib:8.1f} {rooms:11,} {visitors.rooms_ended:12,}")
            churn = Churn(ephemeral, samples, *later_slope(samples), meter.read())
            nursery.cancel_scope.cancel()
    say(f"From minute {churn.slope_from_minute:.3g} on: {churn.mib_an_hour:+.1f} MiB an hour.")
    say(script.interference(churn.usage))
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(churn)))


@click.command(context_settings={"show_default": True}, help=__doc__)
@click.option("--minutes", default=30.0, type=click.FloatRange(0.01, 10_000))
@click.option("--rooms-a-minute", default=30, type=WholeNumber(1, 1000))
@script.ephemeral_flag
@click.option("--json", "as_json", is_flag=True, help="Print JSON, and the table on stderr.")
def main(**flags: Any) -> None:
    script.run(partial(measure, **flags))


if __name__ == "__main__":
    main()
