"""`wardroom doctor`."""

import shutil
import textwrap
from collections import Counter
from pathlib import Path

import click

from app.cli.flags import check_one_store
from app.cli.serve import serve
from app.doctor.finding import Finding, Level

_SHARED_FLAGS = ("host", "port", "data", "database", "ephemeral", "public_url", "board")
_COLOURS = {Level.OK: "green", Level.WARNING: "yellow", Level.PROBLEM: "red"}
_MARGIN = " " * 11


@click.command(params=[flag for flag in serve.params if flag.name in _SHARED_FLAGS])
def doctor(
    host: str,
    port: int,
    data: Path,
    database: str | None,
    ephemeral: bool,
    public_url: str | None,
    board: str,
) -> None:
    """Find what would keep phones out, and say how to fix it.

    These flags are those of serve. It changes nothing, and ends with status 1 on a problem.
    """
    from app.doctor.checks import checks_for
    from app.doctor.setup import look

    check_one_store(database, ephemeral)
    folder = None if ephemeral or database else data
    setup = look(host, port, folder, public_url, board)._replace(database=database)
    counts: Counter[Level] = Counter()
    for heading, check in checks_for(setup).items():
        click.secho(heading, bold=True)
        for finding in check(setup):
            counts[finding.level] += 1
            _show(finding)
    click.echo(f"\n{_summary(counts)}")
    if counts[Level.PROBLEM]:
        raise click.exceptions.Exit(1)


def _show(finding: Finding) -> None:
    label = click.style(f"{finding.level:<9}", fg=_COLOURS[finding.level])
    click.echo(f"  {label}" + f"\n{_MARGIN}".join(_wrapped(finding.seen) + _wrapped(finding.fix)))
    for command in finding.commands:  # never wrapped, so that it can be pasted
        click.secho(f"{_MARGIN}  {command}", bold=True)


def _wrapped(text: str) -> list[str]:
    width = max(40, shutil.get_terminal_size((100, 24)).columns - len(_MARGIN) - 1)
    return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)


def _summary(counts: Counter[Level]) -> str:
    def counted(level: Level) -> str:
        return f"{counts[level] or 'no'} {level}{'' if counts[level] == 1 else 's'}"

    found = f"Found {counted(Level.PROBLEM)} and {counted(Level.WARNING)}."
    if counts[Level.PROBLEM]:
        return found
    return "\n".join(
        [
            found,
            "If a phone still cannot connect, see that it is on the same Wi-Fi, with no VPN.",
            "Guest and school networks often keep devices apart: use a hotspot instead.",
        ]
    )
