"""What an account may be called, and when two names are the same."""

import unicodedata

import regex

from actors.refusal import Code, Refusal, RefusedError
from app.web import names

_SIGNS = " _-.'’ʼ"
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# A mark that belongs to no script is an accent, such as a stress. One that does is often a vowel.
_NOT_TELLING = regex.compile(rf"[^\p{{L}}\p{{N}}\p{{M}}]|[\p{{Inherited}}{regex.escape(_SIGNS)}]")
_TOWER = regex.compile(r"\p{M}{7}")  # it would cover its neighbours; a Burmese syllable has five

# Case is folded first, so a letter is here if either its capital or its small form has a double.
_DOUBLES = {
    "a": "аα",
    "b": "вβ",
    "c": "с",
    "d": "ԁ",
    "e": "еёεë",
    "h": "нһη",
    "i": "іιӏıl1",
    "j": "ј",
    "k": "кκ",
    "m": "мμ",
    "n": "ν",
    "o": "оο0",
    "p": "рρ",
    "q": "ԛ",
    "s": "ѕ",
    "t": "тτ",
    "w": "ԝ",
    "x": "хχ",
    "y": "уүυ",
    "z": "ζ",
    "3": "з",
    "ï": "ї",
}
_FOLDED = {ord(double): letter for letter, doubles in _DOUBLES.items() for double in doubles}


def clean(typed: str) -> str:
    """Stricter than a member's name: it must be typed again on another keyboard."""
    name = names.clean(as_seen(typed))
    is_plain = all(map(_is_allowed, name)) and not _TOWER.search(name)
    # What was typed must sign in, which it would not if a tag had been taken out of it.
    if not is_plain or not key(name) or key(name) != key(typed):
        raise RefusedError(Refusal(Code.INVALID_NAME, "account_name_letters"))
    return name


def key(typed: str) -> str:
    """Equal for two names that a reader could take for one another."""
    return _NOT_TELLING.sub("", as_seen(as_seen(typed).casefold())).translate(_FOLDED)


def as_seen(typed: str) -> str:
    """Without what keyboards and pasting vary: Unicode's forms, stray spaces, invisible marks."""
    return " ".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", typed)).split())


def suggest(outside_name: str) -> str:
    """What can be kept of a name from elsewhere, which may be nothing."""
    allowed = "".join(filter(_is_allowed, as_seen(outside_name)))
    try:
        return clean(as_seen(allowed)[: names.LONGEST])
    except RefusedError:
        return ""


def _is_allowed(character: str) -> bool:
    kind = unicodedata.category(character)
    return kind[0] == "L" or kind in ("Nd", "Mn", "Mc") or character in _SIGNS
