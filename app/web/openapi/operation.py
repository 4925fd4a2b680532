"""What a route's description says, beyond the path and the method that the site knows itself."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

JSON = "application/json"

Handler: TypeAlias = Callable[..., object]
Types: TypeAlias = Mapping[str, Any]
"""Fields by their names on the wire, each with a type that msgspec can describe."""


class Token(StrEnum):
    MEMBER = "member"
    ADMINISTRATOR = "administrator"
    ENTRANT = "entrant"
    ACCOUNT = "account"


class Operation(Struct, frozen=True):
    name: str
    """The `operationId`, after which generated clients name their methods."""
    summary: str
    needs: Token | None = None
    accepts: Token | None = None
    """A token that may be left out."""
    query: Types = {}
    headers: Types = {}
    body: type[Struct] | None = None
    gives: Types = {}
    """What a success adds to the envelope."""
    may_give: Types = {}
    unchanged: Types | None = None
    """What a long poll's `NOT_MODIFIED` has in place of `gives`."""
    file: str | None = None
    """The media type of a success that has no envelope."""
    redirects: bool = False
    refuses: tuple[int, ...] = ()
    """The statuses that follow from neither the method, the path nor the token."""


Operations: TypeAlias = Mapping[Handler, Operation]


def noted(kind: Any, description: str) -> Any:
    return Annotated[kind, Meta(description=description)]
