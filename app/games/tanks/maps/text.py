"""Reads a map from text, undoing what editors do to it. Where that takes a guess, it refuses."""

import re
import unicodedata

from actors.refusal import Code, Refusal, RefusedError, because
from app.games.tanks.grid import FLOOR, SIZE, Rows

_LONGEST = 4 * SIZE * SIZE
_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
_UNSEEN = "\ufeff\u200b\u200e\u200f\u2060"
_END_MARKS = "\x1a\x00"  # DOS ends a file with Ctrl-Z, and a clipboard with a zero
_FOREIGN = re.compile(f"[^.#@… {_SPACES}{_UNSEEN}]")
_PLAIN = str.maketrans({"…": "...", **dict.fromkeys(_SPACES, " "), **dict.fromkeys(_UNSEEN)})

Line = tuple[int, str]
"""With its number in the file."""


def read(text: str) -> Rows | Refusal:
    try:
        return _rows(text.rstrip(_END_MARKS))
    except RefusedError as error:
        return error.refusal


def _rows(text: str) -> Rows:
    if len(text) > _LONGEST:
        raise _unreadable(
            "map_too_large",
            ru=f"Текст слишком длинный: карта — это {SIZE} строк по {SIZE} знаков.",
            en=f"The text is far too long: a map is {SIZE} lines of {SIZE} characters.",
        )
    has_dots = FLOOR in text or "…" in text
    # The space keeps an empty last line, which may be a row of floor.
    lines = list(enumerate(f"{text} ".splitlines(), start=1))
    lines[-1] = (len(lines), lines[-1][1][:-1])
    lines = _written(lines) if has_dots else _without_margins(lines)
    rows = [_row(number, line, has_dots) for number, line in lines[: 2 * SIZE]]
    if len(lines) != SIZE:
        count = len(lines) - (not has_dots and not lines[-1][1])
        raise _unreadable(
            "map_height",
            ru=f"Строк в карте: {count}, а нужно {SIZE}.",
            en=f"The map has {count} line{'s' * (count != 1)}, and needs {SIZE}.",
        )
    return tuple(rows)


def _written(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line[1].strip().strip(_UNSEEN)]


def _without_margins(lines: list[Line]) -> list[Line]:
    """Where spaces stand for floor, a blank line may be a row. Only those to spare are dropped."""
    if not (written := _written(lines)):
        raise _unreadable("map_empty", ru="Здесь пусто: карты нет.", en="It is empty: no map.")
    full = [line for line in lines if line[1]]
    if len(full) == SIZE:
        return full
    end = max(SIZE, written[-1][0])
    return lines[min(end - SIZE, written[0][0] - 1) : end]


def _row(number: int, line: str, has_dots: bool) -> str:
    indent = len(line) - len(line.lstrip()) if has_dots else 0
    if foreign := _FOREIGN.search(line.rstrip(), indent):
        raise _foreign(number, foreign.start() + 1, foreign[0])
    line = line.translate(_PLAIN)
    cells = line.rstrip()
    if not has_dots or line.startswith(" " * (SIZE - len(cells)), len(cells)):
        cells = cells.ljust(SIZE)
    if has_dots and len(line.strip()) == SIZE:
        cells = line.strip()
    elif foreign := _FOREIGN.search(cells):  # a tab has no certain width
        raise _foreign(number, foreign.start() + 1, foreign[0])
    if len(cells) != SIZE:
        column = min(len(cells), SIZE) + 1
        raise _unreadable(
            "map_width",
            ru=f"Строка {number}, столбец {column}: знаков в строке {len(cells)}, а нужно {SIZE}.",
            en=f"Line {number}, column {column}: the line is {len(cells)} long, not {SIZE}.",
        )
    return cells.replace(" ", FLOOR)


def _foreign(line: int, column: int, character: str) -> RefusedError:
    is_seen = unicodedata.category(character)[0] in "LNPS"
    code = "Tab" if character == "\t" else f"U+{ord(character):04X}"
    ru, en = (f"«{character}»", f"“{character}”") if is_seen else (code, code)
    return _unreadable(
        "map_character",
        ru=f"Строка {line}, столбец {column}: знак {ru} не годится. "
        "Пол — это точка, кирпич — #, сталь — @.",
        en=f"Line {line}, column {column}: {en} has no place in a map. "
        "Floor is a dot, brick is # and steel is @.",
    )


def _unreadable(reason: str, *, ru: str, en: str) -> RefusedError:
    return RefusedError(because(reason, ru=ru, en=en, code=Code.BAD_REQUEST))
