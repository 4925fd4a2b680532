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
from actors.alarm import Alarm
from actors.broadcaster import DismissAll, Follow, Introduce, Publish, Relay, Subscribe, Unsubscribe
from actors.mailbox import GONE, Mailbox, Recipient, Reply, Request, Unawaited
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


class Post(Unawaited, frozen=True):
    order: messages.Order


class Inspect(Request[overview.Overview | None], frozen=True):
    pass


class Wake(Struct, frozen=True):
    """From the engine's own alarm: something may be due."""


Message: TypeAlias = Submit | Post | messages.HangUp | Inspect | Subscribe | Follow | Wake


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
        self._alarm = Alarm()
        self._saved = Reply[None]()  # one write is under way at a time, so they can share it
        self._is_saving = False

    async def run(self) -> None:
        """Returns when the room has stood empty for long enough."""
        # After a restart, presence is unknown: those who are connected must say so again.
        await self._neighbours.broadcaster.send(DismissAll())
        await self._neighbours.directory.send(self._listing)
        await self._neighbours.directory.send(Keys(self._room.code, joysticks.keys(self._room)))
        self._neighbours.keep_bots(self._snapshot.company.automated)
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._alarm.run, self._wake)
            await self._work()
            nursery.cancel_scope.cancel()

    async def _work(self) -> None:
        while (now := trio.current_time()) < (closing := timers.closes_at(self._room)):
            due = max(timers.next_alarm(self._room), self._alarms_resume)
            if due <= now:
                await self._ring()
                await trio.lowlevel.checkpoint()
            else:
                self._alarm.set(min(due, closing))
                await self._handle(await self._inbox.receive())
            # Without this, slow ticks would starve them, and each would cost a task switch.
            for _ in range(self._inbox.waiting):
                await self._handle(self._inbox.take())

    def _wake(self) -> None:
        if self._is_saving:
            raise RefusedError(Refusal(Code.NO_ANSWER))
        self._inbox.offer(Wake())  # a full inbox wakes it as well

    async def _handle(self, message: Message) -> None:
        tell = self._neighbours.broadcaster.send
        match message:
            case Post(order, refused=refused):
                if isinstance(outcome := await self._serve(order, refused), Refusal):
                    await tell(Relay(refused, self._answer(outcome)))
            case Submit(asked):
                outcome = await self._serve(asked, message.reply.give)
                await tell(Relay(message.reply.give, self._answer(outcome)))
            case messages.HangUp():
                await tell(Unsubscribe(message.connection))
                await self._apply(message)
            case Inspect():
                message.reply.give(overview.take(self._room))
            case Subscribe() if refusal := self._check_connected(message):
                message.reply.give(refusal)
            case Subscribe() | Follow():
                await tell(Introduce(message, self._snapshot))
            case Wake():
                pass
            case _:
                assert_never(message)

    async def _serve(
        self, message: messages.Asked, refused: Callable[[Refusal], object]
    ) -> Change | Refusal:
        try:
            outcome = await self._apply(message)
            if outcome is journal.NOT_STORED and isinstance(message, messages.Order):
                await self._apply(messages.DiskRefused())
        except BaseException:
            refused(Refusal(Code.NO_ANSWER))  # spare the caller its deadline
            raise
        return outcome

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
        was_seen, self._room, self._snapshot = self._snapshot, change.room, seen
        await self._neighbours.broadcaster.send(Publish(seen, change.events))
        if not snapshot.same_outside(was_seen, seen):
            await self._announce(before)
        return change

    def _write_for(self, change: Change) -> records.Write | None:
        is_reserved = change.room.version < self._first_unreserved_version
        if is_reserved and not writes.must_be_stored(self._room, change.room):
            return None
        return writes.write(self._room, change.room, change.match)

    async def _commit(self, write: records.Write) -> Refusal | None:
        self._is_saving = True
        self._alarm.set(trio.current_time() + journal.DEADLINE)
        await self._neighbours.journal.send(journal.Save(write, reply=self._saved))
        refusal = await self._saved.wait()
        self._is_saving = False
        if refusal is None:
            self._first_unreserved_version = write.room.next_version
        elif refusal.code is Code.NO_ANSWER:
            raise RefusedError(refusal)
        return refusal

    async def _announce(self, before: Room) -> None:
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
