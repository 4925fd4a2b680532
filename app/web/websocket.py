"""A thin WebSocket: text messages, pings and closing. No compression.

It exists so that a frame can be encoded once and written to many sockets without a task switch.
"""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import trio
from websockets.frames import CloseCode

from app.web import framing
from app.web.handshake import Handshake
from app.web.heartbeat import PING_AFTER, TIME_TO_ANSWER, Heartbeat
from app.web.outlet import BACKLOG_CAP, Outlet

_CLOSE_DEADLINE = 0.5
_READ_SIZE = 4096  # all of it is parsed at once, while others wait
_KERNEL_BUFFER = 32 * 1024  # left alone, the kernel would queue megabytes for a stalled client


class ClosedError(Exception):
    """The socket is over, and this is the close code that the client is owed."""

    def __init__(self, code: int) -> None:
        self.code = code


class WebSocket:
    def __init__(
        self, sock: socket.socket, outlet: Outlet, early_data: bytes, lifetime: trio.CancelScope
    ) -> None:
        self._socket = sock
        self._outlet = outlet
        self._lifetime = lifetime
        self._reader = framing.Reader()
        self._unread = self._reader.read(early_data)
        self._heard, self._is_pinged = trio.current_time(), False

    def send(self, text: bytes) -> None:
        self._outlet.send(framing.text(text))

    def offer_update(self, text: bytes) -> bool:
        if self._outlet.backlog_bytes > BACKLOG_CAP:
            return False
        self._outlet.send(framing.text(text), replaceable=True)
        return True

    def send_state(self, text: bytes) -> None:
        self._outlet.supersede(framing.text(text))

    async def receive(self) -> str | None:
        """The next message, or `None` for a binary one. Cancelling loses nothing."""
        while True:
            if self._outlet.backlog_bytes:
                await self._outlet.flush()  # who reads no answers asks no more, so none pile up
            if self._unread:
                await trio.lowlevel.checkpoint()  # one read may hold hundreds of frames
            else:
                await trio.lowlevel.wait_readable(self._socket)
                self._unread = self._read()
            match self._unread.pop(0) if self._unread else None:
                case str() as message:
                    return message
                case bytes():
                    return None
                case framing.Ping(pong):
                    self._outlet.send(pong)
                case framing.Closing(code):
                    raise ClosedError(code)

    def check_pulse(self, now: float) -> float:
        """Only an unanswered ping ends it: a stall of our own is not the client's silence."""
        if now < self._heard + PING_AFTER:
            return self._heard + PING_AFTER
        if self._is_pinged:
            self._lifetime.cancel()
        else:
            self._is_pinged = True
            self._outlet.send(framing.PING)
        return now + TIME_TO_ANSWER

    def close(self, code: int) -> None:
        self._reader.close()
        self._outlet.send(framing.close(code))

    def _read(self) -> list[framing.Received]:
        try:
            data = self._socket.recv(_READ_SIZE)
        except BlockingIOError:
            return []
        except OSError:
            data = b""
        if not data:
            raise ClosedError(CloseCode.GOING_AWAY)
        self._heard, self._is_pinged = trio.current_time(), False
        return self._reader.read(data)


@asynccontextmanager
async def accept(
    stream: trio.SocketStream, handshake: Handshake, heartbeat: Heartbeat
) -> AsyncIterator[WebSocket]:
    """However the block ends, the client is told."""
    stream.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)
    # trio's sockets switch tasks at every call; this is a second handle on the same one.
    sock = socket.socket(fileno=stream.socket.fileno())
    sock.setblocking(False)
    try:
        async with trio.open_nursery() as nursery:
            outlet = Outlet(sock, nursery)
            outlet.send(handshake.answer)
            code: int = CloseCode.GOING_AWAY
            websocket = WebSocket(sock, outlet, handshake.early_data, nursery.cancel_scope)
            ticket = heartbeat.watch(websocket.check_pulse)
            try:
                yield websocket
            except ClosedError as closed:
                code = closed.code
            finally:
                heartbeat.forget(ticket)
                websocket.close(code)
                try:
                    with trio.move_on_after(_CLOSE_DEADLINE):
                        await outlet.flush()
                finally:
                    outlet.close()
                    nursery.cancel_scope.cancel()
    finally:
        sock.detach()
