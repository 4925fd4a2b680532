"""The session manager: one per server, and the way to every room.

Owns      the directory of rooms. A token names its room, so that finds members too.
Receives  `OpenRoom`, `FindRoom` and `ListRooms` from the web layer; listings from the engines.
Sends     answers only. It never waits for a room, so no room can hold up another.
"""

import logging
from collections.abc import Mapping
from random import Random
from typing import Any, TypeAlias

import trio
from msgspec import Struct

from actors import room_codes, tokens
from actors.mailbox import Mailbox, Request
from actors.refusal import Code, Refusal
from actors.room import founding, setup, snapshot
from actors.room.messages import Join
from actors.room.model import House, Room
from actors.room.snapshot import Listing
from actors.room.step import step
from actors.room_actors import run_room
from actors.room_link import RoomLink

log = logging.getLogger(__name__)

INBOX_SIZE = 256  # it never waits, so this only has to absorb a burst of arrivals


class OpenRoom(Request[RoomLink], frozen=True):
    """A `maker` is a member from the first moment; repeating their `Join` fetches the token."""

    game: str
    request_id: str
    options: Mapping[str, Any] = {}
    pin: str | None = None
    maker: Join | None = None


class FindRoom(Request[RoomLink], frozen=True):
    code: str


class ListRooms(Request[list[Listing]], frozen=True):
    pass


class _Closed(Struct, frozen=True):
    code: str


Message: TypeAlias = OpenRoom | FindRoom | ListRooms | Listing | _Closed


class _Entry(Struct):
    link: RoomLink
    listing: Listing
    request_digest: str | None


class SessionManager:
    def __init__(self, inbox: Mailbox[Message], house: House, rng: Random) -> None:
        self._inbox = inbox
        self._house = house
        self._rng = rng
        self._rooms: dict[str, _Entry] = {}

    async def run(self) -> None:
        async with trio.open_nursery() as nursery:
            self._start(nursery, self._new_main())
            while True:
                self._handle(nursery, await self._inbox.receive())

    def _handle(self, nursery: trio.Nursery, message: Message) -> None:
        match message:
            case FindRoom(code):
                entry = self._rooms.get(code)
                message.reply.give(entry.link if entry else Refusal(Code.NO_SUCH_ROOM))
            case OpenRoom():
                message.reply.give(self._open(nursery, message))
            case ListRooms():
                message.reply.give([entry.listing for entry in self._rooms.values()])
            case Listing():
                self._rooms[message.room].listing = message
            case _Closed(code):
                del self._rooms[code]

    def _open(self, nursery: trio.Nursery, request: OpenRoom) -> RoomLink | Refusal:
        digest = tokens.digest(request.request_id)
        for entry in self._rooms.values():
            if entry.request_digest == digest:
                return entry.link
        room = self._new_room(request)
        if isinstance(room, Refusal):
            return room
        if len(self._rooms) >= self._house.max_rooms:
            return Refusal(Code.SERVER_BUSY, "too_many_rooms")
        return self._start(nursery, room)

    def _new_room(self, request: OpenRoom) -> Room | Refusal:
        chosen = setup.choose(self._house, request.game, request.options)
        if isinstance(chosen, Refusal):
            return chosen
        now, code = trio.current_time(), room_codes.draw(self._rooms, self._rng)
        room = founding.found(
            self._house,
            code,
            chosen,
            now,
            self._rng,
            pin=request.pin,
            request_id=request.request_id,
        )
        if request.maker is None:
            return room
        joined = step(room, request.maker, now, self._rng)
        return joined if isinstance(joined, Refusal) else joined.room

    def _new_main(self) -> Room:
        chosen = setup.choose(self._house, next(iter(self._house.games)), {})
        assert not isinstance(chosen, Refusal)
        return founding.found(self._house, room_codes.MAIN, chosen, trio.current_time(), self._rng)

    def _start(self, nursery: trio.Nursery, room: Room) -> RoomLink:
        link = RoomLink(room.code)
        self._rooms[room.code] = _Entry(link, snapshot.listing(room), room.request_digest)
        nursery.start_soon(self._host, room, link)
        return link

    async def _host(self, room: Room, link: RoomLink) -> None:
        try:
            await run_room(room, link, self._inbox, self._rng)
        except Exception:
            log.exception("Room %s failed and is closed", room.code)
        await self._inbox.send(_Closed(room.code))
