"""What the scripts that are built on `app.bench` share."""

import sys
from collections.abc import Awaitable, Callable

import click

from app.bench.meter import Usage
from app.bench.stopping import INTERRUPTED, run_until_signalled
from app.problem import ProblemError

ephemeral_flag = click.option("--ephemeral", is_flag=True, help="A server that stores nothing.")


def run(work: Callable[[], Awaitable[None]]) -> None:
    try:
        if not run_until_signalled(work):
            sys.exit(INTERRUPTED)
    except ProblemError as problem:
        raise click.ClickException(str(problem)) from None


def interference(usage: Usage) -> str:
    return (
        f"{usage.stolen:.2f} s of CPU was stolen in {usage.elapsed:.0f} s, "
        f"and other programs used {usage.others_share:.0%} of a core."
    )
