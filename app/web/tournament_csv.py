"""Standings as a file that a spreadsheet opens by a double click."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from actors.tournament.picture import Row


class Layout(NamedTuple):
    separator: str
    """Excel splits only at the list separator of the computer's region."""
    headings: Sequence[str]


MEDIA_TYPE = "text/csv; charset=utf-8"
LAYOUTS: Mapping[str, Layout] = {
    "ru": Layout(
        ";", ("Место", "Имя", "Очки", "Партии", "Победы", "Ничьи", "Поражения", "Коэффициент")
    ),
    "en": Layout(",", ("Rank", "Name", "Points", "Played", "Wins", "Draws", "Losses", "Tie-break")),
}

_TEXT_MARK = "\ufe00"  # invisible; a zero-width space or joiner makes Gnumeric refuse the file
# Split at the other region's separator, the rest of such a name would be a cell of its own.
_AFTER_A_SEPARATOR = re.compile(r"(?<=[,;])(?! ?[^\W\d])")
_TRUTH_VALUES = {"true", "false", "истина", "ложь"}


def write(layout: Layout, standings: Iterable[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=layout.separator).writerow(layout.headings)
    table = csv.writer(text, delimiter=layout.separator, quoting=csv.QUOTE_NONNUMERIC)
    for row in standings:
        counts = (row.points, row.played, row.wins, row.draws, row.losses, row.strength)
        table.writerow((row.rank, _as_text(row.name), *counts))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles Cyrillic


def _as_text(name: str) -> str:
    """Quotes do not stop a name from becoming a formula, a number or a date, such as «Март 2».

    An invisible character before it does, and unlike `="…"` it needs no formula to be run.
    """
    name = _AFTER_A_SEPARATOR.sub(_TEXT_MARK, name)
    is_plain = name[0].isalpha() and not any(map(str.isnumeric, name))
    return name if is_plain and name.casefold() not in _TRUTH_VALUES else f"{_TEXT_MARK}{name}"
