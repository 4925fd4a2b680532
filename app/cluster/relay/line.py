"""The caller's end of a line to a holder: it numbers requests, and pairs them with answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Raw

from actors.mailbox import GONE, Mailbox, turn_away
from actors.refusal import Code, Refusal
from app.cluster import wire
from app.cluster.bus import Bus

Message = TypeVar("Message")

_numbers = count(1)
_read_refusal = msgspec.json.Decoder(Refusal).decode


class _Awaited(NamedTuple):
    give: Callable[[Any], object]
    read: Callable[[Raw], object] | None
    """`None` if only a refusal may come."""


class Line(ABC):
    def __init__(self, bus: Bus, holder: wire.NodeId, name: str) -> None:
        self.number = next(_numbers)
        self.holder = holder
        self.name = name
        self.is_closed = False
        self._bus = bus
        self._awaited: dict[int, _Awaited] = {}
        self._stale_below = 0

    def hear(self, outcome: wire.Outcome) -> None:
        match outcome:
            case wire.Answer(number, body):
                if (awaited := self._awaited.pop(number, None)) and awaited.read:
                    awaited.give(awaited.read(body))
            case wire.Refused(number, body):
                if awaited := self._awaited.pop(number, None):
                    refusal = _read_refusal(body)
                    awaited.give(GONE if refusal == GONE else refusal)  # it is known by identity
            case _:
                self._hear_news(outcome)

    def tidy(self) -> None:
        """Forgets the requests that were already waiting the last time. Their askers have gone."""
        self._awaited = {n: one for n, one in self._awaited.items() if n >= self._stale_below}
        self._stale_below = next(_numbers)

    def close(self) -> None:
        self.is_closed = True
        self._bus.post(self.holder, wire.Close(self.number))
        for awaited in self._awaited.values():
            if awaited.read:
                awaited.give(Refusal(Code.NO_ANSWER))
        self._awaited = {}

    @abstractmethod
    def _hear_news(self, outcome: wire.Outcome) -> None: ...

    def _expect(self, give: Callable[[Any], object], read: Callable[[Raw], object] | None) -> int:
        self._awaited[number := next(_numbers)] = _Awaited(give, read)
        return number

    def _call(self, errand: wire.Errand) -> None:
        self._bus.post(self.holder, wire.Call(self.number, self.name, errand))


class Slot(Mailbox[Message]):
    """An inbox that is emptied into a line as it is filled."""

    def __init__(self, line: Line, forward: Callable[[Message], None]) -> None:
        super().__init__(0)
        self._line = line
        self._forward = forward

    async def send(self, message: Message) -> None:
        self.offer(message)

    def offer(self, message: Message) -> None:
        if self._line.is_closed:
            turn_away(message)
        else:
            self._forward(message)


def nothing(_: Raw) -> None:
    """Reads an answer that only says yes."""
