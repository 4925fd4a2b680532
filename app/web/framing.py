"""WebSocket frames to messages and back, with no I/O.

On `websockets`, which reads a frame in a fifth of the time that wsproto takes.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias, cast

from websockets.frames import Close, CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side

from app.web import wire

PING = Frame(Opcode.PING, b"").serialize(mask=False)


class Ping(NamedTuple):
    pong: bytes


class Closing(NamedTuple):
    """The client has closed, or broken the protocol. It is owed this code."""

    code: int


Received: TypeAlias = str | bytes | Ping | Closing | None
"""`None` stands for a frame that calls for nothing: a pong, or a part of a message."""


class Reader:
    def __init__(self) -> None:
        self._protocol = Protocol(Side.SERVER, max_size=wire.MAX_BYTES)
        self._begun = bytearray()
        self._is_text = True

    def read(self, data: bytes) -> list[Received]:
        """An item for each frame that these bytes complete. A `Closing` is the end."""
        self._protocol.receive_data(data)
        self._protocol.data_to_send()  # pongs and the close are sent in their turn, by the caller
        frames = cast("list[Frame]", self._protocol.events_received())
        received = list(map(self._take, frames))
        if (close := self._protocol.close_sent) is not None:
            received.append(Closing(close.code))
        return received

    def close(self) -> None:
        """Frees what it holds now. Its parser is a cycle, which would wait for the collector."""
        self._protocol.parser.close()

    def _take(self, frame: Frame) -> Received:
        if frame.opcode is Opcode.PING:
            return Ping(Frame(Opcode.PONG, frame.data).serialize(mask=False))
        if frame.opcode in (Opcode.PONG, Opcode.CLOSE):
            return None
        if frame.opcode is not Opcode.CONT:
            self._is_text = frame.opcode is Opcode.TEXT
        self._begun += frame.data
        if not frame.fin:
            return None
        whole, self._begun = self._begun, bytearray()
        try:
            return whole.decode() if self._is_text else bytes(whole)
        except UnicodeDecodeError:
            return Closing(CloseCode.INVALID_DATA)


@lru_cache(maxsize=4)  # one update goes to a whole audience in a row
def text(message: bytes) -> bytes:
    return Frame(Opcode.TEXT, message).serialize(mask=False)


def close(code: int) -> bytes:
    body = b"" if code == CloseCode.NO_STATUS_RCVD else Close(code, "").serialize()
    return Frame(Opcode.CLOSE, body).serialize(mask=False)
