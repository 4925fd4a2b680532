"""The poll fallback: one per room, holding the long polls of clients that have no socket.

Owns      the waiting polls.
Receives  `Wait` and `StopWaiting` from the web layer, and snapshots from the broadcaster.
Sends     each waiting poll the first snapshot newer than the one it has.
Fails     by answering every poll with "nothing new"; the pollers ask again.
"""

from typing import TypeAlias, assert_never

import trio
from msgspec import Struct

from actors import engine
from actors.feed import Feed
from actors.mailbox import Mailbox, Request
from actors.room.snapshot import Snapshot

INBOX_SIZE = 64  # it never waits, so this only has to absorb one room's pollers asking together


class Wait(Request[Snapshot | None], frozen=True):
    connection: int
    version: int


class StopWaiting(Struct, frozen=True):
    connection: int


Message: TypeAlias = Wait | StopWaiting


class PollFallback:
    def __init__(self, inbox: Mailbox[Message], engine_inbox: Mailbox[engine.Message]) -> None:
        self._inbox = inbox
        self._engine = engine_inbox
        self._waiting: dict[int, Wait] = {}
        self._latest: Snapshot | None = None
        self._is_wanted = trio.Event()

    async def run(self) -> None:
        try:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._follow)
                while True:
                    self._handle(await self._inbox.receive())
        finally:
            for poll in self._waiting.values():
                poll.reply.give(None)

    def _handle(self, message: Message) -> None:
        match message:
            case Wait(connection):
                self._waiting[connection] = message
                self._answer_those_behind()
                self._is_wanted.set()
            case StopWaiting(connection):
                self._waiting.pop(connection, None)
            case _:
                assert_never(message)

    async def _follow(self) -> None:
        with Feed(self._engine) as feed:
            while True:
                while not self._waiting:  # the feed keeps the newest, and wakes nobody
                    self._is_wanted = trio.Event()
                    await self._is_wanted.wait()
                self._latest = await feed.next()
                self._answer_those_behind()

    def _answer_those_behind(self) -> None:
        if self._latest is None:
            return
        for poll in [p for p in self._waiting.values() if p.version < self._latest.version]:
            del self._waiting[poll.connection]
            poll.reply.give(self._latest)
