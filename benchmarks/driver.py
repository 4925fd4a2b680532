"""A restless player of Tanks, light enough for one core to run hundreds and time their frames."""

import socket
import struct
import sys
import time
from random import Random

from msgspec.json import decode, encode
from wsproto import ConnectionType, WSConnection
from wsproto.events import AcceptConnection, Request, TextMessage

from app.bench.server import Server
from app.client import Json
from app.games.tanks.grid import STEPS

_CHANGES_A_TICK = 0.25
_TICKS_BETWEEN_REPEATS = 8
_SHARE_FIRING = 0.8
_SO_TIMESTAMP = 29  # Linux then notes when data arrived, however long it waits to be read
_TIMEVAL = struct.Struct("ll")


class Driver:
    def __init__(self, server: Server, token: str, rng: Random) -> None:
        self.socket = socket.create_connection(("127.0.0.1", server.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.setsockopt(socket.SOL_SOCKET, _SO_TIMESTAMP, 1)
        self.game_id = ""
        self._token = token
        self._rng = rng
        self._protocol = WSConnection(ConnectionType.CLIENT)
        self._text = ""
        self._held: Json = {"drive": None, "fire": False}
        self._next_repeat = 0
        self.start_counting()
        self.socket.sendall(self._protocol.send(Request("localhost", "/ws")))

    def start_counting(self) -> None:
        self.arrivals: list[tuple[int, float]] = []
        self.bytes_read = self.moves = self.kills = 0

    def read(self) -> None:
        if sys.platform != "linux":
            raise OSError("The kernel's time of arrival needs Linux.")
        data, stamps, _, _ = self.socket.recvmsg(1 << 16, socket.CMSG_SPACE(_TIMEVAL.size))
        if not data:
            raise ConnectionError("The server closed a socket.")
        seconds, micros = _TIMEVAL.unpack(stamps[0][2]) if stamps else (time.time(), 0)
        now = seconds + micros / 1e6
        self.bytes_read += len(data)
        self._protocol.receive_data(data)
        for event in self._protocol.events():
            if isinstance(event, AcceptConnection):
                self._send(type="hello", sessionToken=self._token)
            elif isinstance(event, TextMessage):
                self._text += event.data
                if event.message_finished:
                    frame, self._text = decode(self._text), ""
                    self._take(frame, now)

    def _take(self, frame: Json, now: float) -> None:
        match frame:
            case {"type": "update", "patch": {"/view/tick": int(tick)}, "events": events}:
                self.arrivals.append((tick, now))
                self.kills += len(events)
                self._steer(tick)
            case {"type": "state", "state": state}:
                self.game_id = state["gameId"]
            case {"type": "error"}:
                raise ConnectionError(frame["message"])

    def _steer(self, tick: int) -> None:
        if self._rng.random() < _CHANGES_A_TICK:
            way = self._rng.choice(list(STEPS))
            self._held = {"drive": way, "fire": self._rng.random() < _SHARE_FIRING}
        elif tick < self._next_repeat:
            return
        self._next_repeat, self.moves = tick + _TICKS_BETWEEN_REPEATS, self.moves + 1
        self._send(type="move", gameId=self.game_id, move={**self._held, "tick": tick + 2})

    def _send(self, **frame: object) -> None:
        self.socket.sendall(self._protocol.send(TextMessage(encode(frame).decode())))
