"""Reads a map from text, undoing what editors do to it."""

import re
import unicodedata
from typing import TypeAlias

from actors.refusal import Code, Refusal, RefusedError, because
from app.games.tanks.grid import FLOOR, SIZE, Rows

_MOST_LINES = 4 * SIZE
_MOST_CHARACTERS = 4 * SIZE * SIZE
_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
_UNSEEN = "\ufeff\u200b\u200e\u200f\u2060"
_END_MARKS = "\x1a\x00"  # DOS ends a file with Ctrl-Z, and a clipboard with a zero
_LINE_END = re.compile("\r\r?\n|[\r\n\v\x85\u2028\u2029]")  # CRLF converted twice has two CRs
_FOREIGN = re.compile(f"[^.#@… {_SPACES}{_UNSEEN}]")
_PLAIN = str.maketrans({"…": "...", **dict.fromkeys(_SPACES, " "), **dict.fromkeys(_UNSEEN)})

_Line: TypeAlias = tuple[int, str]
"""With its number in the file."""


def read(text: str) -> Rows | Refusal:
    try:
        return _rows(text.rstrip(_END_MARKS))
    except RefusedError as error:
        return error.refusal


def _rows(text: str) -> Rows:
    pieces = _LINE_END.split(text, maxsplit=_MOST_LINES)
    if len(text) > _MOST_CHARACTERS or len(pieces) > _MOST_LINES:
        raise _unreadable(
            "map_too_large",
            ru=f"Текст слишком длинный: карта — это {SIZE} строк по {SIZE} знаков.",
            en=f"The text is far too long: a map is {SIZE} lines of {SIZE} characters.",
        )
    lines = list(enumerate(pieces, start=1))
    if not (written := [line for line in lines if line[1].strip().strip(_UNSEEN)]):
        raise _unreadable("map_empty", ru="Здесь пусто: карты нет.", en="It is empty: no map.")
    if FLOOR in text or "…" in text:
        rows = [_dotted(*line) for line in written]
    else:
        rows = [_spaced(*line) for line in _without_margins(lines, written)]
    if len(rows) != SIZE:
        count = min(len(rows), len(text.splitlines()))
        raise _unreadable(
            "map_height",
            ru=f"Строк в карте: {count}, а нужно {SIZE}.",
            en=f"The map has {count} line{'s' * (count != 1)}, and needs {SIZE}.",
        )
    return tuple(row.replace(" ", FLOOR) for row in rows)


def _without_margins(lines: list[_Line], written: list[_Line]) -> list[_Line]:
    """A blank line may be a row here. Those to spare are dropped: the last ones, then the first."""
    if len(not_empty := [line for line in lines if line[1]]) == SIZE:
        return not_empty
    first, last = written[0][0], max(SIZE, written[-1][0])
    return lines[min(last - SIZE, first - 1) : last]


def _dotted(number: int, line: str) -> str:
    """It may be indented. A short one has lost a cell, and there is no telling which."""
    _check_characters(number, line, start=len(line) - len(line.lstrip()))
    plain = line.translate(_PLAIN)
    if len(plain.strip()) == SIZE:
        return plain.strip()
    if len(plain) < SIZE:
        raise _wrong_width(number, len(plain))
    return _spaced(number, line)


def _spaced(number: int, line: str) -> str:
    """Spaces stand for floor, and an editor may have trimmed those at the end."""
    _check_characters(number, line, start=0)
    plain = line.translate(_PLAIN).rstrip()
    if len(plain) > SIZE:
        raise _wrong_width(number, len(plain))
    return plain.ljust(SIZE)


def _check_characters(number: int, line: str, start: int) -> None:
    if foreign := _FOREIGN.search(line.rstrip(), start):
        raise _foreign(number, foreign.start() + 1, foreign[0])


def _wrong_width(line: int, width: int) -> RefusedError:
    column = min(width, SIZE) + 1
    return _unreadable(
        "map_width",
        ru=f"Строка {line}, столбец {column}: знаков в строке {width}, а нужно {SIZE}.",
        en=f"Line {line}, column {column}: the line's length is {width}, and must be {SIZE}.",
    )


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
