"""A WebSocket with no task of its own, so that one core can read ten thousand.

trio-websocket switches tasks several times for each frame. This one reads only when asked, and
waits only when nothing has come. So whoever holds it must ask often enough to answer pings.
"""

import socket
from collections import deque
from typing import Self

import trio
from wsproto import ConnectionType, WSConnection
from wsproto.events import (
    AcceptConnection,
    CloseConnection,
    Event,
    Ping,
    RejectConnection,
    Request,
    TextMessage,
)

_READ_SIZE = 16 * 1024


class LightSocket:
    """Every failure is an `OSError`. Use it from one task at a time."""

    def __init__(self) -> None:
        self.bytes_read = 0
        self._socket = socket.socket()
        self._protocol = WSConnection(ConnectionType.CLIENT)
        self._is_open = False
        self._unfinished = ""
        self._messages = deque[str]()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._socket.close()

    async def open(self, port: int) -> None:
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.connect(("127.0.0.1", port))  # on loopback the kernel answers at once
        self._socket.setblocking(False)
        self._send(Request(f"127.0.0.1:{port}", "/ws"))
        while not self._is_open:
            await trio.lowlevel.wait_readable(self._socket)
            self.read()

    async def send_message(self, message: str) -> None:
        self._send(TextMessage(message))

    async def get_message(self) -> str:
        if not self._messages:
            self.read()
        while not self._messages:
            await trio.lowlevel.wait_readable(self._socket)
            self.read()
        return self._messages.popleft()

    def read(self) -> None:
        """Take in what has come, and answer any ping."""
        try:
            data = self._socket.recv(_READ_SIZE)
        except BlockingIOError:
            return
        if not data:
            raise ConnectionError("the server closed a socket")
        self.bytes_read += len(data)
        self._protocol.receive_data(data)
        for event in self._protocol.events():
            self._take(event)

    def _take(self, event: Event) -> None:
        match event:
            case TextMessage():
                self._unfinished += event.data
                if event.message_finished:
                    self._messages.append(self._unfinished)
                    self._unfinished = ""
            case Ping():
                self._send(event.response())
            case AcceptConnection():
                self._is_open = True
            case RejectConnection():
                raise ConnectionError(f"the server refused a socket with {event.status_code}")
            case CloseConnection():
                raise ConnectionError(f"the server closed a socket with {event.code}")

    def _send(self, event: Event) -> None:
        # A client has one small command under way at most, so the kernel's buffer is never full.
        self._socket.sendall(self._protocol.send(event))
