"""The command line."""

import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import click
import msgspec

from app.bench.machine import real_disk
from app.problem import ProblemError
from benchmarks.peers import machine, packages
from benchmarks.peers.chart import chart
from benchmarks.peers.contenders import TITLES, Contender, contenders
from benchmarks.peers.failure import RunError
from benchmarks.peers.figures import Run
from benchmarks.peers.measure import FULL, QUICK, measure
from benchmarks.peers.report import report
from benchmarks.peers.results import Results

_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


def _in_a_folder(_context: click.Context, _option: click.Parameter, path: Path | None) -> object:
    """Better to hear of it now than after minutes of measuring."""
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"There is no folder {path.parent}.")
    return path


def _as_words(_context: click.Context, _option: click.Parameter, command: str | None) -> object:
    if command is None:
        return [sys.executable, "-m", "app"]
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from error
    if not words or not shutil.which(words[0]):
        raise click.BadParameter(f"{command!r} does not begin with a program.")
    return words


@click.command()
@click.option(
    "--runs",
    type=click.IntRange(min=1),
    default=3,
    show_default=True,
    help="How many times to measure each server. They take turns.",
)
@click.option("--quick", is_flag=True, help="Fewer rounds, and neither memory nor starts.")
@click.option(
    "--only",
    type=click.Choice([*TITLES, "wardroom"]),
    multiple=True,
    help="Measure just this one; may be repeated. `wardroom` is both of its kinds.",
)
@click.option(
    "--wardroom",
    metavar="COMMAND",
    callback=_as_words,
    help="The Wardroom to measure, by default this checkout's. `serve` and its flags are added.",
)
@click.option("--json", "json_file", type=_OUTPUT, callback=_in_a_folder, help="Save every run.")
@click.option("--chart", "svg_file", type=_OUTPUT, callback=_in_a_folder, help="Draw an SVG.")
@click.option(
    "--from",
    "saved",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Measure nothing, and take the runs that --json saved.",
)
def main(
    runs: int,
    quick: bool,
    only: tuple[str, ...],
    wardroom: list[str],
    json_file: Path | None,
    svg_file: Path | None,
    saved: Path | None,
) -> None:
    """Puts the same Battleship load on Wardroom, Colyseus and boardgame.io, on loopback.

    Needs Linux, Node 20.19 and npm. The exit status is 1 if a server failed a check, and does not
    depend on the targets.
    """
    if saved:
        results = _read(saved)
    else:
        _prepare()
        chosen = [one for one in contenders(wardroom) if not only or one.name.startswith(only)]
        results = compare(chosen, runs, quick=quick)
    click.echo(report(results))
    if json_file:
        json_file.write_bytes(msgspec.json.format(msgspec.json.encode(results)) + b"\n")
    if svg_file and results.runs:
        svg_file.write_text(chart(results), encoding="utf-8")
    sys.exit(1 if results.failures else 0)


def compare(chosen: list[Contender], count: int, *, quick: bool) -> Results:
    """The contenders take turns, so that a slow spell of the machine falls on all alike."""
    began = machine.ticks()
    runs: dict[str, list[Run]] = {contender.name: [] for contender in chosen}
    failures: dict[str, str] = {}
    for number in range(1, count + 1):
        for contender in [one for one in chosen if one.name not in failures]:
            click.echo(f"Run {number} of {count}, {contender.name}:", nl=False, err=True)
            try:
                run = measure(contender, QUICK if quick else FULL, _announce)
            except RunError as error:
                failures[contender.name] = str(error)
                del runs[contender.name]
            else:
                runs[contender.name].append(run)
            click.echo(" failed" if contender.name in failures else " done", err=True)
    return Results(machine.describe(began), quick, runs, failures)


def _announce(stage: str) -> None:
    click.echo(f" {stage},", nl=False, err=True)


def _prepare() -> None:
    if sys.platform != "linux":
        raise click.ClickException("This benchmark reads /proc, so it needs Linux.")
    if not (shutil.which("node") and shutil.which("npm")):
        raise click.ClickException("This benchmark needs Node 20.19 or later, with npm.")
    try:
        real_disk()
        packages.install()
    except ProblemError as error:
        raise click.ClickException(str(error)) from error
    except subprocess.CalledProcessError as error:
        raise click.ClickException("npm could not install the peers.") from error


def _read(saved: Path) -> Results:
    try:
        return msgspec.json.decode(saved.read_bytes(), type=Results)
    except msgspec.DecodeError as error:
        raise click.ClickException(f"{saved} was not saved by --json: {error}") from error


if __name__ == "__main__":
    if sys.platform != "win32":
        # The servers are in sessions of their own, and end only if this process unwinds.
        for ending in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(ending, signal.default_int_handler)
    main()
