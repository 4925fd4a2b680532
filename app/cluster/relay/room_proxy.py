"""A room's proxy: one on each other node that has callers for that room.

Owns      a `RoomLink` like the room's own, its sockets and followers, and a poll fallback.
Receives  all that an engine does; from the holder, answers, frames and snapshots.
Sends     each on to the other, in order. It never waits.
Fails     by closing: requests get `NO_ANSWER`, and subscribers are dismissed to find it anew.
"""

from itertools import count
from typing import assert_never, cast

import msgspec
import trio
from msgspec import Raw

from actors import engine
from actors.broadcaster import Follow, Follower, Socket, Subscribe
from actors.engine import Accepted
from actors.mailbox import Mailbox
from actors.poll_fallback import PollFallback
from actors.room.messages import HangUp, Visit
from actors.room.model import House
from actors.room.overview import Overview
from actors.room.snapshot import Snapshot
from actors.room_link import RoomLink
from app.cluster import wire
from app.cluster.bus import Bus
from app.cluster.relay import parcels, snapshots
from app.cluster.relay.line import Line, Slot, nothing

_NOT_SENT = cast("Snapshot", None)
"""A command's answer comes without one, or each move would carry the whole room."""

_read_accepted = msgspec.json.Decoder(tuple[str, int, bool]).decode
_read_overview = msgspec.json.Decoder(Overview | None).decode


class RoomProxy(Line):
    def __init__(self, bus: Bus, holder: wire.NodeId, code: str, house: House) -> None:
        super().__init__(bus, holder, code)
        self.link = RoomLink(code)
        self.link.engine = Slot(self, self._forward)
        self.is_wanted = True
        """Whether it has been asked for or used since the last `tidy`."""
        self._house = house
        self._shown = _NOT_SENT
        self._connections: set[int] = set()
        self._sockets: dict[int, Socket] = {}
        self._followers: dict[int, Follower] = {}
        self._follower_numbers = count()
        self._polling = trio.CancelScope()
        self._is_polled = False

    @property
    def is_idle(self) -> bool:
        return not (self.is_wanted or self._connections)

    async def serve_polls(self) -> None:
        while not self.is_closed:
            with trio.CancelScope() as self._polling:
                await PollFallback(self.link.polls, self.link.engine).run()

    def tidy(self) -> None:
        super().tidy()
        if not self._is_polled:
            self._polling.cancel()  # a new one follows the room only once a poll waits
        self.is_wanted = self._is_polled = False

    def close(self) -> None:
        super().close()
        self._polling.cancel()
        self.link.engine = Mailbox(0)  # the slot would make a cycle, and keep the last snapshot
        self.link.close()
        for listener in [*self._sockets.values(), *self._followers.values()]:
            cast("Socket | Follower", listener).dismiss()
        self._sockets, self._followers = {}, {}

    def _forward(self, message: engine.Message) -> None:
        self.is_wanted = True
        match message:
            case engine.Submit(asked):
                if isinstance(asked, Visit) and asked.connection is not None:
                    self._connections.add(asked.connection)
                number = self._expect(message.reply.give, self._read_accepted)
                self._call(wire.Submit(number, parcels.pack(asked)))
            case engine.Post(order, refused=refused):
                self._call(wire.Post(self._expect(refused, None), parcels.pack(order)))
            case HangUp(connection, expected_back):
                self._is_polled |= expected_back
                self._connections.discard(connection)
                self._sockets.pop(connection, None)
                self._call(wire.HangUp(connection, expected_back))
            case engine.Inspect():
                self._call(wire.Inspect(self._expect(message.reply.give, _read_overview)))
            case Subscribe(connection, member_id, socket):
                self._sockets[connection] = socket
                number = self._expect(message.reply.give, nothing)
                self._call(wire.Subscribe(number, connection, member_id))
            case Follow(follower):
                number = self._expect(message.reply.give, nothing)
                self._call(wire.Follow(number, self._number_of(follower)))
            case engine.Wake():
                pass
            case _:
                assert_never(message)

    def _hear_news(self, outcome: wire.Outcome) -> None:
        match outcome:
            case wire.Update(version, frame, connections):
                self._update(version, bytes(frame), connections)
            case wire.State(version, frame, connection) if connection in self._sockets:
                self._sockets[connection].send_state(version, bytes(frame))
            case wire.Dismiss(connection) if connection in self._sockets:
                self._sockets.pop(connection).dismiss()
            case wire.Show(snapshot):
                self._shown = snapshots.unpack(snapshot, self._house)
            case wire.Offer(follower) if follower in self._followers:
                self._offer(follower)
            case wire.DismissFollower(follower) if follower in self._followers:
                self._followers.pop(follower).dismiss()

    def _update(self, version: int, frame: bytes, connections: list[int]) -> None:
        for connection in connections:
            socket = self._sockets.get(connection)
            if socket is not None and not socket.offer_update(version, frame):
                self._sockets.pop(connection).dismiss()  # it subscribes again, and gets a state

    def _offer(self, follower: int) -> None:
        if self._followers[follower].offer(self._shown):
            self.is_wanted = True  # a referee asks for nothing while its match goes on
        else:
            del self._followers[follower]
            self._call(wire.Unfollow(follower))

    def _number_of(self, follower: Follower) -> int:
        known = (number for number, one in self._followers.items() if one is follower)
        self._followers[number := next(known, next(self._follower_numbers))] = follower
        return number

    def _read_accepted(self, body: Raw) -> Accepted:
        member_id, version, is_shown = _read_accepted(body)
        return Accepted(member_id, version, self._shown if is_shown else _NOT_SENT)
