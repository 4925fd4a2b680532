"""The guest of a room. To its broadcaster, the other node's sockets and followers are local."""

from functools import partial

from msgspec import Raw
from msgspec.structs import replace

from actors.broadcaster import Follow, Subscribe
from actors.engine import Accepted, Inspect, Post, Submit
from actors.room.messages import HangUp, Order, PlugIn, Visit
from actors.room.snapshot import Snapshot
from actors.room_link import RoomLink
from app.cluster import wire
from app.cluster.bus import Bus
from app.cluster.relay import parcels, snapshots
from app.cluster.relay.guest import Guest


class RoomGuest(Guest):
    def __init__(self, bus: Bus, caller: wire.NodeId, line: int, link: RoomLink) -> None:
        super().__init__(bus, caller, line)
        self.followers: dict[int, _Follower] = {}
        self._engine = link.engine
        self._shown: Snapshot | None = None
        self._version = -1
        self._audiences: dict[bytes, list[int]] = {}

    def show(self, snapshot: Snapshot) -> None:
        if snapshot is not self._shown:
            self.tell(wire.Show(snapshots.pack(snapshot)))
            self._shown = snapshot

    def update(self, connection: int, version: int, frame: bytes) -> None:
        """A frame goes once. The broadcaster offers it to all before the bus gets a turn."""
        if version != self._version:
            self._version, self._audiences = version, {}
        if frame not in self._audiences:
            self._audiences[frame] = []
            self.tell(wire.Update(version, Raw(frame), self._audiences[frame]))
        self._audiences[frame].append(connection)

    async def _carry_out(self, errand: wire.Errand) -> None:
        send = self._engine.send
        match errand:
            case wire.Submit():
                await send(self._submission(errand))
            case wire.Post(number, parcel):
                await send(Post(parcels.for_room(parcel), refused=partial(self._refuse, number)))
            case wire.HangUp(connection, expected_back) if connection in self._connections:
                await send(HangUp(self._connections.pop(connection), expected_back))
            case wire.Inspect(number):
                await send(Inspect(reply=self._reply(number)))
            case wire.Subscribe(number, connection, member_id):
                here, socket = self._renumber(connection), _Socket(self, connection)
                await send(Subscribe(here, member_id, socket, reply=self._reply(number)))
            case wire.Follow(number, follower):
                stand_in = self.followers.setdefault(follower, _Follower(self, follower))
                await send(Follow(stand_in, reply=self._reply(number)))
            case wire.Unfollow(follower):
                self.followers.pop(follower, None)

    async def _hang_up_all(self) -> None:
        self.followers.clear()
        for connection in self._connections.values():
            await self._engine.send(HangUp(connection))

    def _submission(self, errand: wire.Submit) -> Submit:
        asked = parcels.for_room(errand.parcel)
        if isinstance(asked, Visit) and asked.connection is not None:
            asked = replace(asked, connection=self._renumber(asked.connection))
        # Whoever gives any other command reads only the version of its answer.
        is_shown = not isinstance(asked, Order) or isinstance(asked.command, PlugIn)

        def pack(accepted: Accepted) -> tuple[str, int, bool]:
            if is_shown:
                self.show(accepted.snapshot)
            return accepted.member_id, accepted.version, is_shown

        return Submit(asked, reply=self._reply(errand.number, pack))


class _Socket:
    def __init__(self, guest: RoomGuest, connection: int) -> None:
        self._guest = guest
        self._connection = connection

    def offer_update(self, version: int, frame: bytes) -> bool:
        self._guest.update(self._connection, version, frame)
        return True

    def send_state(self, version: int, frame: bytes) -> None:
        self._guest.tell(wire.State(version, Raw(frame), self._connection))

    def dismiss(self) -> None:
        self._guest.tell(wire.Dismiss(self._connection))


class _Follower:
    def __init__(self, guest: RoomGuest, number: int) -> None:
        self._guest = guest
        self._number = number

    def offer(self, snapshot: Snapshot) -> bool:
        if self._guest.followers.get(self._number) is not self:
            return False
        self._guest.show(snapshot)
        self._guest.tell(wire.Offer(self._number))
        return True

    def dismiss(self) -> None:
        if self._guest.followers.get(self._number) is self:
            del self._guest.followers[self._number]
            self._guest.tell(wire.DismissFollower(self._number))
