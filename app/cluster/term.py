"""A term: a node's life under one id and one lease, with all the actors that depend on those.

Whatever casts doubt on what a node holds or has heard ends its term. It then drops everything and
comes back as a stranger, so the only failure that the others must know how to meet is a death.
"""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import assert_never

import trio
from msgspec import Struct

from actors.directory import Directory
from actors.room.model import Regime
from actors.room_actors import Surroundings
from app.cluster import redis, wire
from app.cluster.address import Address
from app.cluster.adopter import Adopter
from app.cluster.atlas import Atlas
from app.cluster.bus import Bus
from app.cluster.keeper import Keeper
from app.cluster.lease import LapsedError, Lease
from app.cluster.reception import Reception
from app.cluster.registry import Registry
from app.cluster.relay.switchboard import Switchboard
from app.problem import first_of
from app.store.fence import FencedStore

log = logging.getLogger(__name__)

_LAPSED = "its lease ran out"


class Charter(Struct, frozen=True):
    """What all of a node's terms share."""

    address: Address
    prefix: str
    """Of every key and channel, so that clusters can share a Redis."""
    lease_seconds: float
    store: FencedStore
    directory: Directory
    around: Surroundings


class Term:
    def __init__(self, charter: Charter, regime: Regime, nursery: trio.Nursery) -> None:
        """The term lasts as long as the `nursery`, which it cancels."""
        self.me = secrets.token_hex(6)
        self.ending = _LAPSED
        """Why it ended, as a clause."""
        self._charter = charter
        self._nursery = nursery
        self._has_begun = False
        self._atlas = Atlas()
        self._bus = Bus(charter.prefix, self.me)
        self.lease = Lease(
            charter.prefix, charter.lease_seconds, self._bus, self._greet, self._forget
        )
        around, rooms = charter.around, charter.directory.inbox
        self._registry = registry = Registry(around.journal, charter.store, self.end)
        self.keeper = Keeper(nursery, around, rooms, registry, regime, self._announce)
        self._adopter = Adopter(self.me, self.lease, registry, self.keeper, self.end)
        self._switchboard = Switchboard(nursery, self._bus, self._atlas, self.keeper, around.house)
        self.reception = Reception(
            nursery, around, self._atlas, registry, self.keeper, self._adopter, self._switchboard
        )

    @property
    def is_serving(self) -> bool:
        return self._has_begun and not self._nursery.cancel_scope.cancel_called

    async def run(self, on_begun: Callable[[], object]) -> None:
        """Ends only by being cancelled."""
        self._nursery.cancel_scope.relative_deadline = self._charter.lease_seconds
        try:
            await self._serve(on_begun)
        except* LapsedError:
            self.end(_LAPSED)
        except* redis.RedisError as errors:
            self.end(f"Redis at {self._charter.address} is out of reach ({first_of(errors)})")
        finally:
            self._nursery.cancel_scope.cancel()
            self._switchboard.close()
            self.keeper.close()
        await trio.lowlevel.checkpoint()

    def end(self, why: str) -> None:
        if not self._nursery.cancel_scope.cancel_called:
            self.ending = why
            self._nursery.cancel_scope.cancel()

    def govern(self, regime: Regime) -> None:
        self.keeper.govern(regime)
        self._tell_all(wire.NewRegime(regime))

    async def resign(self) -> bool:
        """After the term. False if Redis could not be told, and so the lease must run out."""
        with trio.move_on_after(1, shield=True), suppress(redis.RedisError):
            async with redis.connect(self._charter.address) as connection:
                await self.lease.give_up(connection)
            return True
        return False

    async def _serve(self, on_begun: Callable[[], object]) -> None:
        connect = partial(redis.connect, self._charter.address)
        self.ending = f"Redis at {self._charter.address} does not answer"
        async with connect() as listener, connect() as speaker, connect() as leases:
            await self._bus.subscribe(listener)
            await self.lease.take(leases)
            self.ending = _LAPSED
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._bus.speak, speaker)
                nursery.start_soon(self._listen, listener)
                nursery.start_soon(self.lease.keep, self._nursery.cancel_scope)
                await self._registry.begin(self.me, self._end_from_thread)
                nursery.start_soon(self.keeper.run)
                nursery.start_soon(self._adopter.run)
                nursery.start_soon(self._switchboard.run)
                self._has_begun = True
                on_begun()

    def _end_from_thread(self, why: str) -> None:
        trio.from_thread.run_sync(self.end, why)

    async def _listen(self, listener: redis.Connection) -> None:
        while True:
            batch = await self._bus.hear(listener)
            if batch.sender not in self.lease.living or batch.items == [wire.Farewell()]:
                await self.lease.call_the_roll()
            if batch.sender in self.lease.living:
                for item in batch.items:
                    self._hear(batch.sender, item)

    def _hear(self, sender: wire.NodeId, item: wire.Item) -> None:
        match item:
            case wire.Call() | wire.Back() | wire.Close():
                self._switchboard.hear(sender, item)
            case wire.Cards(cards):
                self._atlas.note(sender, cards)
                self._switchboard.reroute(cards)
            case wire.NewRegime(regime):
                self.keeper.govern(regime)
            case wire.Echo():
                self.lease.hear_echo()
            case wire.Farewell():
                pass
            case _:
                assert_never(item)

    def _announce(self, name: str, card: wire.Card | None) -> None:
        self._atlas.note(self.me, {name: card})
        self._switchboard.reroute([name])
        self._tell_all(wire.Cards({name: card}))

    def _tell_all(self, item: wire.Item) -> None:
        for node in self.lease.peers:
            self._bus.post(node, item)

    def _greet(self, node: wire.NodeId) -> None:
        self._bus.post(node, wire.Cards(self._atlas.held_by(self.me)))

    def _forget(self, node: wire.NodeId) -> None:
        log.info("Node %s has left the cluster.", node)
        names = self._atlas.held_by(node)
        self._atlas.note(node, dict.fromkeys(names))
        self._switchboard.reroute(names)
        self._switchboard.show_out(node)
        self._adopter.note_departure()
