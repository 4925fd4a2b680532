"""One task that minds every socket's silence, so that reading a frame sets no deadline."""

from heapq import heappop, heappush
from itertools import count
from typing import Protocol

import trio

PING_AFTER = 10.0
DROP_AFTER = 28.0
_COARSENESS = 0.1  # an idle server then wakes ten times a second at most


class Patient(Protocol):
    def check_pulse(self, now: float) -> float | None:
        """Returns when to check again, within `PING_AFTER`, or `None` if the socket is over."""


class Heartbeat:
    def __init__(self) -> None:
        self._due: list[tuple[float, int, Patient]] = []
        self._tie_breakers = count()

    def watch(self, patient: Patient) -> None:
        self._book(trio.current_time() + PING_AFTER, patient)

    async def run(self) -> None:
        while True:
            await trio.sleep_until(self._due[0][0] if self._due else trio.current_time() + PING_AFTER)
            now = trio.current_time()
            while self._due and self._due[0][0] <= now:
                _, _, patient = heappop(self._due)
                if (again := patient.check_pulse(now)) is not None:
                    self._book(again, patient)
            await trio.sleep(_COARSENESS)

    def _book(self, moment: float, patient: Patient) -> None:
        heappush(self._due, (moment, next(self._tie_breakers), patient))
