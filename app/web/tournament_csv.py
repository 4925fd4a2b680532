"""Standings as a file that a spreadsheet opens by a double click, whatever its locale.

In UTF-8, Excel splits at the locale's list separator: a comma in English, a semicolon in Russian.
In UTF-16 with a byte order mark it splits at tabs everywhere.
"""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from actors.tournament.picture import Row

MEDIA_TYPE = "text/csv; charset=utf-16"
HEADINGS: Mapping[str, Sequence[str]] = {
    "ru": ("Место", "Имя", "Очки", "Партии", "Победы", "Ничьи", "Поражения", "Коэффициент"),
    "en": ("Rank", "Name", "Points", "Played", "Wins", "Draws", "Losses", "Tie-break"),
}

_BYTE_ORDER_MARK = "\ufeff"
_WORD_JOINER = "\u2060"
_TRUTH_VALUES = {"true", "false", "истина", "ложь"}


def write(headings: Sequence[str], standings: Iterable[Row]) -> bytes:
    text = io.StringIO()
    table = csv.writer(text, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(headings)
    for row in standings:
        counts = (row.points, row.played, row.wins, row.draws, row.losses, row.strength)
        table.writerow((row.rank, _as_text(row.name), *counts))
    return f"{_BYTE_ORDER_MARK}{text.getvalue()}".encode("utf-16-le")


def _as_text(name: str) -> str:
    """Quotes do not stop a name from becoming a formula, a number or a date, such as «Март 2».

    An invisible character before it does, and unlike `="…"` it needs no formula to be run.
    """
    is_plain = name[0].isalpha() and not any(map(str.isnumeric, name))
    return name if is_plain and name.casefold() not in _TRUTH_VALUES else f"{_WORD_JOINER}{name}"
