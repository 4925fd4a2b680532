"""A WebSocket light enough for one core to read ten thousand frames a second.

trio-websocket switches tasks several times for each frame. This one has no task: it reads when
asked, so whoever holds it must ask often enough to answer pings. It also takes frames apart
itself, since wsproto's parser would be half of the generator's work. That is simple only because
the other end is our own server, which never splits a message.
"""

import socket
from collections import deque
from typing import Self

import trio
from wsproto import ConnectionType, WSConnection
from wsproto.events import Request
from wsproto.frame_protocol import FrameProtocol

_READ_SIZE = 16 * 1024
_TEXT, _CLOSE, _PING = 0x81, 0x88, 0x89  # a whole frame's first byte (RFC 6455, 5.2)
_HEADER_SIZES = {126: 4, 127: 10}  # by the second byte, which is otherwise the length

_framer = FrameProtocol(client=True, extensions=[])


class LightSocket:
    """Every failure is an `OSError`. Use it from one task at a time."""

    def __init__(self) -> None:
        self.bytes_read = 0
        self._socket = socket.socket()
        self._unread = b""
        self._messages = deque[bytes]()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._socket.close()

    async def open(self, port: int) -> None:
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.connect(("127.0.0.1", port))  # on loopback the kernel answers at once
        self._socket.setblocking(False)
        self._socket.sendall(WSConnection(ConnectionType.CLIENT).send(Request("localhost", "/ws")))
        while b"\r\n\r\n" not in self._unread:
            await trio.lowlevel.wait_readable(self._socket)
            self._receive()
        head, _, self._unread = self._unread.partition(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 101"):
            raise ConnectionError("the server refused a socket")

    async def send_message(self, message: str) -> None:
        # A client has one small command under way at most, so the kernel's buffer is never full.
        self._socket.sendall(_framer.send_data(message))

    async def get_message(self) -> bytes:
        if not self._messages:
            self.read()
        while not self._messages:
            await trio.lowlevel.wait_readable(self._socket)
            self.read()
        return self._messages.popleft()

    def read(self) -> None:
        """Take in what has come, and answer any ping."""
        self._receive()
        while len(unread := self._unread) >= 2:
            start = _HEADER_SIZES.get(unread[1], 2)
            end = start + (unread[1] if start == 2 else int.from_bytes(unread[2:start]))
            if len(unread) < end:
                return
            self._unread = unread[end:]
            self._take(unread[0], unread[start:end])

    def _receive(self) -> None:
        try:
            data = self._socket.recv(_READ_SIZE)
        except BlockingIOError:
            return
        if not data:
            raise ConnectionError("the server closed a socket")
        self.bytes_read += len(data)
        self._unread += data

    def _take(self, kind: int, payload: bytes) -> None:
        if kind == _TEXT:
            self._messages.append(payload)
        elif kind == _PING:
            self._socket.sendall(_framer.pong(payload))
        elif kind == _CLOSE:
            raise ConnectionError(f"the server closed a socket with {int.from_bytes(payload[:2])}")
        else:
            raise ConnectionError(f"the server sent a frame that begins with {kind:#x}")
