"""A sheet of small charts, in the reader's light or dark colours."""

import math
from collections.abc import Iterable, Sequence
from html import escape

PANEL_WIDTH, PANEL_HEIGHT = 400, 140
_COLUMNS, _MARGIN = 2, 20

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


def sheet(title: str, cells: Sequence[Iterable[str]]) -> str:
    """Each cell is lines of SVG, drawn from its own top left corner."""
    width = _COLUMNS * PANEL_WIDTH + 2 * _MARGIN
    height = math.ceil(len(cells) / _COLUMNS) * PANEL_HEIGHT + _MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img">',
        f"<title>{escape(title)}</title>",
        f"<style>{_STYLE}</style>",
        f'<rect class="paper" width="{width}" height="{height}" rx="6"/>',
    ]
    for place, cell in enumerate(cells):
        row, column = divmod(place, _COLUMNS)
        x, y = _MARGIN + column * PANEL_WIDTH, _MARGIN + row * PANEL_HEIGHT
        lines += [f'<g transform="translate({x} {y})">', *cell, "</g>"]
    return "\n".join([*lines, "</svg>\n"])


def heading(text: str, unit: str) -> str:
    return f'<text class="heading" y="12">{text} <tspan class="note">{unit}</tspan></text>'
