"""Room codes: easy to read aloud, and to type on a Russian or an English keyboard."""

import unicodedata
from collections.abc import Collection
from random import Random

MAIN = "main"

# Letters that look the same in both alphabets; no vowels, so that no code is a word; and no digit
# that looks like a letter.
_ALPHABET = "BCHKMPTX245679"
_FROM_CYRILLIC = str.maketrans("АВСНКМРТХ", "ABCHKMPTX")
_SHORTEST = 4
_TRANSFER_LENGTH = 6
_CODES_PER_ROOM = 30  # so that a mistyped code seldom opens someone else's room


def draw(taken: Collection[str], rng: Random, shortest: int = _SHORTEST) -> str:
    length = shortest
    while len(_ALPHABET) ** length < len(taken) * _CODES_PER_ROOM:
        length += 1
    while (code := "".join(rng.choices(_ALPHABET, k=length))) in taken:
        pass
    return code


def read(typed: str) -> str:
    """The code that a person meant, whatever its case, spacing or alphabet."""
    letters = unicodedata.normalize("NFKC", typed).upper().translate(_FROM_CYRILLIC)
    code = "".join(filter(str.isalnum, letters))
    return MAIN if code == MAIN.upper() else code


def draw_transfer(room: str, rng: Random) -> str:
    """A one-time code for a seat. It names its room, so it is all that must be typed."""
    return f"{room.upper()}-{''.join(rng.choices(_ALPHABET, k=_TRANSFER_LENGTH))}"


def read_transfer(typed: str) -> tuple[str, str]:
    """The room, and the code as it was drawn."""
    letters = read(typed)
    room = read(letters[:-_TRANSFER_LENGTH])
    return room, f"{room.upper()}-{letters[-_TRANSFER_LENGTH:]}"
