"""An alarm that is cheap to put off. A cancel scope for each wait would cost 10 µs a message."""

from collections.abc import Callable
from math import inf

import trio


class Alarm:
    def __init__(self) -> None:
        self._moment = self._wakes_at = inf
        self._sleep = trio.CancelScope()

    def set(self, moment: float) -> None:
        """A later moment is only noted: the alarm looks again when it wakes."""
        self._moment = moment
        if moment < self._wakes_at:
            self._sleep.deadline = self._wakes_at = moment

    async def run(self, ring: Callable[[], object]) -> None:
        """Calls `ring`, which may not block, once the moment last `set` has come.

        The alarm does not keep `ring`: that would tie it and its owner in a cycle.
        """
        while True:
            with self._sleep:
                await trio.sleep_forever()
            self._sleep, self._wakes_at = trio.CancelScope(), inf
            if self._moment <= trio.current_time():
                self._moment = inf
                ring()
            else:
                self.set(self._moment)
