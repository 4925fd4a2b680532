"""The adopter: one per term, finding what no living node holds.

Owns      when it first saw each orphan.
Receives  word that a node has gone.
Sends     this node's share of the orphans to the keeper, and the stored regime, in case the news
          of it was missed.
Fails     by trying again while the database is away, and otherwise by ending the term.
"""

import hashlib
from collections.abc import Callable, Collection
from contextlib import suppress
from math import inf

import trio

from actors.refusal import RefusedError
from app.cluster.keeper import Keeper
from app.cluster.lease import Lease
from app.cluster.registry import Registry
from app.cluster.wire import NodeId
from app.store.fence import FENCED

_SOON = 0.3
_LOOK_EVERY = 5.0
_TIME_TO_LOAD = 5.0  # a room is taken first, and announced only once it runs


def heir(name: str, living: Collection[NodeId]) -> NodeId:
    """The same on every node, without a word between them, and evenly spread."""
    return max(living, key=lambda node: hashlib.sha256(f"{node} {name}".encode()).digest())


class Adopter:
    def __init__(
        self,
        me: NodeId,
        lease: Lease,
        registry: Registry,
        keeper: Keeper,
        end_term: Callable[[str], None],
    ) -> None:
        self._whole_since = inf
        """Since when every room has had a holder, and no node has gone."""
        self._me = me
        self._lease = lease
        self._registry = registry
        self._keeper = keeper
        self._end_term = end_term
        self._orphaned_at: dict[str, float] = {}
        self._is_wanted = trio.Event()

    @property
    def is_settled(self) -> bool:
        """Whether the atlas should have every room by now."""
        return trio.current_time() >= self._whole_since + _TIME_TO_LOAD

    def note_departure(self) -> None:
        self._whole_since = inf
        self._is_wanted.set()

    async def run(self) -> None:
        # When Redis comes back all nodes do, and the first of them must not take everything.
        await trio.sleep(_SOON)
        while True:
            self._is_wanted = trio.Event()
            with suppress(RefusedError):
                await self._sweep()
            with trio.move_on_after(_SOON if self._whole_since == inf else _LOOK_EVERY):
                await self._is_wanted.wait()

    async def _sweep(self) -> None:
        known = self._lease.living
        regime, suspects = await self._registry.read(lambda h: (h.regime(), h.not_held_by(known)))
        self._keeper.govern(regime)
        if not self._keeper.held.isdisjoint(suspects):
            # Taking one back would let its stale engine through the fence.
            self._end_term(FENCED)
            return
        # Asked afterwards: a node takes its lease first, so one that has just come is in this.
        living, now = await self._lease.call_the_roll(), trio.current_time()
        orphans = {name: node for name, node in suspects.items() if node not in living}
        self._orphaned_at = {name: self._orphaned_at.get(name, now) for name in orphans}
        is_whole = not orphans and not self._is_wanted.is_set()
        self._whole_since = min(self._whole_since, now) if is_whole else inf
        long_ago = now - self._lease.seconds / 2  # then its heir may be cut off from the database
        ours = {
            name: node
            for name, node in orphans.items()
            if heir(name, living) == self._me or self._orphaned_at[name] < long_ago
        }
        if lingering := {node for name, node in ours.items() if self._orphaned_at[name] < now}:
            await self._registry.read(lambda holders: holders.cut_off(lingering))
        if ours:
            for name in await self._registry.change(lambda holders: holders.take(ours)):
                self._keeper.adopt(name)
