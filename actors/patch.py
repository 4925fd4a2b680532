"""The difference between two JSON objects, as a map from JSON Pointers to new values.

A patch means the same in any order: no pointer lies under another, an array gains one item at
most, and whatever shrinks is replaced whole. Values are compared as Python compares them, so a
field must not flip between a number and a boolean.
"""

from collections.abc import Mapping
from itertools import compress, count
from operator import ne
from typing import Any, TypeAlias

Patch: TypeAlias = dict[str, Any]

_MISSING = object()
_ARRAYS = (list, tuple)
_CONTAINERS = (dict, list, tuple)


def diff(old: Mapping[str, Any], new: Mapping[str, Any]) -> Patch:
    """Only `new`'s keys are visited: the top level of a state never loses one."""
    patch: Patch = {}
    _diff_object(old, new, "", patch)
    return patch


def diff_at(pointer: str, old: object, new: object) -> Patch:
    """For the one value that lies at `pointer`."""
    patch: Patch = {}
    if new is not old and new != old:
        _diff_changed(old, new, pointer, patch)
    return patch


def apply(document: dict[str, Any], patch: Patch) -> None:
    """Change `document`, as decoded from JSON, in place."""
    for pointer, value in patch.items():
        keys = pointer.split("/")
        _, *path, last = map(_unescape, keys) if "~" in pointer else keys
        parent: Any = document
        for key in path:
            parent = parent[int(key) if isinstance(parent, list) else key]
        if not isinstance(parent, list):
            parent[last] = value
        elif int(last) == len(parent):
            parent.append(value)
        else:
            parent[int(last)] = value


def _diff_changed(old: object, new: object, pointer: str, patch: Patch) -> None:
    if isinstance(new, dict) and isinstance(old, dict) and old.keys() <= new.keys():
        _diff_object(old, new, pointer, patch)
    elif isinstance(new, _ARRAYS) and isinstance(old, _ARRAYS) and 0 <= len(new) - len(old) <= 1:
        for index in compress(count(), map(ne, old, new)):
            if isinstance(after := new[index], _CONTAINERS):
                _diff_changed(old[index], after, f"{pointer}/{index}", patch)
            else:
                patch[f"{pointer}/{index}"] = after
        if len(new) > len(old):
            patch[f"{pointer}/{len(old)}"] = new[-1]
    else:
        patch[pointer] = new


def _diff_object(
    old: Mapping[str, Any], new: Mapping[str, Any], pointer: str, patch: Patch
) -> None:
    for key, after in new.items():
        if (before := old.get(key, _MISSING)) is not after and before != after:
            place = f"{pointer}/{key if key.isalnum() else _escape(key)}"
            if isinstance(after, _CONTAINERS):
                _diff_changed(before, after, place, patch)
            else:
                patch[place] = after


def _escape(key: str) -> str:
    return key.replace("~", "~0").replace("/", "~1")


def _unescape(key: str) -> str:
    return key.replace("~1", "/").replace("~0", "~")
