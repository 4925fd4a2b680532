"""How a bot or the poll fallback keeps up with its room: one slot, holding the newest snapshot."""

from contextlib import suppress
from typing import Self

import trio

from actors import engine
from actors.broadcaster import Follow
from actors.mailbox import Mailbox, ask
from actors.refusal import RefusedError
from actors.room.snapshot import Snapshot

_RETRY_PAUSE = 1.0


class Feed:
    """Follows a room, and follows it again whenever the broadcaster dismisses it."""

    def __init__(self, engine_inbox: Mailbox[engine.Message]) -> None:
        self._engine = engine_inbox
        self._send, self._receive = trio.open_memory_channel[Snapshot | None](1)
        self._following = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._receive.close()

    async def next(self) -> Snapshot:
        """Wait for a snapshot not yet seen. Cancelling loses none."""
        while True:
            while not self._following:
                await self._follow()
            if snapshot := await self._receive.receive():
                return snapshot
            self._following = False

    def offer(self, snapshot: Snapshot | None) -> bool:
        try:
            with suppress(trio.WouldBlock):
                self._receive.receive_nowait()
        except trio.ClosedResourceError:
            return False
        self._send.send_nowait(snapshot)
        return True

    def dismiss(self) -> None:
        self.offer(None)

    async def _follow(self) -> None:
        try:
            await ask(self._engine, Follow(self))
        except RefusedError:
            await trio.sleep(_RETRY_PAUSE)
        else:
            self._following = True
