"""The session manager: one per server, and the way to every room.

Owns      the directory of rooms, which of them holds each joystick's key, and the regime.
Receives  requests to open, find and list rooms; `Govern`; listings and keys from the engines.
Sends     answers, and each new regime to every room. It never waits for a room or a write, so no
          room can hold up another.
Fails     together with its rooms; all are rebuilt from the store, and sockets find them again.
"""

import logging
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias, assert_never

import trio
from msgspec import Struct

from actors import administration, journal, room_codes, tokens
from actors.engine import Keys
from actors.mailbox import GONE, Mailbox, Request
from actors.refusal import Code, Refusal, RefusedError
from actors.room import (
    fixtures,
    founding,
    joysticks,
    membership,
    records,
    recovery,
    setup,
    snapshot,
)
from actors.room.messages import Govern, Join
from actors.room.model import Regime, Room
from actors.room.snapshot import Listing
from actors.room.step import step
from actors.room_actors import FindRegime, RoomActors, Stopped, Surroundings
from actors.room_link import RoomLink

log = logging.getLogger(__name__)

INBOX_SIZE = 256  # it never waits, so this only has to absorb a burst of arrivals
_RETRY_PAUSE = 1.0


class OpenRoom(Request[RoomLink], frozen=True):
    """A `maker` is a member from the first moment; repeating their `Join` fetches the token."""

    game: str
    request_id: str
    options: Mapping[str, Any] = {}
    pin: str | None = None
    maker: Join | None = None
    found: records.MapRecord | None = None
    """The stored map that its options name."""
    fixture: fixtures.Fixture | None = None


class FindRoom(Request[RoomLink], frozen=True):
    code: str


class KeyHolder(Struct, frozen=True):
    link: RoomLink
    name: str
    """The joystick's."""


class FindKey(Request[list[KeyHolder]], frozen=True):
    """One room holds a key, or two while it is being brought from one to the other."""

    digest: str


class ListRooms(Request[list[Listing]], frozen=True):
    pass


class ListLinks(Request[list[RoomLink]], frozen=True):
    pass


_Question: TypeAlias = FindRoom | FindKey | FindRegime | ListRooms | ListLinks
Message: TypeAlias = _Question | OpenRoom | Govern | Listing | Keys | Stopped


class _Entry(Struct):
    link: RoomLink
    request_digest: str | None
    listing: Listing | None = None
    """`None` while the room is not yet stored, or not yet loaded."""


class SessionManager:
    def __init__(self, inbox: Mailbox[Message], around: Surroundings) -> None:
        self._inbox = inbox
        self._around = around
        self._house = around.house
        self._rng = around.rng
        self._regime = Regime()
        self._rooms: dict[str, _Entry] = {}
        self._asleep: dict[str, RoomActors] = {}
        self._set_aside: set[str] = set()
        self._keys: dict[str, Mapping[str, str]] = {}
        """By room, for the few rooms that have any."""

    async def run(self) -> None:
        async with trio.open_nursery() as self._nursery:
            stored = await journal.insist(self._around.journal, journal.Load)
            self._regime = await journal.insist(self._around.journal, administration.load_regime)
            self._restore_all(stored)
            while True:
                self._handle(await self._inbox.receive())

    def _handle(self, message: Message) -> None:
        match message:
            case Keys(code, names):
                self._note_keys(code, names)
            case OpenRoom():
                self._open(message)
            case Govern(regime):
                self._govern(regime)
            case Listing():
                if entry := self._rooms.get(message.room):
                    entry.listing = message
            case Stopped():
                self._note_stopped(message)
            case _:
                self._answer(message)

    def _answer(self, question: _Question) -> None:
        match question:
            case FindRoom(code):
                question.reply.give(self._find(code))
            case FindKey(digest):
                question.reply.give(list(self._holders_of(digest)))
            case FindRegime():
                question.reply.give(self._regime)
            case ListRooms():
                listings = [entry.listing for entry in self._rooms.values() if entry.listing]
                question.reply.give(sorted(listings, key=lambda one: one.room != room_codes.MAIN))
            case ListLinks():
                question.reply.give([entry.link for entry in self._rooms.values() if entry.listing])
            case _:
                assert_never(question)

    def _govern(self, regime: Regime) -> None:
        if regime.serial > self._regime.serial:
            self._regime = regime
            for entry in self._rooms.values():
                self._nursery.start_soon(self._hand_down, regime, entry)

    async def _hand_down(self, regime: Regime, entry: _Entry) -> None:
        while regime is self._regime and self._rooms.get(entry.link.code) is entry:
            try:
                await entry.link.decree(Govern(regime))
            except RefusedError:
                await trio.sleep(_RETRY_PAUSE)
            else:
                return

    def _find(self, code: str) -> RoomLink | Refusal:
        if code not in self._rooms:
            return GONE if code in self._set_aside else Refusal(Code.NO_SUCH_ROOM)
        self._wake(code)
        return self._rooms[code].link

    def _open(self, request: OpenRoom) -> None:
        digest = tokens.digest(request.request_id)
        earlier = next((e for e in self._rooms.values() if e.request_digest == digest), None)
        if earlier is not None:
            link = self._find(earlier.link.code)
            request.reply.give(link if earlier.listing else Refusal(Code.NO_ANSWER))
            return
        room = self._new_room(request)
        if isinstance(room, Refusal):
            request.reply.give(room)
            return
        entry = self._rooms[room.code] = _Entry(RoomLink(room.code), digest)
        self._nursery.start_soon(
            RoomActors(entry.link, self._around, room).store_and_run, request.reply
        )

    def _new_room(self, request: OpenRoom) -> Room | Refusal:
        if self._regime.joining_locked and request.fixture is None:
            return membership.JOINING_LOCKED
        at_hand = request.found.copy_for(request.game) if request.found else None
        chosen = setup.choose(self._house, request.game, request.options, at_hand)
        if isinstance(chosen, Refusal):
            return chosen
        if len(self._rooms) >= self._house.max_rooms:
            return Refusal(Code.SERVER_BUSY, "too_many_rooms")
        now = trio.current_time()
        code = room_codes.draw({*self._rooms, *self._set_aside}, self._rng)
        pin, request_id = request.pin, request.request_id
        room = founding.new_room(self._house, code, chosen, now, self._rng, pin, request_id)
        if request.fixture is not None:
            return fixtures.stage(room, request.fixture, now, self._rng)
        if request.maker is None:
            return room
        joined = step(room, request.maker, now, self._rng)
        return joined if isinstance(joined, Refusal) else joined.room

    def _open_main(self) -> None:
        """It needs no write: the first person to join stores it."""
        chosen = setup.choose(self._house, next(iter(self._house.games)), {})
        assert not isinstance(chosen, Refusal)
        room = founding.new_room(
            self._house, room_codes.MAIN, chosen, trio.current_time(), self._rng
        )
        self._enter(room.code, None, room)
        self._wake(room.code)

    def _restore_all(self, stored_rooms: list[records.StoredRoom]) -> None:
        for stored in stored_rooms:
            code = stored.room.code
            try:
                room = recovery.restore(self._house, stored, trio.current_time())
            except recovery.UnreadableError as error:
                log.warning("%s It stays in the database, closed.", error)
                self._set_aside.add(code)
            else:
                self._enter(code, stored.room.request_digest, room)
        if room_codes.MAIN not in {*self._rooms, *self._set_aside}:
            self._open_main()
        self._nursery.start_soon(self._wake_all)

    async def _wake_all(self) -> None:
        """One at a time, so that those who are asking for their room need not wait for all."""
        for code in list(self._asleep):
            self._wake(code)
            await trio.lowlevel.checkpoint()

    def _wake(self, code: str) -> None:
        if actors := self._asleep.pop(code, None):
            self._nursery.start_soon(actors.run)

    def _enter(self, code: str, request_digest: str | None, room: Room | None) -> None:
        listing = snapshot.listing(room) if room else None
        entry = self._rooms[code] = _Entry(RoomLink(code), request_digest, listing)
        self._asleep[code] = RoomActors(entry.link, self._around, room)
        if room is not None:
            self._note_keys(code, joysticks.keys(room))

    def _note_keys(self, code: str, names: Mapping[str, str]) -> None:
        self._keys.pop(code, None)
        if names:
            self._keys[code] = names

    def _holders_of(self, digest: str) -> Iterator[KeyHolder]:
        for code, names in self._keys.items():
            if digest in names and isinstance(link := self._find(code), RoomLink):
                yield KeyHolder(link, names[digest])

    def _note_stopped(self, stopped: Stopped) -> None:
        code = stopped.link.code
        entry = self._rooms.get(code)
        if entry is None or entry.link is not stopped.link:
            return  # from before a restart
        del self._rooms[code]
        if stopped.try_again:
            self._enter(code, entry.request_digest, None)
            self._wake(code)
        elif code == room_codes.MAIN:
            self._open_main()
