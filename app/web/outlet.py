"""A socket's sending side. Writing never waits, and what a slow client leaves unread is bounded."""

import socket
from typing import NamedTuple

import trio

BACKLOG_CAP = 64 * 1024  # about a whole match of updates


class _Queued(NamedTuple):
    data: bytes
    replaceable: bool


class Outlet:
    """Sends straight to the kernel while it has room, and starts a task to drain the rest."""

    def __init__(self, sock: socket.socket, nursery: trio.Nursery) -> None:
        self._socket = sock
        self._nursery = nursery
        self._backlog: list[_Queued] = []  # short, and an empty deque takes 600 bytes
        self._drained: trio.Event | None = None
        self._broken = False
        self.backlog_bytes = 0

    def send(self, data: bytes, *, replaceable: bool = False) -> None:
        if self._backlog:
            self._queue(_Queued(data, replaceable))
        elif rest := data[self._write(data) :]:
            self._queue(_Queued(rest, replaceable=False))
            self._drained = trio.Event()
            self._nursery.start_soon(self._drain, self._drained)

    def supersede(self, data: bytes) -> None:
        """Send `data` in place of everything replaceable, and ahead of the other queued frames."""
        if not self._backlog:
            self.send(data, replaceable=True)
            return
        begun, *waiting = self._backlog
        kept = [queued for queued in waiting if not queued.replaceable]
        self._backlog = [begun, _Queued(data, replaceable=True), *kept]
        self.backlog_bytes = sum(len(queued.data) for queued in self._backlog)

    async def flush(self) -> None:
        if self._drained is not None:
            await self._drained.wait()

    def close(self) -> None:
        """From now on whatever is sent is dropped."""
        self._broken = True

    def _queue(self, queued: _Queued) -> None:
        self._backlog.append(queued)
        self.backlog_bytes += len(queued.data)

    async def _drain(self, drained: trio.Event) -> None:
        while self._backlog:
            await trio.lowlevel.wait_writable(self._socket)
            head = self._backlog.pop(0)
            written = self._write(head.data)
            self.backlog_bytes -= written
            if written < len(head.data):
                self._backlog.insert(0, _Queued(head.data[written:], replaceable=False))
        self._drained = None
        drained.set()

    def _write(self, data: bytes) -> int:
        if not self._broken:
            try:
                return self._socket.send(data)
            except BlockingIOError:
                return 0
            except OSError:
                self._broken = True  # the reading side will notice too
        return len(data)
