"""The difference between two JSON objects, as a map from JSON Pointers to new values.

A patch means the same in any order: no pointer lies under another, an array gains one item at
most, and whatever shrinks is replaced whole. Values are compared as Python compares them, so a
field must not flip between a number and a boolean.
"""

from collections.abc import Mapping
from typing import Any, TypeAlias

Patch: TypeAlias = dict[str, Any]


def diff(old: Mapping[str, Any], new: Mapping[str, Any]) -> Patch:
    """Only `new`'s keys are visited: the top level of a state never loses one."""
    patch: Patch = {}
    _diff_object(old, new, "", patch)
    return patch


def apply(document: dict[str, Any], patch: Patch) -> None:
    """Change `document`, as decoded from JSON, in place."""
    for pointer, value in patch.items():
        *path, last = (_unescape(key) for key in pointer.split("/")[1:])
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
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        _diff_object(old, new, pointer, patch)
    elif (
        isinstance(old, list | tuple)
        and isinstance(new, list | tuple)
        and 0 <= len(new) - len(old) <= 1
    ):
        for index, (before, after) in enumerate(zip(old, new, strict=False)):
            if before is not after and before != after:
                _diff_changed(before, after, f"{pointer}/{index}", patch)
        if len(new) > len(old):
            patch[f"{pointer}/{len(old)}"] = new[-1]
    else:
        patch[pointer] = new


def _diff_object(
    old: Mapping[str, Any], new: Mapping[str, Any], pointer: str, patch: Patch
) -> None:
    for key, after in new.items():
        if key not in old:
            patch[f"{pointer}/{_escape(key)}"] = after
        elif (before := old[key]) is not after and before != after:
            _diff_changed(before, after, f"{pointer}/{_escape(key)}", patch)


def _escape(key: str) -> str:
    return key.replace("~", "~0").replace("/", "~1")


def _unescape(key: str) -> str:
    return key.replace("~1", "/").replace("~0", "~")
