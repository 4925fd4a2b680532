"""A socket that notices when it has gone dead, and that is read while its owner is busy."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from math import inf
from typing import Any, Self, TypeVar

import trio
from trio_websocket import ConnectionClosed

from app.client import Client, Json, Table

T = TypeVar("T")

PING_AFTER = 10.0
ANSWER_DEADLINE = 15.0
_CLOSE_UNAUTHORIZED = 4401


class DismissedError(Exception):
    """The room ended the membership while the socket was open, so no restart is the cause."""


class Line:
    def __init__(self, table: Table, scope: trio.CancelScope) -> None:
        self._table = table
        self._scope = scope

    @classmethod
    @asynccontextmanager
    async def open(cls, client: Client, token: str) -> AsyncIterator[Self]:
        """Silence raises `TimeoutError`. It cancels, since a dead socket cannot close politely."""
        with trio.move_on_after(ANSWER_DEADLINE) as scope:
            async with client.connect(token) as table:
                scope.deadline = inf
                try:
                    yield cls(table, scope)
                except ConnectionClosed as closed:
                    if closed.reason and closed.reason.code == _CLOSE_UNAUTHORIZED:
                        raise DismissedError from None
                    raise
        if scope.cancelled_caught:
            raise TimeoutError

    @property
    def state(self) -> Json:
        """It changes in place whenever anything here is awaited."""
        return self._table.state

    async def command(self, name: str, /, **fields: object) -> None:
        with self._expecting():
            await self._table.command(name, **fields)

    async def steer(self, move: Mapping[str, Any]) -> None:
        """Unanswered, since an answer would cost everyone in the room an update."""
        with self._expecting():
            await self._table.send({"type": "move", "gameId": self.state["gameId"], "move": move})

    async def until(self, holds: Callable[[Json], object]) -> None:
        while not holds(self.state):
            with trio.move_on_after(PING_AFTER) as quiet:
                await self._table.receive()
            if quiet.cancelled_caught:
                with self._expecting():
                    await self._table.send({"type": "ping"})
                    await self._table.receive()

    async def past(self, version: int) -> None:
        await self.until(lambda state: state["version"] > version)

    async def sleep(self, seconds: float) -> None:
        await self.during(partial(trio.sleep, seconds))

    async def during(self, work: Callable[[], Awaitable[T]]) -> T:
        try:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self.until, lambda state: False)
                outcome = await work()
                nursery.cancel_scope.cancel()
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        return outcome

    @contextmanager
    def _expecting(self) -> Iterator[None]:
        self._scope.relative_deadline = ANSWER_DEADLINE
        try:
            yield
        finally:
            self._scope.deadline = inf
