import pytest

from app.games import GAMES
from app.maps import files
from tests.drawn_maps import LOPSIDED, as_text, drawn

MAPS = GAMES["tanks"].maps
TEXT = as_text(LOPSIDED)
SPACED = TEXT.replace(".", " ")
TRIMMED = as_text(line.rstrip() for line in SPACED.splitlines())
ENCODINGS = ("utf-8-sig", "utf-16", "utf-32", "cp1251")

SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF twice": lambda text: text.replace("\n", "\r\r\n"),
    "line separators": lambda text: text.replace("\n", "\u2028"),
    "no final newline": lambda text: text[:-1],
    "blank lines after": lambda text: text + "\n\n",
    "trailing space": lambda text: text.replace("\n", " \t \n"),
    "autocorrect": lambda text: text.replace("...", "…"),
    "no-break spaces": lambda text: text.replace("  ", "\xa0 "),
    "Ctrl-Z": lambda text: text + "\x1a",
    "two BOMs": lambda text: "\ufeff\ufeff" + text,
}


def edited(line, column, new, text=TEXT):
    lines = text.split("\n")
    lines[line - 1] = lines[line - 1][: column - 1] + new + lines[line - 1][column:]
    return "\n".join(lines).encode()


def test_a_map_is_written_as_fifty_lines_of_fifty():
    assert files.write(LOPSIDED) == TEXT.encode()


@pytest.mark.parametrize("how", SAVED)
def test_a_map_is_read_however_an_editor_saved_it(how):
    for text in (TEXT, SPACED, TRIMMED):
        assert files.read(MAPS, SAVED[how](text).encode()) == LOPSIDED


def test_a_map_is_read_in_any_encoding():
    for encoding in ENCODINGS:
        for text in (TEXT.replace("...", "…"), TRIMMED.replace(" ", "\xa0")):
            assert files.read(MAPS, text.encode(encoding)) == LOPSIDED, encoding
    for unmarked in ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        assert files.read(MAPS, TEXT.encode(unmarked)) == LOPSIDED, unmarked


def test_margins_are_dropped_where_they_cannot_be_floor():
    for text in (
        f"\n \n{TEXT}",
        f"\n\n{SPACED}\n",
        TEXT.replace("\n", "\n\n"),
        as_text(f"\t  {row}" for row in LOPSIDED),
        TEXT.replace("..\n", "  \n").replace("\n..", "\n  "),
    ):
        assert files.read(MAPS, text.encode()) == LOPSIDED
    walled = drawn(("@", 0, 49, 49, 49))
    assert files.read(MAPS, ("\n" * 52 + "@" * 50).encode()) == walled


REFUSED = {
    "Line 7, column 12: “x” has no place": edited(7, 12, "x"),
    "Line 9, column 3: “№”": b"\n\n" + edited(7, 3, "№"),
    "Line 11, column 1: Tab": edited(11, 1, "\t", TRIMMED),
    "Line 2, column 5: U+001B": edited(2, 5, "\x1b"),
    "Line 11, column 50: the line's length is 49": edited(11, 4, ""),
    "Line 50, column 51: the line's length is 51": edited(50, 4, "##"),
    "Line 4, column 51: the line's length is 60": edited(4, 1, "#" * 54, TRIMMED),
    "has 49 lines": as_text(LOPSIDED[1:]).encode(),
    "has 51 lines": as_text(LOPSIDED + LOPSIDED[:1]).encode(),
    "has 1 line,": b"###\n",
    "empty": b" \r\n",
    "far too long": b"\n" * 300 + TEXT.encode(),
    "far too large": TEXT.encode() * 20,
    "Word": b"PK\x03\x04" + bytes(50_000),
    "RTF": b"{\\rtf1\\ansi " + TEXT.encode(),
    "picture": b"\x89PNG\r\n\x1a\n",
    "Line 1, column 1": bytes(range(255, 0, -1)),
}


@pytest.mark.parametrize("words", REFUSED)
def test_what_cannot_be_read_is_refused_by_its_cause(words):
    wording = files.read(MAPS, REFUSED[words]).wording
    assert words in wording["en"]
    assert wording["ru"] != wording["en"]
