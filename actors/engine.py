"""The game engine: one per room, and the only place where that room changes.

Owns      the room: members, seats, presence, phase, version, match and clock.
Receives  `Submit` and `HangUp` from members; `Subscribe` and `Follow`, which it passes on.
Sends     each new version to the broadcaster, and its listing to the session manager.
Fails     never through a game's rules: when they raise, that one message is refused.

The logic is in `actors.room`. This module only receives, steps, adopts and publishes.
"""

import logging
from collections.abc import Callable, Container
from random import Random
from typing import Any, TypeAlias

import trio
from msgspec import Struct

from actors import broadcaster
from actors.broadcaster import Follow, Introduce, Publish, Relay, Subscribe, Unsubscribe
from actors.mailbox import Mailbox, Request
from actors.refusal import Code, Refusal
from actors.room import messages, snapshot, timers
from actors.room.model import MemberId, Room
from actors.room.snapshot import Snapshot
from actors.room.step import Change, step

log = logging.getLogger(__name__)

INBOX_SIZE = 64  # a connection has one request under way at a time, and a full room about this many
_ALARM_RETRY_PAUSE = 1.0


class Accepted(Struct, frozen=True):
    member_id: MemberId
    version: int
    snapshot: Snapshot


class Submit(Request[Accepted], frozen=True):
    message: messages.Order | messages.Join | messages.Visit | messages.Leave


Message: TypeAlias = Submit | messages.HangUp | Subscribe | Follow


class Neighbours(Struct, frozen=True):
    broadcaster: Mailbox[broadcaster.Message]
    directory: Mailbox[Any]
    """Takes a `Listing` whenever the room's changes."""
    start_bot: Callable[[MemberId], None]


class Engine:
    def __init__(
        self, room: Room, inbox: Mailbox[Message], neighbours: Neighbours, rng: Random
    ) -> None:
        self._room = room
        self._snapshot = snapshot.take(room)
        self._inbox = inbox
        self._neighbours = neighbours
        self._rng = rng
        self._alarms_resume = 0.0

    async def run(self) -> None:
        """Returns when the room has stood empty for long enough."""
        self._start_bots(known={})
        while trio.current_time() < timers.closes_at(self._room):
            message = None
            with trio.move_on_at(min(self._next_alarm(), timers.closes_at(self._room))):
                message = await self._inbox.receive()
            if message is not None:
                await self._handle(message)
            elif self._next_alarm() <= trio.current_time():
                await self._ring()
                for waiting in self._inbox.take_waiting():  # or a slow tick would starve them
                    await self._handle(waiting)

    def _next_alarm(self) -> float:
        return max(timers.next_alarm(self._room), self._alarms_resume)

    async def _handle(self, message: Message) -> None:
        tell = self._neighbours.broadcaster.send
        match message:
            case Submit():
                outcome = await self._apply(message.message)
                await tell(Relay(message.reply, self._answer(outcome)))
            case messages.HangUp():
                await tell(Unsubscribe(message.connection))
                await self._apply(message)
            case Subscribe() | Follow():
                await tell(Introduce(message, self._snapshot))

    async def _ring(self) -> None:
        outcome = await self._apply(messages.Alarm())
        if isinstance(outcome, Refusal):
            self._alarms_resume = trio.current_time() + _ALARM_RETRY_PAUSE
            if outcome.code is Code.GAME_ERROR:
                await self._apply(messages.StopClocks())

    async def _apply(self, message: messages.Message) -> Change | Refusal:
        try:
            change = step(self._room, message, trio.current_time(), self._rng)
            if isinstance(change, Refusal):
                return change
            is_news = change.room.version != self._room.version
            seen = snapshot.take(change.room) if is_news else self._snapshot
        except Exception:
            log.exception("Room %s could not carry out a request", self._room.code)
            return Refusal(Code.GAME_ERROR)
        before, self._room, self._snapshot = self._room, change.room, seen
        if is_news:
            await self._publish(before, change)
        return change

    async def _publish(self, before: Room, change: Change) -> None:
        await self._neighbours.broadcaster.send(Publish(self._snapshot, change.events))
        self._start_bots(known=before.members)
        listing = snapshot.listing(self._room)
        if listing != snapshot.listing(before):
            await self._neighbours.directory.send(listing)

    def _start_bots(self, known: Container[MemberId]) -> None:
        for member in self._room.members.values():
            if member.kind == "bot" and member.id not in known:
                self._neighbours.start_bot(member.id)

    def _answer(self, outcome: Change | Refusal) -> Accepted | Refusal:
        if isinstance(outcome, Refusal):
            return outcome
        assert outcome.sender is not None
        return Accepted(outcome.sender, outcome.version, self._snapshot)
