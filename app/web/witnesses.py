"""Tells the metrics and the access log what the web layer does. A plain server has neither."""

from collections.abc import Sequence
from contextvars import ContextVar
from typing import NamedTuple, Protocol

from actors.refusal import Refusal


class Served(NamedTuple):
    """A request, without any text that the client chose."""

    method: str
    route: str
    """Its pattern, such as `/api/joystick/<key>`."""
    status: int
    seconds: float
    client: str


NO_ROUTE = "none"


class Witness(Protocol):
    def served(self, request: Served) -> None: ...

    def refused(self, refusal: Refusal) -> None: ...


present: ContextVar[Sequence[Witness]] = ContextVar("witnesses", default=())


def served(request: Served) -> None:
    for witness in present.get():
        witness.served(request)


def refused(refusal: Refusal) -> None:
    for witness in present.get():
        witness.refused(refusal)
