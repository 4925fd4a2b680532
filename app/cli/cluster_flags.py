"""The flags that make a server one node of a cluster."""

from typing import Any

import click

from app.cli.flags import Command, flag
from app.settings import Settings


def cluster_flags(command: Command) -> Command:
    lease = flag(
        "--cluster-lease",
        default=Settings().cluster_lease,
        type=click.FloatRange(0.5, 60),
        metavar="SECONDS",
        help="How long a node may be silent before the others take its rooms.",
    )
    cluster = flag(
        "--cluster",
        metavar="URL",
        help="Be one of several nodes, which meet at redis://HOST. Needs --database.",
    )
    return cluster(lease(command))


def suit_to_cluster(flags: dict[str, Any]) -> None:
    """What belongs to one machine at one party has no place in a cluster."""
    if not flags["cluster"]:
        return
    if not flags["database"]:
        raise click.UsageError("--cluster needs --database postgresql://…, the same on every node.")
    if not flags["cluster_lease"] > 0:  # NaN passes click's range
        raise click.UsageError("--cluster-lease takes a number of seconds.")
    if flags["desktop_listen"] is not None or flags["desktop_dial"]:
        raise click.UsageError("The desktop program cannot be linked to a --cluster.")
    if flags["board"] not in ("auto", "off"):
        raise click.UsageError("A --board cannot be connected to a --cluster.")
    flags["board"] = "off"
