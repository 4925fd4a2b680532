"""The ids of stored maps: short enough to type, and unlike a number or a word."""

import re
import secrets

_SHAPE = re.compile(r"m[0-9a-f]{8}")


def draw() -> str:
    return f"m{secrets.token_hex(4)}"


def could_be_stored(map_id: str) -> bool:
    return _SHAPE.fullmatch(map_id) is not None
