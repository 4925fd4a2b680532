"""Every run's figures, as `--json` saves them."""

import statistics
from typing import NamedTuple

from msgspec import Struct

from benchmarks.peers.figures import Figure, Run
from benchmarks.peers.machine import Machine


class Spread(NamedTuple):
    median: float
    least: float
    most: float


class Results(Struct, frozen=True):
    machine: Machine
    quick: bool
    runs: dict[str, list[Run]]
    """By contender. One that failed any run has none."""
    failures: dict[str, str]

    def spread(self, contender: str, figure: Figure) -> Spread | None:
        values = [run[figure] for run in self.runs.get(contender, []) if figure in run]
        return Spread(statistics.median(values), min(values), max(values)) if values else None

    def basis(self) -> str:
        count = max(map(len, self.runs.values()), default=0)
        kind = "quick" if self.quick else "full"
        return f"One {kind} run" if count == 1 else f"Median and range of {count} {kind} runs"
