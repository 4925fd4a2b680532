"""A socket that notices when it has gone dead, and that is read while its owner is busy."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from math import inf
from typing import Any, Self, TypeVar

import trio

from app.client import Client, Json, Table

T = TypeVar("T")

PING_AFTER = 10.0
ANSWER_DEADLINE = 15.0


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
                yield cls(table, scope)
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
