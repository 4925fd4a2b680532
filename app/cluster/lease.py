"""The lease: one per term, under which a node holds all that it runs.

Owns      a connection to Redis, and the list of the nodes that have a lease.
Receives  the bus's echoes, and calls for a fresh list.
Sends     renewals, five in a lease's length, and word of each node that comes or goes.
Fails     by ending the term, before Redis would let the lease run out.
"""

from collections.abc import Callable

import trio

from app.cluster.bus import Bus
from app.cluster.redis import Connection
from app.cluster.wire import Echo, Farewell, NodeId

_RENEWALS = 5

# On Redis's clock alone. With XX, a lease that has run out is never renewed.
_RENEW = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
redis.call('ZADD', KEYS[1], ARGV[1], now + ARGV[2], ARGV[3])
return redis.call('ZRANGE', KEYS[1], 0, -1)
"""


class LapsedError(Exception):
    """Redis no longer has this node's lease."""


class Lease:
    def __init__(
        self,
        prefix: str,
        seconds: float,
        bus: Bus,
        on_arrival: Callable[[NodeId], object],
        on_departure: Callable[[NodeId], object],
    ) -> None:
        self.seconds = seconds
        self.living: frozenset[NodeId] = frozenset()
        """This node among them."""
        self._key = f"{prefix}:leases"
        self._bus = bus
        self._on_arrival, self._on_departure = on_arrival, on_departure
        self._turn = trio.Lock()
        self._echo = trio.Event()

    @property
    def peers(self) -> frozenset[NodeId]:
        return self.living - {self._bus.me}

    async def take(self, redis: Connection) -> None:
        self._redis = redis
        await self._renew("NX")

    async def keep(self, term: trio.CancelScope) -> None:
        """A deadline, so that after a freeze the term is over before anything else runs."""
        while True:
            asked, self._echo = trio.current_time(), trio.Event()
            await self.call_the_roll()
            self._bus.post(self._bus.me, Echo())
            await self._echo.wait()
            term.deadline = asked + self.seconds
            await trio.sleep_until(asked + self.seconds / _RENEWALS)

    def hear_echo(self) -> None:
        self._echo.set()

    async def call_the_roll(self) -> frozenset[NodeId]:
        """A node that had a lease before this call, and is not in its answer, has gone for good."""
        await self._renew("XX")
        return self.living

    async def give_up(self, redis: Connection) -> None:
        """After the term, so that the others need not wait for the lease to run out."""
        await redis.call("ZREM", self._key, self._bus.me)
        for node in await redis.call("ZRANGE", self._key, 0, -1):
            await redis.call(*self._bus.publication(node.decode(), [Farewell()]))

    async def _renew(self, condition: str) -> None:
        me, milliseconds = self._bus.me, round(self.seconds * 1000)
        async with self._turn:
            nodes = await self._redis.call(
                "EVAL", _RENEW, 1, self._key, condition, milliseconds, me
            )
            before, self.living = self.peers, frozenset(node.decode() for node in nodes)
            if me not in self.living:
                raise LapsedError
            for node in before - self.living:
                self._on_departure(node)
            for node in self.peers - before:
                self._on_arrival(node)
