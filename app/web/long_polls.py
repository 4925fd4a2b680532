"""What a long poll asks for."""

from typing import TypeVar

from quart import request

from actors.refusal import RefusedError
from actors.shapes import bad_field

Number = TypeVar("Number", int, float)

LONGEST_POLL = 25.0


def wanted() -> tuple[int | None, float]:
    """Of the request being served: the version that the client has, and how long it will wait."""
    version, wait = _number("version", int), _number("wait", float) or 0.0
    if not wait >= 0:  # NaN too
        raise RefusedError(bad_field("too_low", "wait", limit=0))
    return version, min(wait, LONGEST_POLL)


def _number(name: str, kind: type[Number]) -> Number | None:
    typed = request.args.get(name, "").strip()
    if not typed:
        return None
    try:
        return kind(typed)
    except ValueError:
        raise RefusedError(bad_field("wrong_type", name, expected=kind.__name__)) from None
