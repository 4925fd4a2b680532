"""One task that minds every socket's silence, so that reading a frame sets no deadline."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

import trio

PING_AFTER = 18.0  # a page speaks every ten seconds, and so is never pinged
TIME_TO_ANSWER = 11.0
_COARSENESS = 0.25  # pings in a row cost half as much as pings one by one

Check: TypeAlias = Callable[[float], float]
"""Is given the time, and returns when to be called again: within `PING_AFTER`."""


class Heartbeat:
    def __init__(self) -> None:
        self._checks: dict[int, Check] = {}
        self._due: list[tuple[float, int]] = []
        self._tickets = count()

    def watch(self, check: Check) -> int:
        """Returns the ticket to `forget` it by."""
        ticket = next(self._tickets)
        self._checks[ticket] = check
        heappush(self._due, (trio.current_time() + PING_AFTER, ticket))
        return ticket

    def forget(self, ticket: int) -> None:
        del self._checks[ticket]

    async def run(self) -> None:
        while True:
            first = self._due[0][0] if self._due else trio.current_time() + PING_AFTER
            await trio.sleep_until(first)
            now = trio.current_time()
            while self._due and self._due[0][0] <= now:
                _, ticket = heappop(self._due)
                if check := self._checks.get(ticket):
                    heappush(self._due, (check(now), ticket))
            await trio.sleep(_COARSENESS)
