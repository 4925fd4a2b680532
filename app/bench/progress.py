"""Progress on stderr: a bar in a terminal, and otherwise a line for each stage."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

import click
import rich.progress
from rich.console import Console

_BETWEEN_REDRAWS = 0.5


class Progress(Protocol):
    def begin(self, stage: str, steps: int) -> None: ...

    def advance(self) -> None: ...


class _Lines:
    def begin(self, stage: str, steps: int) -> None:
        click.echo(stage, err=True)

    def advance(self) -> None:
        pass


class _Bar:
    def __init__(self, display: rich.progress.Progress) -> None:
        self._display, self._task = display, display.add_task("")
        self._drawn = 0.0

    def begin(self, stage: str, steps: int) -> None:
        self._display.reset(self._task, description=stage, total=steps)

    def advance(self) -> None:
        self._display.advance(self._task)
        if (now := time.monotonic()) > self._drawn + _BETWEEN_REDRAWS:
            self._drawn = now
            self._display.refresh()


@contextmanager
def shown() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield _Lines()
        return
    # Left to redraw itself, it would delay the generator ten times a second.
    with rich.progress.Progress(
        console=Console(stderr=True), transient=True, auto_refresh=False
    ) as display:
        yield _Bar(display)
