"""Turns types into JSON schemas, which share the document's components."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from msgspec.json import decode, encode, schema_components

Json: TypeAlias = dict[str, Any]

_PLACE = "#/components/schemas/"
# msgspec tells namesakes apart by their modules' paths.
_PLAINER_NAMES = {
    "actors.room.model.Phase": "RoomPhase",
    "actors.tournament.model.Phase": "TournamentPhase",
    "_Queue": "Queue",
    "_Shot": "Shot",
}


class Schemas:
    """msgspec must see all the types at once, so each schema is empty until `fill`."""

    def __init__(self) -> None:
        self._promised: list[tuple[Any, Json]] = []

    def of(self, kind: Any) -> Json:
        schema: Json = {}
        self._promised.append((kind, schema))
        return schema

    def fill(self) -> dict[str, Json]:
        """Returns the components."""
        kinds = [kind for kind, _ in self._promised]
        schemas, components = _describe(kinds, lambda name: _PLAINER_NAMES.get(name, name))
        for (_, promised), schema in zip(self._promised, schemas, strict=True):
            promised.update(schema)
        return components


def describe_as(name: str, kind: Any) -> dict[str, Json]:
    """Components for one type, whatever its class is called. Its parts are named after it."""
    own = getattr(kind, "__name__", None)
    [schema], components = _describe([kind], lambda part: name if part == own else f"{name}.{part}")
    return {name: schema, **components}


def reference(name: str) -> Json:
    return {"$ref": _PLACE + name}


def or_null(*schemas: Json) -> Json:
    return {"anyOf": [*schemas, {"type": "null"}]}


def _describe(
    kinds: Sequence[Any], rename: Callable[[str], str]
) -> tuple[list[Json], dict[str, Json]]:
    described = encode(schema_components(kinds, ref_template=_PLACE + "{name}")).decode()
    renamed = re.sub(f'(?<={_PLACE})[^"]+', lambda name: rename(name[0]), described)
    schemas, components = decode(renamed)
    for component in components.values():
        del component["title"]  # a generator would prefer it to the name, and it is not unique
    return schemas, {rename(name): component for name, component in components.items()}
