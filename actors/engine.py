"""The game engine: one per room, and the only place where that room changes.

Owns      the room: members, seats, presence, phase, version, match and clock.
Receives  `Submit`, `Post` and `HangUp` from members, and decrees from above; `Inspect`;
          `Subscribe` and `Follow`, which it passes on.
Sends     each change to the journal, then to the broadcaster; its listing and its joysticks'
          keys to the session manager.
Fails     by being reloaded from the store, also when it cannot tell whether a write was stored.
          Rules that raise are no failure: that one message is refused.

The logic is in `actors.room`. This module only receives, steps, commits, adopts and publishes.
"""

import logging
from collections.abc import Callable, Collection, Mapping
from random import Random
from typing import TypeAlias, assert_never

import trio
from msgspec import Struct
from msgspec.structs import replace

from actors import broadcaster, journal
from actors.broadcaster import DismissAll, Follow, Introduce, Publish, Relay, Subscribe, Unsubscribe
from actors.mailbox import GONE, Mailbox, Recipient, Request
from actors.refusal import Code, Refusal, RefusedError
from actors.room import joysticks, messages, overview, records, snapshot, timers, writes
from actors.room.model import MemberId, Room
from actors.room.snapshot import Listing, Snapshot
from actors.room.step import Change, step

log = logging.getLogger(__name__)

INBOX_SIZE = 64  # a connection has one request under way at a time, and a full room about this many
_ALARM_RETRY_PAUSE = 1.0


class Accepted(Struct, frozen=True):
    member_id: MemberId
    """Empty for a decree."""
    version: int
    snapshot: Snapshot


class Keys(Struct, frozen=True):
    """To the session manager: the joysticks that a room now has, by their keys' digests."""

    room: str
    names: Mapping[str, str]


class Submit(Request[Accepted], frozen=True):
    message: messages.Asked


class Post(Struct, frozen=True):
    """An order whose sender does not wait, and hears only of a refusal. `refused` may not block."""

    order: messages.Order
    refused: Callable[[Refusal], object]


class Inspect(Request[overview.Overview | None], frozen=True):
    pass


Message: TypeAlias = Submit | Post | messages.HangUp | Inspect | Subscribe | Follow


class Neighbours(Struct, frozen=True):
    broadcaster: Mailbox[broadcaster.Message]
    journal: Mailbox[journal.Message]
    directory: Recipient[Listing | Keys]
    keep_bots: Callable[[Collection[MemberId]], None]
    """Have a bot running for each of these members, and for no other."""


class Engine:
    def __init__(
        self, room: Room, inbox: Mailbox[Message], neighbours: Neighbours, rng: Random
    ) -> None:
        self._room = room
        self._snapshot = snapshot.take(room)
        self._listing = snapshot.listing(room)
        self._inbox = inbox
        self._neighbours = neighbours
        self._rng = rng
        self._alarms_resume = 0.0
        self._first_unreserved_version = room.version

    async def run(self) -> None:
        """Returns when the room has stood empty for long enough."""
        # After a restart, presence is unknown: those who are connected must say so again.
        await self._neighbours.broadcaster.send(DismissAll())
        await self._neighbours.directory.send(self._listing)
        await self._neighbours.directory.send(Keys(self._room.code, joysticks.keys(self._room)))
        self._neighbours.keep_bots(self._snapshot.company.automated)
        while trio.current_time() < (closing := timers.closes_at(self._room)):
            message, alarm = None, max(timers.next_alarm(self._room), self._alarms_resume)
            with trio.move_on_at(min(alarm, closing)):
                message = await self._inbox.receive()
            if message is not None:
                await self._handle(message)
            elif alarm <= trio.current_time():
                await self._ring()
            # Without this, slow ticks would starve them, and each would cost a task switch.
            for _ in range(self._inbox.waiting):
                await self._handle(self._inbox.take())

    async def _handle(self, message: Message) -> None:
        tell = self._neighbours.broadcaster.send
        match message:
            case Submit(asked):
                answer = await self._serve(asked, message.reply.give)
                await tell(Relay(message.reply.give, answer))
            case Post(order, refused):
                if isinstance(answer := await self._serve(order, refused), Refusal):
                    await tell(Relay(refused, answer))
            case messages.HangUp():
                await tell(Unsubscribe(message.connection))
                await self._apply(message)
            case Inspect():
                message.reply.give(overview.take(self._room))
            case Subscribe() if refusal := self._check_connected(message):
                message.reply.give(refusal)
            case Subscribe() | Follow():
                await tell(Introduce(message, self._snapshot))
            case _:
                assert_never(message)

    async def _serve(
        self, message: messages.Asked, refused: Callable[[Refusal], object]
    ) -> Accepted | Refusal:
        try:
            outcome = await self._apply(message)
            if outcome is journal.NOT_STORED and isinstance(message, messages.Order):
                await self._apply(messages.DiskRefused())
        except BaseException:
            refused(Refusal(Code.NO_ANSWER))  # spare the caller its deadline
            raise
        return self._answer(outcome)

    def _check_connected(self, request: Subscribe) -> Refusal | None:
        """Since its visit, the member may have left, or the engine been restarted."""
        presence = self._room.presence.get(request.member_id)
        if presence is None:
            return Refusal(Code.UNAUTHORIZED)
        return None if request.connection in presence.connections else GONE

    async def _ring(self) -> None:
        outcome = await self._apply(messages.Alarm())
        if isinstance(outcome, Refusal):
            self._alarms_resume = trio.current_time() + _ALARM_RETRY_PAUSE
            is_disk = outcome is journal.NOT_STORED
            await self._apply(messages.DiskRefused() if is_disk else messages.StopClocks())

    async def _apply(self, message: messages.Message) -> Change | Refusal:
        before = self._room
        try:
            change = step(before, message, trio.current_time(), self._rng)
            if isinstance(change, Refusal):
                return change
            if change.room.version == before.version:
                assert not writes.must_be_stored(before, change.room)
                self._room = change.room
                return change
            company = self._snapshot.company if snapshot.same_company(before, change.room) else None
            seen, write = snapshot.take(change.room, company), self._write_for(change)
        except Exception:
            log.exception("Room %s could not carry out a request", before.code)
            return Refusal(Code.GAME_ERROR)
        if write is not None and (refusal := await self._commit(write)):
            return refusal
        self._room, self._snapshot = change.room, seen
        await self._publish(before, change)
        return change

    def _write_for(self, change: Change) -> records.Write | None:
        is_reserved = change.room.version < self._first_unreserved_version
        if is_reserved and not writes.must_be_stored(self._room, change.room):
            return None
        return writes.write(self._room, change.room, change.match)

    async def _commit(self, write: records.Write) -> Refusal | None:
        try:
            await journal.save(self._neighbours.journal, write)
        except RefusedError as error:
            if error.refusal.code is Code.NO_ANSWER:
                raise
            return error.refusal
        self._first_unreserved_version = write.room.next_version
        return None

    async def _publish(self, before: Room, change: Change) -> None:
        await self._neighbours.broadcaster.send(Publish(self._snapshot, change.events))
        self._neighbours.keep_bots(self._snapshot.company.automated)
        if (listing := snapshot.listing(self._room)) != self._listing:
            self._listing = listing
            await self._neighbours.directory.send(listing)
        is_new_company = self._room.members is not before.members
        if is_new_company and (keys := joysticks.keys(self._room)) != joysticks.keys(before):
            await self._neighbours.directory.send(Keys(before.code, keys))

    def _answer(self, outcome: Change | Refusal) -> Accepted | Refusal:
        if isinstance(outcome, Refusal):
            is_outsider = outcome.code in (Code.UNAUTHORIZED, Code.WRONG_PIN)
            return outcome if is_outsider else replace(outcome, version=self._room.version)
        return Accepted(outcome.sender or "", outcome.version, self._snapshot)
