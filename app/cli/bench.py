"""`wardroom bench`."""

import math
import re
import sys
from collections.abc import Callable
from contextlib import suppress

import click
import msgspec

from app.bench import machine, progress, report, trial
from app.bench.crowd import SLOWEST_PACE
from app.bench.figures import Load, Report, Size
from app.bench.room import CLIENTS
from app.bench.stopping import INTERRUPTED, run_until_signalled

_COUNT = re.compile(r"([0-9]{1,9})|([0-9]{1,6}(?:\.[0-9]{1,3})?)[kк]", re.IGNORECASE)
# No list has 1 or 000 in it, so the comma or space of 1,500 and of 10 000 parts no two sizes.
_THOUSANDS = re.compile(r"(?<=\d)[,\s_](?=0\d\d\b)|(?<=\b\d)[,\s_](?=\d{3}\b)|_")


def client_counts(typed: str) -> list[int]:
    """In rising order, each rounded up to whole rooms."""
    words = re.findall(r"[^,;\s]+", _THOUSANDS.sub("", typed))
    found = [match for word in words if (match := _COUNT.fullmatch(word))]
    if not words or len(found) < len(words):
        raise ValueError(f"{typed!r} is not numbers of clients; write 500, or 100,1000,10k.")
    counts = [int(match[1] or round(1000 * float(match[2]))) for match in found]
    if min(counts) < CLIENTS:
        raise ValueError(f"{min(counts)} is too few: one room has {CLIENTS} clients.")
    return sorted({math.ceil(count / CLIENTS) * CLIENTS for count in counts})


def _number(least: float, most: float) -> Callable[[str], float]:
    def number(typed: str) -> float:
        with suppress(ValueError):
            if least <= (value := float(typed.replace(",", "."))) <= most:
                return value
        raise ValueError(f"{typed!r} is not a number from {least:g} to {most:g}.")

    return number


@click.command()
@click.option(
    "--clients",
    "counts",
    type=client_counts,
    default="100,300,1000",
    show_default=True,
    metavar="N,N,...",
    help="The numbers of clients to try, ten to a room.",
)
@click.option(
    "--seconds",
    type=_number(0.5, 3600),
    default="15",
    show_default=True,
    metavar="S",
    help="How long to measure each.",
)
@click.option(
    "--pace",
    type=_number(SLOWEST_PACE, 1000),
    default="1",
    show_default=True,
    metavar="N",
    help="Moves a second in each room.",
)
@click.option("--ephemeral", is_flag=True, help="Measure a server that stores nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def bench(counts: list[int], seconds: float, pace: float, ephemeral: bool, as_json: bool) -> None:
    """Measure how many players this machine carries.

    It plays Battleship on a server of its own, and touches neither your data nor the network.
    Ctrl+C stops early, and reports the sizes that were finished.
    """
    machine.make_room_for(counts[-1])
    load = Load(seconds, pace, ephemeral)
    sizes: list[Size] = []

    async def climb() -> None:
        with progress.shown() as shown:
            for clients in counts:
                sizes.append(await trial.measure(clients, load, shown))
                if not sizes[-1].keeps_pace:
                    break  # more would only swamp the machine

    try:
        finished = run_until_signalled(climb)
    finally:
        if sizes:
            _show(Report(machine.describe(), load, sizes), as_json)
    if not finished:
        sys.exit(INTERRUPTED)


def _show(result: Report, as_json: bool) -> None:
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(result)))
    else:
        click.echo(report.in_words(result))
