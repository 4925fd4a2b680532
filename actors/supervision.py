"""Restarting on purpose. A nursery is no supervisor: one child's exception cancels them all."""

import logging
from collections.abc import Awaitable, Callable

import trio

log = logging.getLogger(__name__)

MOST_RESTARTS = 5
WITHIN_SECONDS = 60.0
_FIRST_PAUSE = 0.05  # doubled with each restart in the window


class GaveUpError(Exception):
    """An actor failed too often. What happens next is for the level above to decide."""


async def supervise(
    name: str,
    run: Callable[[], Awaitable[object]],
    meanwhile: Callable[[], Awaitable[object]] = trio.sleep_forever,
) -> None:
    """Call `run` again whenever it raises, until it returns. `meanwhile` runs in the pauses."""
    failures: list[float] = []
    while True:
        try:
            await run()
        except Exception:
            log.exception("%s failed", name)
        else:
            return
        now = trio.current_time()
        failures = [*(moment for moment in failures if moment > now - WITHIN_SECONDS), now]
        if len(failures) > MOST_RESTARTS:
            raise GaveUpError(f"{name} failed {len(failures)} times in {WITHIN_SECONDS:.0f} s")
        with trio.move_on_after(_FIRST_PAUSE * 2 ** (len(failures) - 1)):
            await meanwhile()
