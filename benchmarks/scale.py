"""Draws how cost grows: `python -m benchmarks.scale BENCH.json CHURN.json > chart.svg`.

The files are what `wardroom bench --json` and `python -m benchmarks.churn --json` print.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import BinaryIO, TypeVar

import click
import msgspec

from app.bench.figures import Report, Size
from benchmarks import svg
from benchmarks.churn import Churn

Saved = TypeVar("Saved")

_AXIS_X, _PLOT_WIDTH = 100, 240
_PLOT_TOP, _PLOT_HEIGHT = 24, 78
_TALLEST_ROW = 26


def chart(report: Report, churn: Churn) -> str:
    storage = "ephemeral" if report.load.ephemeral else "durable"
    sizes = report.sizes
    cells = [
        _bars("Server CPU a move", f"{storage}, ms", sizes, lambda size: size.cpu_ms_a_move, 2),
        _bars("Memory a client", "KiB", sizes, lambda size: size.kib_a_client, 1),
        _bars(
            "Move to the last of ten clients", "p99, ms", sizes, lambda size: size.wait_ms.p99, 1
        ),
        _memory(churn),
    ]
    return svg.sheet("How Wardroom's cost grows with clients and with time", cells)


def _bars(
    title: str, unit: str, sizes: Sequence[Size], figure: Callable[[Size], float], digits: int
) -> Iterator[str]:
    yield svg.heading(title, unit)
    longest, row = max(map(figure, sizes)), min(_TALLEST_ROW, _PLOT_HEIGHT / len(sizes))
    for place, size in enumerate(sizes):
        value, middle = figure(size), _PLOT_TOP + (place + 0.5) * row
        width = _PLOT_WIDTH * value / longest if value > 0 else 0
        yield _text(0, middle + 4, f"{size.clients:,} clients")
        yield (
            f'<rect class="ours" x="{_AXIS_X}" y="{middle - row / 3:.1f}" '
            f'width="{width:.1f}" height="{row * 2 / 3:.1f}"/>'
        )
        yield _text(_AXIS_X + width + 6, middle + 4, f"{value:,.{digits}f}")


def _memory(churn: Churn) -> Iterator[str]:
    first, last = churn.samples[0], churn.samples[-1]
    most, floor = max(sample.mib for sample in churn.samples), _PLOT_TOP + _PLOT_HEIGHT

    def y(mib: float) -> float:
        return floor - _PLOT_HEIGHT * mib / most

    right = _AXIS_X + _PLOT_WIDTH
    points = " ".join(
        f"{_AXIS_X + _PLOT_WIDTH * sample.minute / last.minute:.1f},{y(sample.mib):.1f}"
        for sample in churn.samples
    )
    yield svg.heading(f"Memory while {last.rooms_ended:,} rooms come and go", "MiB")
    yield f'<polygon class="ours" points="{_AXIS_X},{floor} {points} {right},{floor}"/>'
    yield _text(_AXIS_X - 6, y(first.mib) + 9, f"{first.mib:.1f}", "end")
    yield _text(right + 6, y(last.mib) + 9, f"{last.mib:.1f}")
    yield _text(_AXIS_X, floor + 15, "0")
    yield _text(right, floor + 15, f"{last.minute:g} minutes", "end")


def _text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{words}</text>'


def _load(file: BinaryIO, kind: type[Saved], command: str) -> Saved:
    try:
        return msgspec.json.decode(file.read(), type=kind)
    except msgspec.DecodeError as error:
        raise click.ClickException(f"{file.name} is not from `{command}`: {error}") from None


@click.command(help=__doc__)
@click.argument("bench", type=click.File("rb"))
@click.argument("churn", type=click.File("rb"))
def main(bench: BinaryIO, churn: BinaryIO) -> None:
    report = _load(bench, Report, "wardroom bench --json")
    click.echo(chart(report, _load(churn, Churn, "benchmarks.churn --json")), nl=False)


if __name__ == "__main__":
    main()
