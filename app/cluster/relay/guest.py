"""A guest: one per line, at the holder's end, acting for the callers on another node.

Owns      the errands that wait for room in an inbox, and the numbers given to connections.
Receives  a line's errands, in order.
Sends     them to the actor that they are for, and its answers back. It alone waits for that actor.
Fails     by refusing that one errand. When its line closes, it hangs up what was left open.
"""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import count
from math import inf
from typing import TypeVar

import trio

from actors.mailbox import Reply
from actors.refusal import Code, Refusal
from app.cluster import wire
from app.cluster.bus import Bus
from app.cluster.relay.parcels import raw

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

_MOST_WAITING = 1024  # of posted moves: all other errands come one at a time from each connection

_connections = count(-1, -1)  # this process's own count upwards


class _Return(Reply[Answer]):
    """Answers at once, with no task between, so that an answer keeps its place among the frames."""

    def __init__(self, give: Callable[[Answer | Refusal], None]) -> None:
        self._give = give

    def give(self, answer: Answer | Refusal) -> None:
        self._give(answer)


class Guest(ABC):
    def __init__(self, bus: Bus, caller: wire.NodeId, line: int) -> None:
        self.is_closed = False
        self._bus = bus
        self._caller = caller
        self._line = line
        self._connections: dict[int, int] = {}
        self._send, self._receive = trio.open_memory_channel[wire.Errand](inf)
        self._waiting = 0

    def take(self, errand: wire.Errand) -> None:
        if isinstance(errand, wire.Post) and self._waiting >= _MOST_WAITING:
            self._refuse(errand.number, Refusal(Code.SERVER_BUSY))
        else:
            self._waiting += 1
            self._send.send_nowait(errand)

    def close(self) -> None:
        self.is_closed = True
        self._send.close()

    async def run(self) -> None:
        async for errand in self._receive:
            self._waiting -= 1
            try:
                await self._carry_out(errand)
            except Exception:
                log.exception("A request from another node cannot be read")
                self._refuse(getattr(errand, "number", 0), Refusal(Code.GAME_ERROR))
        await self._hang_up_all()

    def tell(self, outcome: wire.Outcome) -> None:
        if not self.is_closed:
            self._bus.post(self._caller, wire.Back(self._line, outcome))

    @abstractmethod
    async def _carry_out(self, errand: wire.Errand) -> None: ...

    @abstractmethod
    async def _hang_up_all(self) -> None: ...

    def _renumber(self, connection: int) -> int:
        """Every node counts its connections from 0."""
        if connection not in self._connections:
            self._connections[connection] = next(_connections)
        return self._connections[connection]

    def _reply(
        self, number: int, pack: Callable[[Answer], object] = lambda answer: answer
    ) -> Reply[Answer]:
        def give(answer: Answer | Refusal) -> None:
            if isinstance(answer, Refusal):
                self._refuse(number, answer)
            else:
                self.tell(wire.Answer(number, raw(pack(answer))))

        return _Return(give)

    def _refuse(self, number: int, refusal: Refusal) -> None:
        self.tell(wire.Refused(number, raw(refusal)))
