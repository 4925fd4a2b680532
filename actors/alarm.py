"""An alarm that is cheap to put off. A cancel scope for each wait would cost 10 µs a message."""

from collections.abc import Callable
from math import inf

import trio


class Alarm:
    """While `run` runs, calls `ring` once the moment last `set` has come. `ring` may not block."""

    def __init__(self, ring: Callable[[], object]) -> None:
        self._ring = ring
        self._moment = self._wakes_at = inf
        self._sleep = trio.CancelScope()

    def set(self, moment: float) -> None:
        """A later moment is only noted: the alarm looks again when it wakes."""
        self._moment = moment
        if moment < self._wakes_at:
            self._sleep.deadline = self._wakes_at = moment

    async def run(self) -> None:
        while True:
            with self._sleep:
                await trio.sleep_forever()
            self._sleep, self._wakes_at = trio.CancelScope(), inf
            if self._moment <= trio.current_time():
                self._moment = inf
                self._ring()
            else:
                self.set(self._moment)
