"""One task that minds every socket's silence, so that reading a frame sets no deadline."""

from heapq import heappop, heappush
from itertools import count
from typing import Protocol

import trio

PING_AFTER = 18.0  # a page speaks every ten seconds, and so is never pinged
DROP_AFTER = 29.0
_COARSENESS = 0.25  # pings in a row cost half as much as pings one by one


class Watched(Protocol):
    def check_pulse(self, now: float) -> float | None:
        """Returns when to check again, within `PING_AFTER`, or `None` if the socket is over."""


class Heartbeat:
    def __init__(self) -> None:
        self._due: list[tuple[float, int, Watched]] = []
        self._tie_breakers = count()

    def watch(self, socket: Watched) -> None:
        self._book(trio.current_time() + PING_AFTER, socket)

    async def run(self) -> None:
        while True:
            first = self._due[0][0] if self._due else trio.current_time() + PING_AFTER
            await trio.sleep_until(first)
            now = trio.current_time()
            while self._due and self._due[0][0] <= now:
                _, _, socket = heappop(self._due)
                if (again := socket.check_pulse(now)) is not None:
                    self._book(again, socket)
            await trio.sleep(_COARSENESS)

    def _book(self, moment: float, socket: Watched) -> None:
        heappush(self._due, (moment, next(self._tie_breakers), socket))
