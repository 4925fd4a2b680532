"""The broadcaster: one per room, turning each version into frames for everyone who listens.

Owns      the subscribers, and the last snapshot.
Receives  from the engine alone, so that everything arrives in the order of the versions.
Sends     frames to sockets, snapshots to followers, activity to the board link. It never waits.
Fails     by dismissing everyone; they subscribe again and get a fresh state.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol, TypeAlias, assert_never

import trio
from msgspec import Struct
from msgspec.json import encode

from actors import patch
from actors.activity import Activity, Onlooker
from actors.mailbox import Mailbox, Request
from actors.room.model import Audience, MemberId
from actors.room.snapshot import Snapshot
from actors.rules import Event

INBOX_SIZE = 16  # it never waits, so it is never more than a few messages behind


class Socket(Protocol):
    """The sending side of a client's connection. No method may block."""

    def offer_update(self, version: int, frame: bytes) -> bool:
        """Take the frame, or return false when too far behind."""

    def send_state(self, version: int, frame: bytes) -> None:
        """Take the frame in place of any states and updates not yet sent."""

    def dismiss(self) -> None:
        """The subscription is over. Asking for another tells whether the member is still one."""


class Follower(Protocol):
    """An actor that wants only the newest snapshot. No method may block."""

    def offer(self, snapshot: Snapshot) -> bool:
        """Take the snapshot, or return false when no longer following."""

    def dismiss(self) -> None: ...


class Subscribe(Request[None], frozen=True):
    """Send a state, then every update. Repeating it for a connection sends a state again."""

    connection: int
    member_id: MemberId
    socket: Socket


class Follow(Request[None], frozen=True):
    follower: Follower


class Introduce(Struct, frozen=True):
    """A newcomer's request, with the present snapshot: after a restart there is no other."""

    request: Subscribe | Follow
    snapshot: Snapshot


class Unsubscribe(Struct, frozen=True):
    connection: int


class Publish(Struct, frozen=True):
    snapshot: Snapshot
    events: tuple[Event, ...]


class Relay(Struct, frozen=True):
    """The engine's answer to a command, sent this way so that it cannot overtake the update."""

    deliver: Callable[[Any], object]
    answer: object


class DismissAll(Struct, frozen=True):
    pass


Message: TypeAlias = Introduce | Unsubscribe | Publish | Relay | DismissAll


class _Subscriber(NamedTuple):
    member_id: MemberId
    socket: Socket


class Broadcaster:
    def __init__(self, inbox: Mailbox[Message], onlooker: Onlooker | None = None) -> None:
        self._inbox = inbox
        self._onlooker = onlooker
        self._subscribers: dict[int, _Subscriber] = {}
        self._followers: set[Follower] = set()
        self._last: Snapshot | None = None

    async def run(self) -> None:
        try:
            while True:
                self._handle(await self._inbox.receive())
        finally:
            self._dismiss_all()

    def _handle(self, message: Message) -> None:
        match message:
            case Publish(snapshot, events):
                self._publish(snapshot, events)
                if self._onlooker:
                    self._onlooker(Activity(snapshot.common, events))
            case Relay(deliver, answer):
                deliver(answer)
            case Introduce(request, snapshot):
                self._last = snapshot
                self._welcome(request, snapshot)
            case Unsubscribe(connection):
                self._subscribers.pop(connection, None)
            case DismissAll():
                self._dismiss_all()
            case _:
                assert_never(message)

    def _welcome(self, request: Subscribe | Follow, snapshot: Snapshot) -> None:
        if isinstance(request, Follow):
            self._followers.add(request.follower)
            request.follower.offer(snapshot)
        else:
            self._subscribers[request.connection] = _Subscriber(request.member_id, request.socket)
            _send_state(request.socket, snapshot, request.member_id)
        request.reply.give(None)

    def _publish(self, new: Snapshot, events: tuple[Event, ...]) -> None:
        old, self._last = self._last, new
        if old is None:
            return
        is_same_company = new.company is old.company
        listeners = self._subscribers.values() if is_same_company else self._sort_out(old, new)
        members = new.company.members
        audiences = {members[member_id].seat for member_id, _ in listeners}
        # All are encoded first: a reader on this machine would doze off between them.
        frames = _update_frames(old, new, events, audiences)
        for member_id, socket in listeners:
            if not socket.offer_update(new.version, frames[members[member_id].seat]):
                _send_state(socket, new, member_id)
        if self._followers:
            self._followers = {follower for follower in self._followers if follower.offer(new)}

    def _sort_out(self, old: Snapshot, new: Snapshot) -> list[_Subscriber]:
        """Dismisses those who have gone, and returns those for whom an update will do."""
        unchanged = []
        for connection, subscriber in list(self._subscribers.items()):
            member_id, socket = subscriber
            you, digests = new.company.members.get(member_id), new.company.token_digests
            if you is None or digests[member_id] != old.company.token_digests[member_id]:
                del self._subscribers[connection]
                socket.dismiss()
            elif you != old.company.members[member_id]:
                _send_state(socket, new, member_id)
            else:
                unchanged.append(subscriber)
        return unchanged

    def _dismiss_all(self) -> None:
        for subscriber in self._subscribers.values():
            subscriber.socket.dismiss()
        for follower in self._followers:
            follower.dismiss()
        self._subscribers, self._followers, self._last = {}, set(), None


def _send_state(socket: Socket, snapshot: Snapshot, member_id: MemberId) -> None:
    state = snapshot.state_for(member_id, trio.current_time())
    frame = encode({"type": "state", "version": snapshot.version, "state": state})
    socket.send_state(snapshot.version, frame)


def _update_frames(
    old: Snapshot, new: Snapshot, events: tuple[Event, ...], audiences: Iterable[Audience]
) -> dict[Audience, bytes]:
    common = patch.diff(old.common, new.common)
    if new.turn_ends != old.turn_ends:
        common["/clock"] = new.clock(trio.current_time())
    frames: dict[Audience, bytes] = {}
    for audience in audiences:
        viewer = audience if audience in new.views or audience in old.views else None
        if viewer not in frames:
            changes = common | patch.diff_at("/view", old.view(viewer), new.view(viewer))
            update = {"type": "update", "version": new.version, "events": events, "patch": changes}
            frames[viewer] = encode(update)
        frames[audience] = frames[viewer]
    return frames
