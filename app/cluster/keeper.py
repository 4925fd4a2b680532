"""The keeper: one per term, running the rooms that this node holds, and maybe the organiser.

Owns      the links of those rooms, and this node's copy of the regime.
Receives  what it is to run; from the rooms, all that they would tell a session manager.
Sends     each room's card to every node, and each new regime to all that it runs.
Fails     by ending the term. Everything is then taken from the store again, here or elsewhere.
"""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeAlias, assert_never

import trio
from msgspec.structs import replace

from actors import session_manager
from actors.engine import Keys
from actors.mailbox import Mailbox, Reply
from actors.refusal import RefusedError
from actors.room import recovery
from actors.room.messages import Govern
from actors.room.model import Regime, Room
from actors.room.records import StoredRoom
from actors.room.snapshot import Listing
from actors.room_actors import FindRegime, RoomActors, Stopped, Surroundings
from actors.room_codes import MAIN
from actors.room_link import RoomLink
from actors.supervision import supervise
from actors.tournament import director, organiser
from app.cluster import founding
from app.cluster.registry import Registry
from app.cluster.wire import Card
from app.store.fence_holders import TOURNAMENTS

log = logging.getLogger(__name__)

_RETRY_PAUSE = 1.0
_LOADS_AT_ONCE = 100  # the moves of running rooms wait behind these

Message: TypeAlias = Listing | Keys | Stopped | FindRegime


class Keeper:
    def __init__(
        self,
        nursery: trio.Nursery,
        around: Surroundings,
        rooms: Mailbox[session_manager.Message],
        registry: Registry,
        regime: Regime,
        announce: Callable[[str, Card | None], object],
    ) -> None:
        """`rooms` is how referees reach any room of the cluster."""
        self.regime = regime
        self.held: set[str] = set()
        """All that it runs, is loading or has set aside."""
        self.links: dict[str, RoomLink] = {}
        self.organiser = Mailbox[organiser.Message](organiser.INBOX_SIZE)
        self._inbox = Mailbox[Message](session_manager.INBOX_SIZE)
        self._nursery = nursery
        self._around = replace(around, directory=self._inbox)
        self._rooms = rooms
        self._registry = registry
        self._announce = announce
        self._cards: dict[str, Card] = {}
        self._to_load: list[str] = []
        self._is_organising = False

    async def run(self) -> None:
        while True:
            self._handle(await self._inbox.receive())

    def close(self) -> None:
        self.organiser.close()
        for link in self.links.values():
            link.close()

    def listings(self) -> list[Listing]:
        return [card.listing for card in self._cards.values() if card.listing]

    def adopt(self, name: str) -> None:
        """Only once the store names this node as its holder."""
        self.held.add(name)
        if name == TOURNAMENTS:
            self._is_organising = True
            self._nursery.start_soon(supervise, "The organiser", self._organise)
            self._announce(TOURNAMENTS, Card())
        else:
            self._to_load.append(name)
            if len(self._to_load) == 1:
                self._nursery.start_soon(self._load_all)

    def open(self, room: Room, reply: Reply[RoomLink]) -> None:
        self.held.add(room.code)
        self._nursery.start_soon(self._enter(room.code, room).store_and_run, reply)

    def govern(self, regime: Regime) -> None:
        if regime.serial > self.regime.serial:
            self.regime = regime
            for link in self.links.values():
                self._nursery.start_soon(self._hand_down, regime, link)
            if self._is_organising:
                self._nursery.start_soon(self.organiser.send, Govern(regime))

    def _handle(self, message: Message) -> None:
        match message:
            case Listing(room=code):
                self._show(code, replace(self._cards.get(code, Card()), listing=message))
            case Keys(code, names):
                self._show(code, replace(self._cards[code], keys=names))
            case FindRegime():
                message.reply.give(self.regime)
            case Stopped(link, try_again):
                self._note_stopped(link.code, try_again=try_again)
            case _:
                assert_never(message)

    def _show(self, code: str, card: Card) -> None:
        if card != self._cards.get(code):
            self._cards[code] = card
            self._announce(code, card)

    def _note_stopped(self, code: str, *, try_again: bool) -> None:
        del self.links[code]
        if self._cards.pop(code, None):
            self._announce(code, None)
        if try_again or code == MAIN:
            self.adopt(code)
        else:
            self._nursery.start_soon(self._release, code)

    def _enter(self, code: str, room: Room) -> RoomActors:
        link = self.links[code] = RoomLink(code)
        return RoomActors(link, self._around, room)

    async def _load_all(self) -> None:
        while codes := self._to_load[:_LOADS_AT_ONCE]:
            found = await self._registry.load(codes)
            for code in codes:
                self._revive(code, found)
                await trio.lowlevel.checkpoint()
            del self._to_load[: len(codes)]

    def _revive(self, code: str, found: Mapping[str, StoredRoom | None]) -> None:
        house = self._around.house
        if stored := found.get(code):
            try:
                room = recovery.restore(house, stored, trio.current_time())
            except recovery.UnreadableError as error:
                log.warning("%s It stays in the database, closed.", error)
            else:
                self._nursery.start_soon(self._enter(code, room).run)
        elif code in found:
            log.warning("Room %s is damaged. It stays in the database, closed.", code)
        elif code == MAIN:
            room = founding.main_room(house, self._around.rng)
            self._nursery.start_soon(self._enter(code, room).run)
        else:
            self._nursery.start_soon(self._release, code)

    async def _release(self, code: str) -> None:
        self.held.remove(code)
        while True:
            with suppress(RefusedError):
                return await self._registry.change(lambda holders: holders.release(code))
            await trio.sleep(_RETRY_PAUSE)

    async def _organise(self) -> None:
        around = self._around
        near = director.Surroundings(
            around.house, self.organiser, self._rooms, around.journal, around.rng
        )
        await organiser.Organiser(self.organiser, near).run()

    async def _hand_down(self, regime: Regime, link: RoomLink) -> None:
        while regime is self.regime and self.links.get(link.code) is link:
            with suppress(RefusedError):
                await link.decree(Govern(regime))
                return
            await trio.sleep(_RETRY_PAUSE)
