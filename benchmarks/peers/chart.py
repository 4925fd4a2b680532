"""The main figures as an SVG of small bar charts."""

import textwrap
from collections.abc import Iterator
from html import escape

from benchmarks import svg
from benchmarks.peers.contenders import DURABLE, EPHEMERAL, TITLES
from benchmarks.peers.figures import Figure, written
from benchmarks.peers.results import Results, Spread

_PANELS = {
    Figure.CPU_MS: ("Server CPU a shot", "ms"),
    Figure.BUSY_P99_MS: ("Shot to the last of ten clients", "p99 with 20 rooms, ms"),
    Figure.CROWDED_MIB: ("Memory with 1,000 clients", "MiB"),
    Figure.START_MS: ("Start to first answer", "ms"),
    Figure.BYTES: ("An update on the wire", "bytes"),
}

_AXIS_X, _LONGEST_BAR, _ROW_HEIGHT, _BAR_HEIGHT = 156, 178, 24, 16
_CAPTION_CHARACTERS, _CAPTION_LINE = 58, 17


def chart(results: Results) -> str:
    cells = []
    for figure, (heading, unit) in _PANELS.items():
        bars = {name: spread for name in TITLES if (spread := results.spread(name, figure))}
        if bars:
            cells.append(_panel(heading, unit, bars))
    title = "The same Battleship load on Wardroom and on Node game servers"
    return svg.sheet(title, [*cells, _caption(results)])


def _panel(heading: str, unit: str, bars: dict[str, Spread]) -> Iterator[str]:
    yield svg.heading(heading, unit)
    scale = _LONGEST_BAR / (max(spread.most for spread in bars.values()) or 1)
    for row, (name, spread) in enumerate(bars.items(), start=1):
        middle = 10 + row * _ROW_HEIGHT
        median, least, most = (value * scale for value in spread)
        yield f'<text y="{middle + 4}">{TITLES[name]}</text>'
        yield (
            f'<rect class="{"ours" if name in (EPHEMERAL, DURABLE) else "peer"}" x="{_AXIS_X}" '
            f'y="{middle - _BAR_HEIGHT // 2}" width="{median:.1f}" height="{_BAR_HEIGHT}"/>'
        )
        if most - least >= 1:
            ends = f"M{_AXIS_X + least:.1f} {middle - 3}v6m0 -3h{most - least:.1f}m0 -3v6"
            yield f'<path class="range" d="{ends}"/>'
        yield f'<text x="{_AXIS_X + most + 6:.1f}" y="{middle + 4}">{written(spread.median)}</text>'


def _caption(results: Results) -> Iterator[str]:
    yield svg.heading("Shorter is better", "")
    notes = [f"{results.basis()}.", *textwrap.wrap(f"{results.machine}.", _CAPTION_CHARACTERS)]
    for row, note in enumerate(notes):
        yield f'<text class="note" y="{38 + row * _CAPTION_LINE}">{escape(note)}</text>'
