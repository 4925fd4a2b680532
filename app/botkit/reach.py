"""Finding the server, and finding it again after a break."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from json import JSONDecodeError
from typing import TypeVar

import httpx
import trio
from trio_websocket import ConnectionClosed, HandshakeError

from app.botkit.address import Address
from app.client import Client, ServerRefusedError
from app.problem import ProblemError

T = TypeVar("T")

# A reply that is not JSON may be a router's page.
NO_ANSWER = (OSError, JSONDecodeError, httpx.HTTPError, ConnectionClosed, HandshakeError)
PARTING_DEADLINE = 3.0

_FIND_DEADLINE = 10.0
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 5.0
_PASSING = ("RATE_LIMITED", "SERVER_BUSY", "NO_ANSWER")
_WORDS = {
    "INVALID_NAME": "A name must have 1 to 20 characters. Give one with --name.",
    "joining_locked": "The administrator has locked joining. Ask them to open it, and try again.",
}


@asynccontextmanager
async def reach(address: Address) -> AsyncIterator[Client]:
    for url in address.servers:
        try:
            client = Client(url)
        except httpx.InvalidURL:
            continue
        async with client:
            if await _is_wardroom(client):
                yield client
                return
    raise ProblemError(
        f"No Wardroom answers at {' or '.join(address.servers)}. "
        "Check that it is running, and that this link opens in a browser here."
    )


async def _is_wardroom(client: Client) -> bool:
    strangers = (*NO_ANSWER, ServerRefusedError, LookupError, TypeError, ValueError)
    with trio.move_on_after(_FIND_DEADLINE), suppress(*strangers):
        return "protocol" in await client.info()
    return False


def in_words(refusal: ServerRefusedError) -> ProblemError:
    """For a refusal that means the same in a room and in a tournament."""
    known = _WORDS.get(refusal.reason or "") or _WORDS.get(refusal.code)
    return ProblemError(known or f"The server said no. {refusal}")


class Persistence:
    """Tries again for ever, and tells once of each break and of its end."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._pause = 0.0
        """Before the next try. It is 0 while the connection is good."""

    async def insist(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """A refusal that waiting will not cure is raised."""
        while True:
            try:
                outcome = await attempt()
            except NO_ANSWER:
                pass
            except ServerRefusedError as refusal:
                if refusal.code not in _PASSING:
                    raise
            else:
                self.note_answer()
                return outcome
            if not self._pause:
                self._tell("The connection is lost. Trying again until it is back.")
            self._pause = min(2 * self._pause or _FIRST_PAUSE, _LONGEST_PAUSE)
            await trio.sleep(self._pause)

    def note_answer(self) -> None:
        """For an attempt that goes on long after it has got through."""
        if self._pause:
            self._tell("Connected again.")
        self._pause = 0.0
