"""The reception: one per term, in the place of the session manager and the organiser.

Owns      the requests that wait for a room, or the tournaments, to have a holder.
Receives  all that the web layer and the referees would send to those two.
Sends     answers: a room's own link if it runs here, and otherwise a proxy. It never waits.
Fails     by ending the term, and refusing what waited.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeAlias

import trio

from actors import room_codes, tokens
from actors.mailbox import ANSWER_DEADLINE, GONE, Reply
from actors.refusal import Code, Refusal, RefusedError
from actors.room.model import Room
from actors.room_actors import Surroundings
from actors.room_link import RoomLink
from actors.session_manager import FindKey, FindRoom, KeyHolder, ListLinks, ListRooms, OpenRoom
from app.cluster import founding
from app.cluster.adopter import Adopter
from app.cluster.atlas import Atlas
from app.cluster.keeper import Keeper
from app.cluster.registry import Registry
from app.cluster.relay.switchboard import Switchboard
from app.cluster.relay.tournament_proxy import UNAVAILABLE, Question
from app.store.fence_holders import TOURNAMENTS, Claim, Holders

_PATIENCE = ANSWER_DEADLINE * 0.6  # enough for a handover, and the asker still hears in time
_LOOK_AGAIN = 0.5
_LONGEST_CODE = 16
_NO_SUCH_ROOM = Refusal(Code.NO_SUCH_ROOM)

Message: TypeAlias = FindRoom | OpenRoom | FindKey | ListRooms | ListLinks | Question


class Reception:
    def __init__(
        self,
        nursery: trio.Nursery,
        around: Surroundings,
        atlas: Atlas,
        registry: Registry,
        keeper: Keeper,
        adopter: Adopter,
        switchboard: Switchboard,
    ) -> None:
        self._nursery = nursery
        self._house = around.house
        self._rng = around.rng
        self._atlas = atlas
        self._registry = registry
        self._keeper = keeper
        self._adopter = adopter
        self._switchboard = switchboard
        self._seekers: dict[str, list[Reply[RoomLink]]] = {}

    def handle(self, message: Message) -> None:
        match message:
            case FindRoom(code):
                self._find(code, message.reply)
            case OpenRoom():
                self._nursery.start_soon(self._open, message)
            case FindKey(digest):
                message.reply.give(self._holders_of(digest))
            case ListRooms():
                listings = self._atlas.listings()
                message.reply.give(sorted(listings, key=lambda one: one.room != room_codes.MAIN))
            case ListLinks():
                message.reply.give([self._link(one.room) for one in self._atlas.listings()])
            case _:
                self._nursery.start_soon(self._ask_organiser, message)

    def _link(self, code: str) -> RoomLink:
        """Of a room in the atlas."""
        return self._keeper.links.get(code) or self._switchboard.room(code)

    def _find(self, code: str, reply: Reply[RoomLink]) -> None:
        if not (code.isascii() and code.isalnum() and len(code) <= _LONGEST_CODE):
            reply.give(_NO_SUCH_ROOM)
        elif code in self._atlas:
            reply.give(self._link(code))
        elif code in self._seekers:
            self._seekers[code].append(reply)
        else:
            self._seekers[code] = [reply]
            self._nursery.start_soon(self._seek, code)

    async def _seek(self, code: str) -> None:
        """Only the store may say that there is no such room: that makes a page drop its token."""
        answer: RoomLink | Refusal = GONE
        try:
            with trio.move_on_after(_PATIENCE):
                answer = self._link(code) if await self._turns_up(code) else _NO_SUCH_ROOM
        except RefusedError:
            pass
        finally:
            for reply in self._seekers.pop(code):
                reply.give(answer)

    async def _turns_up(self, code: str) -> bool:
        """A room that has just closed leaves the atlas before it leaves the store."""
        while code not in self._atlas:
            if not await self._registry.read(lambda holders: holders.knows(code)):
                return False
            with trio.move_on_after(_LOOK_AGAIN):
                await self._atlas.wait_for(code)
        return True

    def _holders_of(self, digest: str) -> list[KeyHolder] | Refusal:
        names = self._atlas.with_key(digest)
        if not names and not self._adopter.is_settled:
            return GONE
        return [KeyHolder(self._link(code), name) for code, name in names.items()]

    async def _open(self, request: OpenRoom) -> None:
        with _refusing(request.reply.give, Refusal(Code.NO_ANSWER)):
            while (claim := await self._try_to_open(request)) is Claim.CODE_TAKEN:
                pass
            if isinstance(claim, str):
                await self._await(claim, Refusal(Code.NO_ANSWER))
                request.reply.give(self._link(claim))

    async def _try_to_open(self, request: OpenRoom) -> Claim | str:
        """A repeated request gives the code of its first time, even if it would now be refused."""
        code, digest = room_codes.draw(self._atlas, self._rng), tokens.digest(request.request_id)
        room = founding.new_room(self._house, self._keeper.regime, request, code, self._rng)
        if isinstance(room, Refusal):
            if earlier := await self._registry.read(lambda holders: holders.opened_by(digest)):
                return earlier
            raise RefusedError(room)
        claim = await self._registry.change(partial(self._claim, room, digest))
        if claim is Claim.FULL:
            raise RefusedError(Refusal(Code.SERVER_BUSY, "too_many_rooms"))
        if claim is Claim.GRANTED:
            self._keeper.open(room, request.reply)
        return claim

    def _claim(self, room: Room, digest: str, holders: Holders) -> Claim | str:
        return holders.claim(room.code, digest, self._house.max_rooms)

    async def _ask_organiser(self, question: Question) -> None:
        with _refusing(question.reply.give, UNAVAILABLE):
            await self._await(TOURNAMENTS, UNAVAILABLE)
            if self._switchboard.is_here(TOURNAMENTS):
                await self._keeper.organiser.send(question)
            else:
                self._switchboard.tournaments().ask_organiser(question)

    async def _await(self, name: str, otherwise: Refusal) -> None:
        with trio.move_on_after(_PATIENCE):
            await self._atlas.wait_for(name)
        if name not in self._atlas:
            raise RefusedError(otherwise)


@contextmanager
def _refusing(give: Callable[[Any], object], if_cancelled: Refusal) -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        give(error.refusal)
    except trio.Cancelled:
        give(if_cancelled)
        raise
