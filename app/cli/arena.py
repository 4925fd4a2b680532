"""`wardroom arena`."""

import gc
import os.path
import secrets
import sys
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from typing import Any

import click
import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from actors.rules import AnyRules
from app.arena import Outcome, Player, Record, choose_setup, matches, tally
from app.botkit.bot_file import BotFile
from app.cli.flags import WholeNumber
from app.cli.game_flags import game_named, option_flag, typed_file
from app.problem import ProblemError

_HEADINGS = ("Player", "Score", "95% interval", "Won", "Drawn", "Lost")
_TIMES = ("Mean", "99%", "Worst")
_OF_ROOMS_ONLY = ("botLevel", "turnSeconds")
_INTERRUPTED = 130


@click.command()
@click.argument("game")
@click.argument("names", nargs=-1, required=True, metavar="A B [C ...]")
@click.option(
    "--matches", "count", type=WholeNumber(min=1), default=100, show_default=True, metavar="N"
)
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same matches.")
@option_flag
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def arena(
    game: str,
    names: tuple[str, ...],
    count: int,
    seed: int | None,
    options: dict[str, Any],
    as_json: bool,
) -> None:
    """Play bots against each other, with no server.

    Each of A, B and so on is a level (easy, normal, hard) or a bot's file. They take turns in
    each seat. Ctrl+C stops early, and reports the matches played.
    """
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    # What a bot prints must not get into the report.
    with redirect_stdout(sys.stderr):
        rules = game_named(game)
        if unused := [name for name in _OF_ROOMS_ONLY if name in options]:
            raise ProblemError(f"The arena has no clock and seats no bots: leave out {unused[0]}.")
        setup = choose_setup(rules, options, len(names))
        players = [_player(rules, name) for name in names]
        gc.freeze()  # or some move is charged 80 ms for a collection of all the imports
        outcomes = _with_progress(matches(setup, players, count, seed), count)
    if not outcomes:
        raise click.Abort
    own = msgspec.to_builtins(setup.options)
    report = {"game": rules.id, "options": own, "matches": len(outcomes), "seed": seed}
    records = tally(players, outcomes)
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode({**report, "players": records})))
    else:
        # Real time ends on a score, which shows progress long before the first win does.
        _show(report, records, list(records[0].tallies) if rules.tick_seconds else [])
    if len(outcomes) < count:
        sys.exit(_INTERRUPTED)


def _player(rules: AnyRules, name: str) -> Player:
    if level := rules.bots.get(name) or rules.bots.get(name.lower()):
        return Player(name, level)
    path = typed_file(name)
    names = str(path), f"{path}.py"  # for os.path, since pathlib raises on a name that is too long
    if name.isalnum() and not any(map(os.path.exists, names)):
        raise ProblemError(f"{name!r} is no file, and no level ({', '.join(rules.bots)}).")
    return Player(name, BotFile(path))


def _with_progress(outcomes: Iterable[Outcome], count: int) -> list[Outcome]:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console, played = Console(stderr=True), []
    bar = Progress(*columns, console=console, transient=True, disable=not sys.stderr.isatty())
    try:
        with bar:
            task = bar.add_task("Playing", total=count)
            for outcome in outcomes:
                played.append(outcome)
                bar.advance(task)
    except KeyboardInterrupt as stop:
        click.echo("\n".join(getattr(stop, "__notes__", ())), err=True)
    return played


def _show(report: dict[str, Any], records: Sequence[Record], counts: Sequence[str]) -> None:
    options = [f"{k}={msgspec.json.encode(v).decode()}" for k, v in report["options"].items()]
    count = f"{report['matches']} {'match' if report['matches'] == 1 else 'matches'}"
    click.echo(", ".join([report["game"], *options, count, f"seed {report['seed']}"]) + "\n")
    rows = [(*_HEADINGS, *map(str.capitalize, counts), *_TIMES)]
    rows += [_row(record, counts) for record in records]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        click.echo("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]))
    click.echo("\nThe last three columns are milliseconds of CPU a move.")


def _row(record: Record, counts: Sequence[str]) -> tuple[str, ...]:
    score, times = record.score, record.times
    return (
        record.name,
        f"{score.mean:.1%}",
        f"{score.low:.1%} to {score.high:.1%}",
        *map(str, (record.wins, record.draws, record.losses)),
        *(str(record.tallies.get(name, 0)) for name in counts),
        *(f"{ms:.2f}" for ms in (times.mean_ms, times.p99_ms, times.worst_ms)),
    )
