"""Cleans a name as it was typed."""

import re
import unicodedata

from actors.refusal import Code, Refusal, RefusedError

LONGEST = 20

_TAG = re.compile(r"</?[A-Za-z][^<>]*>|<![^<>]*>")
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_LONGEST_TYPED = 1000  # so that stripping nested tags stays cheap
_MOST_CODE_POINTS = 10 * LONGEST  # the longest emoji takes ten; more is a tower of accents


def clean(typed: str) -> str:
    if len(typed) > _LONGEST_TYPED:
        raise _invalid("name_too_long")
    name, stripped = "".join(filter(_is_allowed, typed)), 1
    while stripped:  # taking one tag out can close another up
        name, stripped = _TAG.subn("", name)
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not any(_is_visible(character) for character in name):
        raise _invalid("name_empty")
    if _is_too_long(name):
        raise _invalid("name_too_long")
    return name


def _is_allowed(character: str) -> bool:
    is_control = unicodedata.category(character) == "Cc" and not character.isspace()
    return not is_control and character not in _DIRECTION_MARKS


def _is_visible(character: str) -> bool:
    kind = unicodedata.category(character)
    return kind[0] not in "MZ" and kind != "Cf" and character not in _BLANK_LETTERS


def _is_too_long(name: str) -> bool:
    """In characters as a person counts them: a family emoji or a flag is one."""
    if len(name) <= LONGEST:
        return False
    import regex  # few names need it, and it would slow every start

    return len(name) > _MOST_CODE_POINTS or len(regex.findall(r"\X", name)) > LONGEST


def _invalid(reason: str) -> RefusedError:
    return RefusedError(Refusal(Code.INVALID_NAME, reason, {"limit": LONGEST}))
