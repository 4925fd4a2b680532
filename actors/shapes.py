"""Checks plain JSON values against types, and names the field that does not fit."""

import re
from typing import TypeVar

import msgspec
from msgspec import inspect

from actors.refusal import Code, Refusal

T = TypeVar("T")

# msgspec reports in English prose only; these read it back into parts that can be translated.
_PLACE = re.compile(r" - at `\$\.?(?P<path>[^`]*)`$")
_MISSING = re.compile(r"Object missing required field `(?P<name>[^`]*)`")
_WRONG_TYPE = re.compile(r"Expected `(?P<expected>\w+)[^`]*`, got")
_LIMIT = re.compile(r"Expected `\w+` (?P<length>of length )?(?P<side>[<>])= (?P<limit>\S+)")


def conform(value: object, shape: type[T]) -> T | Refusal:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        return _explain(str(error), shape)


def bad_field(reason: str, field: str, **details: object) -> Refusal:
    return Refusal(Code.BAD_REQUEST, reason, {"field": field, **details})


def _explain(complaint: str, shape: type) -> Refusal:
    place = _PLACE.search(complaint)
    field = place["path"] if place else ""
    if missing := _MISSING.match(complaint):
        return bad_field("missing_field", f"{field}.{missing['name']}".lstrip("."))
    if wrong := _WRONG_TYPE.match(complaint):
        return bad_field("wrong_type", field, expected=wrong["expected"])
    if limit := _LIMIT.match(complaint):
        by_side = ("too_long", "too_short") if limit["length"] else ("too_high", "too_low")
        return bad_field(by_side[limit["side"] == ">"], field, limit=limit["limit"])
    if choices := _choices(shape, field):
        return bad_field("not_one_of", field, choices=", ".join(choices))
    return bad_field("wrong_value", field)


def _choices(shape: type, name: str) -> list[str]:
    """What a struct's field may be, if that is a fixed list."""
    fields = getattr(inspect.type_info(shape), "fields", ())
    kinds = [field.type for field in fields if field.encode_name == name]
    kinds += [inner for kind in kinds for inner in getattr(kind, "types", ())]
    return [str(v) for kind in kinds if isinstance(kind, inspect.LiteralType) for v in kind.values]
