"""Which node runs what, as far as this one has heard."""

from collections.abc import Iterator, Mapping
from weakref import WeakValueDictionary

import trio

from actors.room.snapshot import Listing
from app.cluster.wire import Card, NodeId


class Atlas:
    def __init__(self) -> None:
        self._cards: dict[str, dict[NodeId, Card]] = {}
        """A name has two while a node that was replaced is not yet known to have gone."""
        self._with_keys: set[str] = set()
        self._awaited = WeakValueDictionary[str, trio.Event]()

    def __contains__(self, name: object) -> bool:
        return name in self._cards

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def holder_of(self, name: str) -> NodeId | None:
        return next(reversed(self._cards.get(name, {})), None)

    def held_by(self, node: NodeId) -> dict[str, Card]:
        return {name: cards[node] for name, cards in self._cards.items() if node in cards}

    def listings(self) -> list[Listing]:
        return [listing for name in self._cards if (listing := self._card(name).listing)]

    def with_key(self, digest: str) -> dict[str, str]:
        """The joystick's name, by room."""
        keys = {name: self._card(name).keys for name in self._with_keys}
        return {name: held[digest] for name, held in keys.items() if digest in held}

    def note(self, node: NodeId, cards: Mapping[str, Card | None]) -> None:
        for name, card in cards.items():
            known = self._cards.setdefault(name, {})
            if card is None:
                known.pop(node, None)
            else:
                known[node] = card
            self._with_keys.discard(name)
            if not known:
                del self._cards[name]
                continue
            if self._card(name).keys:
                self._with_keys.add(name)
            if (awaited := self._awaited.pop(name, None)) is not None:
                awaited.set()

    async def wait_for(self, name: str) -> None:
        while name not in self._cards:
            awaited = self._awaited.setdefault(name, trio.Event())
            await awaited.wait()

    def _card(self, name: str) -> Card:
        return next(reversed(self._cards[name].values()))
