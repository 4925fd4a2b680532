"""How actors reach each other: a bounded inbox, and requests that are answered once."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, Protocol, TypeVar

import trio
from msgspec import Struct, field

from actors.refusal import Code, Refusal, RefusedError

Message = TypeVar("Message")
Taken = TypeVar("Taken", contravariant=True)
Answer = TypeVar("Answer")

ANSWER_DEADLINE = 5.0

GONE = Refusal(Code.SERVER_BUSY, "room_unavailable")


class Reply(Generic[Answer]):
    """A channel with one slot, so that answering never waits, even for an asker who has gone."""

    __slots__ = ("_receive", "_send")

    def __init__(self) -> None:
        self._send, self._receive = trio.open_memory_channel[Answer | Refusal](1)

    def give(self, answer: Answer | Refusal) -> None:
        with suppress(trio.WouldBlock):
            self._send.send_nowait(answer)

    async def wait(self) -> Answer | Refusal:
        return await self._receive.receive()


class Request(Struct, Generic[Answer], frozen=True, kw_only=True):
    reply: Reply[Answer] = field(default_factory=Reply)


class Unawaited(Struct, frozen=True, kw_only=True):
    """A message whose sender does not wait, and hears only of a refusal. That may not block."""

    refused: Callable[[Refusal], object]


class Recipient(Protocol[Taken]):
    """An inbox as its sender sees it: all that matters is that it takes these messages."""

    async def send(self, message: Taken) -> None: ...


class Mailbox(Generic[Message]):
    """An actor's inbox. It holds both ends of its channel, so it outlives the actor's restarts.

    When it is full, senders wait. Once it is closed, messages are dropped and requests refused.
    """

    def __init__(self, size: int) -> None:
        self._send, self._receive = trio.open_memory_channel[Message](size)

    async def send(self, message: Message) -> None:
        """Waits only for room: letting every other task run first would delay the recipient."""
        try:
            try:
                self._send.send_nowait(message)
            except trio.WouldBlock:
                await self._send.send(message)
        except (trio.ClosedResourceError, trio.BrokenResourceError):
            turn_away(message)

    def offer(self, message: Message) -> None:
        """For news that no one should wait to deliver: when there is no room, it is dropped."""
        with suppress(trio.WouldBlock, trio.BrokenResourceError):
            self._send.send_nowait(message)

    async def receive(self) -> Message:
        return await self._receive.receive()

    @property
    def waiting(self) -> int:
        return self._receive.statistics().current_buffer_used

    def take(self) -> Message:
        """One of those that are `waiting`."""
        return self._receive.receive_nowait()

    def take_waiting(self) -> list[Message]:
        """Everything that has already arrived."""
        waiting = []
        with suppress(trio.WouldBlock, trio.ClosedResourceError):
            while True:
                waiting.append(self._receive.receive_nowait())
        return waiting

    def close(self) -> None:
        for message in self.take_waiting():
            turn_away(message)
        self._receive.close()


async def ask(
    mailbox: Mailbox[Any], request: Request[Answer], deadline: float = ANSWER_DEADLINE
) -> Answer:
    """Send a request and return its answer, or raise `RefusedError`.

    After `NO_ANSWER`, or a cancellation, the request may still take effect.
    """
    answer: Answer | Refusal = Refusal(Code.NO_ANSWER)
    with trio.move_on_after(deadline):
        await mailbox.send(request)
        answer = await request.reply.wait()
    if isinstance(answer, Refusal):
        raise RefusedError(answer)
    return answer


def turn_away(message: object) -> None:
    if isinstance(message, Request):
        message.reply.give(GONE)
    elif isinstance(message, Unawaited):
        message.refused(GONE)
