"""The bus: one per term, and a node's way to speak to the others.

Owns      what waits to be sent, and two connections to Redis: one to publish and one to listen.
Receives  items for other nodes, from anyone here; batches on this node's channel.
Sends     one batch to each node for all that has gathered. Posting never waits.
Fails     by ending the term. So between two terms nothing is lost, repeated or out of order.
"""

import logging
from collections import defaultdict

import msgspec
import trio

from app.cluster.redis import Command, Connection
from app.cluster.wire import Batch, Item, NodeId

log = logging.getLogger(__name__)

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Batch).decode


class Bus:
    def __init__(self, prefix: str, me: NodeId) -> None:
        self.me = me
        self._prefix = prefix
        self._waiting = defaultdict[NodeId, list[Item]](list)
        self._has_mail = trio.Event()
        self._has_complained = False

    def post(self, node: NodeId, item: Item) -> None:
        self._waiting[node].append(item)
        self._has_mail.set()

    def publication(self, node: NodeId, items: list[Item]) -> Command:
        return "PUBLISH", self._channel(node), _encode(Batch(self.me, items))

    async def subscribe(self, listener: Connection) -> None:
        await listener.call("SUBSCRIBE", self._channel(self.me))

    async def speak(self, speaker: Connection) -> None:
        while True:
            await self._has_mail.wait()
            waiting, self._waiting, self._has_mail = self._waiting, defaultdict(list), trio.Event()
            await speaker.send([self.publication(node, items) for node, items in waiting.items()])
            for _ in waiting:
                await speaker.receive()

    async def hear(self, listener: Connection) -> Batch:
        while True:
            _, _, payload = await listener.receive()
            try:
                return _decode(payload)
            except msgspec.DecodeError:
                if not self._has_complained:
                    log.error("Another node cannot be understood. Run one release on all nodes.")
                self._has_complained = True

    def _channel(self, node: NodeId) -> str:
        return f"{self._prefix}:node:{node}"
