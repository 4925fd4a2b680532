"""The switchboard: one per term, and both ends of every line to another node.

Owns      a proxy for each room in use here that runs elsewhere, and a guest for each line in.
Receives  calls and their outcomes from the bus, and word of every change of holder.
Sends     each to its guest or proxy. It never waits.
Fails     by ending the term. An outcome that cannot be read costs only its own line.
"""

import logging
from collections.abc import Iterable

import trio

from actors.room.model import House
from actors.room_link import RoomLink
from actors.supervision import supervise
from app.cluster import wire
from app.cluster.atlas import Atlas
from app.cluster.bus import Bus
from app.cluster.keeper import Keeper
from app.cluster.relay.guest import Guest
from app.cluster.relay.line import Line
from app.cluster.relay.room_guest import RoomGuest
from app.cluster.relay.room_proxy import RoomProxy
from app.cluster.relay.tournament_guest import TournamentGuest
from app.cluster.relay.tournament_proxy import TournamentProxy
from app.store.fence_holders import TOURNAMENTS

log = logging.getLogger(__name__)

TIDY_EVERY = 30.0  # longer than any request waits


class Switchboard:
    def __init__(
        self, nursery: trio.Nursery, bus: Bus, atlas: Atlas, keeper: Keeper, house: House
    ) -> None:
        self._nursery = nursery
        self._bus = bus
        self._atlas = atlas
        self._keeper = keeper
        self._house = house
        self._by_name: dict[str, Line] = {}
        self._by_number: dict[int, Line] = {}
        self._guests: dict[tuple[wire.NodeId, int], Guest] = {}

    async def run(self) -> None:
        while True:
            await trio.sleep(TIDY_EVERY)
            self._tidy()

    def is_here(self, name: str) -> bool:
        return self._atlas.holder_of(name) == self._bus.me

    def room(self, code: str) -> RoomLink:
        """The same link for as long as it is in use and the room has the same holder."""
        proxy = self._by_name.get(code)
        if not isinstance(proxy, RoomProxy):
            self._enter(proxy := RoomProxy(self._bus, self._holder(code), code, self._house))
            name = f"The poll fallback of room {code}"
            self._nursery.start_soon(supervise, name, proxy.serve_polls)
        proxy.is_wanted = True
        return proxy.link

    def tournaments(self) -> TournamentProxy:
        proxy = self._by_name.get(TOURNAMENTS)
        if not isinstance(proxy, TournamentProxy):
            self._enter(proxy := TournamentProxy(self._bus, self._holder(TOURNAMENTS)))
        return proxy

    def hear(self, sender: wire.NodeId, item: wire.Call | wire.Back | wire.Close) -> None:
        match item:
            case wire.Call(number, name, errand):
                guest = self._guests.get((sender, number)) or self._admit(sender, number, name)
                guest.take(errand)
            case wire.Back(number, outcome) if line := self._by_number.get(number):
                try:
                    line.hear(outcome)
                except Exception:
                    log.exception("What another node said of %s cannot be read", line.name)
                    self._drop(line)
            case wire.Close(number) if (sender, number) in self._guests:
                self._guests.pop((sender, number)).close()

    def reroute(self, names: Iterable[str]) -> None:
        for name in names:
            line = self._by_name.get(name)
            if line is not None and line.holder != self._atlas.holder_of(name):
                self._drop(line)

    def show_out(self, node: wire.NodeId) -> None:
        for key in [key for key in self._guests if key[0] == node]:
            self._guests.pop(key).close()

    def close(self) -> None:
        for line in list(self._by_name.values()):
            self._drop(line)

    def _tidy(self) -> None:
        for line in list(self._by_name.values()):
            if isinstance(line, RoomProxy) and line.is_idle:
                self._drop(line)
            else:
                line.tidy()

    def _holder(self, name: str) -> wire.NodeId:
        holder = self._atlas.holder_of(name)
        assert holder is not None
        return holder

    def _enter(self, line: Line) -> None:
        self._by_name[line.name] = self._by_number[line.number] = line

    def _drop(self, line: Line) -> None:
        del self._by_name[line.name], self._by_number[line.number]
        line.close()

    def _admit(self, caller: wire.NodeId, line: int, name: str) -> Guest:
        guest: Guest
        if name == TOURNAMENTS:
            guest = TournamentGuest(self._bus, caller, line, self._keeper.organiser)
        else:
            guest = RoomGuest(self._bus, caller, line, self._keeper.links.get(name) or _shut(name))
        self._guests[caller, line] = guest
        self._nursery.start_soon(guest.run)
        return guest


def _shut(code: str) -> RoomLink:
    """For a room that has just closed. Its card is on the way to the caller."""
    link = RoomLink(code)
    link.close()
    return link
