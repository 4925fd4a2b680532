"""The main figures as an SVG of small bar charts."""

import textwrap
from collections.abc import Iterator
from html import escape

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

_COLUMNS, _MARGIN = 2, 20
_PANEL_WIDTH, _PANEL_HEIGHT = 400, 140
_AXIS_X, _LONGEST_BAR, _ROW_HEIGHT, _BAR_HEIGHT = 148, 185, 24, 16
_CAPTION_CHARACTERS, _CAPTION_LINE = 58, 17

# It paints its own background, since a site's theme need not be the one that the browser reports.
_STYLE = """
svg { --paper: #fff; --ink: #1f2328; --faint: #59636e; --ours: #2f81f7; --peer: #afb8c1 }
@media (prefers-color-scheme: dark) {
  svg { --paper: #0d1117; --ink: #f0f6fc; --faint: #9198a1; --peer: #59636e }
}
text { font: 13px system-ui, "Segoe UI", Helvetica, Arial, sans-serif; fill: var(--ink, #000) }
.paper { fill: var(--paper, #fff) }
.heading { font-size: 14px; font-weight: 600 }
.note { font-size: 12px; font-weight: 400; fill: var(--faint, #555) }
.ours { fill: var(--ours, #2f81f7) }
.peer { fill: var(--peer, #aaa) }
.range { stroke: var(--ink, #000); fill: none }
"""


def chart(results: Results) -> str:
    cells = []
    for figure, (heading, unit) in _PANELS.items():
        bars = {name: spread for name in TITLES if (spread := results.spread(name, figure))}
        if bars:
            cells.append("\n".join(_panel(heading, unit, bars)))
    cells.append("\n".join(_caption(results)))

    width = _COLUMNS * _PANEL_WIDTH + 2 * _MARGIN
    height = -(-len(cells) // _COLUMNS) * _PANEL_HEIGHT + _MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img">',
        "<title>The same Battleship load on Wardroom and on Node game servers</title>",
        f"<style>{_STYLE}</style>",
        f'<rect class="paper" width="{width}" height="{height}" rx="6"/>',
    ]
    for place, cell in enumerate(cells):
        row, column = divmod(place, _COLUMNS)
        x, y = _MARGIN + column * _PANEL_WIDTH, _MARGIN + row * _PANEL_HEIGHT
        lines.append(f'<g transform="translate({x} {y})">\n{cell}\n</g>')
    return "\n".join([*lines, "</svg>\n"])


def _panel(heading: str, unit: str, bars: dict[str, Spread]) -> Iterator[str]:
    yield f'<text class="heading" y="12">{heading} <tspan class="note">{unit}</tspan></text>'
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
    yield '<text class="heading" y="12">Shorter is better</text>'
    notes = [f"{results.basis()}.", *textwrap.wrap(f"{results.machine}.", _CAPTION_CHARACTERS)]
    for row, note in enumerate(notes):
        yield f'<text class="note" y="{38 + row * _CAPTION_LINE}">{escape(note)}</text>'
