"""Supervision that never gives up for good: a tournament must still get to its end."""

import logging
from collections.abc import Awaitable, Callable

import trio

from actors.supervision import GaveUpError, supervise

log = logging.getLogger(__name__)

REST_SECONDS = 60.0


async def persevere(
    name: str,
    run: Callable[[], Awaitable[object]],
    meanwhile: Callable[[], Awaitable[object]] = trio.sleep_forever,
) -> None:
    """As `supervise`, but an actor that fails too often rests, and is then tried again."""
    while True:
        try:
            return await supervise(name, run)
        except GaveUpError as error:
            log.error("%s. It rests for a while.", error)
        with trio.move_on_after(REST_SECONDS):
            await meanwhile()
