"""All that can be done with one game's maps.

A `Library` lasts for one transaction, so a method that raises `RefusedError` changes nothing.
"""

import unicodedata
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from actors.journal import MapTable
from actors.refusal import Code, Refusal, RefusedError
from actors.room.model import MemberId
from actors.room.records import MapEntry, MapRecord
from actors.rules import Maps, Rows
from app.maps import ids
from app.web import names

DRAWN_KEPT = 200
MOST_PERMANENT = 100
ACCOUNT_MARK = "@"
"""Begins the `author` of an account's map."""


class Card(Struct, frozen=True, omit_defaults=True):
    """A map as clients see it. Who drew it is not part of that."""

    id: str
    name: str
    kind: Literal["shipped", "permanent", "drawn"]
    titles: Mapping[str, str] = {}
    rows: Rows = ()
    """Left out of lists."""

    def is_called(self, typed: str) -> bool:
        return _plain(typed) in map(_plain, (self.name, *self.titles.values()))


class Library:
    def __init__(self, game: str, maps: Maps, table: MapTable) -> None:
        self._game = game
        self._maps = maps
        self._table = table

    def cards(self) -> list[Card]:
        """The shipped maps, the permanent ones by name, and the drawn ones from the newest."""
        stored = [Card(one.id, one.name, one.kind) for one in self._table.entries(self._game)]
        return [
            *(Card(one.id, one.name, "shipped", one.titles) for one in self._maps.shipped.values()),
            *sorted((c for c in stored if c.kind == "permanent"), key=lambda c: _plain(c.name)),
            *(card for card in stored if card.kind == "drawn"),
        ]

    def get(self, map_id: str) -> Card:
        if shipped := self._maps.shipped.get(map_id):
            return Card(shipped.id, shipped.name, "shipped", shipped.titles, shipped.rows)
        return _card(self._stored(map_id))

    def search(self, typed: str) -> list[Card]:
        """The map with that id, or else all of that name."""
        cards = self.cards()
        by_id = [card for card in cards if _plain(card.id) == _plain(typed)]
        return by_id or [card for card in cards if card.is_called(typed)]

    def draw(self, author: MemberId, typed_name: str, rows: Rows) -> Card:
        """It replaces its author's map of that name, and may push out the oldest of the guests'."""
        name, drawn = names.clean(typed_name), self._entries("drawn")
        earlier = [e for e in drawn if e.author == author and _plain(e.name) == _plain(name)]
        guests = [e for e in drawn if not (e.author or "").startswith(ACCOUNT_MARK)]
        for entry in [entry for entry in guests if entry not in earlier][DRAWN_KEPT - 1 :]:
            self._table.drop(entry.id)
        return self._put(MapRecord(ids.draw(), self._game, name, "drawn", author, rows), earlier)

    def add(self, typed_name: str, rows: Rows, *, replacing: bool = False) -> Card:
        """A permanent map. Adding the very same one again does no harm."""
        name = names.clean(typed_name)
        namesakes = [e for e in self._entries("permanent") if _plain(e.name) == _plain(name)]
        earlier = [e for e in namesakes if replacing or self._stored(e.id).rows == rows]
        if not earlier:
            self._check_place_for(name)
        return self._put(MapRecord(ids.draw(), self._game, name, "permanent", None, rows), earlier)

    def keep(self, map_id: str) -> Card:
        """Make a drawn map permanent."""
        record = self._changeable(map_id)
        if record.kind == "drawn":
            self._check_place_for(record.name)
            record = replace(record, kind="permanent", author=None)
            self._table.put(record)
        return _card(record)

    def rename(self, map_id: str, typed_name: str) -> Card:
        record = replace(self._changeable(map_id), name=names.clean(typed_name))
        if record.kind == "permanent":
            self._check_name(record.name, but=map_id)
        self._table.rename(map_id, record.name)
        return _card(record)

    def remove(self, map_id: str) -> None:
        self._table.drop(self._changeable(map_id).id)

    def _put(self, record: MapRecord, earlier: list[MapEntry]) -> Card:
        """An id always means the same rows, and saving the same rows again keeps it."""
        if faults := self._maps.faults(record.rows):
            first = faults[0]
            raise RefusedError(Refusal(Code.BAD_REQUEST, first.reason, wording=first.wording))
        for entry in earlier:
            if self._stored(entry.id).rows == record.rows:
                record = replace(record, id=entry.id)
            self._table.drop(entry.id)
        self._table.put(record)
        return _card(record)

    def _entries(self, kind: str) -> list[MapEntry]:
        return [entry for entry in self._table.entries(self._game) if entry.kind == kind]

    def _stored(self, map_id: str) -> MapRecord:
        record = self._table.get(map_id) if ids.could_be_stored(map_id) else None
        if record is None or record.game != self._game:
            raise RefusedError(Refusal(Code.NOT_FOUND, "no_such_map"))
        return record

    def _changeable(self, map_id: str) -> MapRecord:
        if shipped := self._maps.shipped.get(map_id):
            raise RefusedError(Refusal(Code.BAD_REQUEST, "map_is_shipped", {"name": shipped.name}))
        return self._stored(map_id)

    def _check_place_for(self, name: str) -> None:
        self._check_name(name)
        if len(self._entries("permanent")) >= MOST_PERMANENT:
            limit = {"limit": MOST_PERMANENT}
            raise RefusedError(Refusal(Code.SERVER_BUSY, "too_many_maps", limit))

    def _check_name(self, name: str, but: str = "") -> None:
        for card in self.cards():
            if card.kind != "drawn" and card.id != but and card.is_called(name):
                reason = "map_name_shipped" if card.kind == "shipped" else "map_name_taken"
                raise RefusedError(Refusal(Code.INVALID_NAME, reason, {"name": name}))


def _card(record: MapRecord) -> Card:
    return Card(record.id, record.name, record.kind, rows=record.rows)


def _plain(name: str) -> str:
    """What stays of a name however it is typed."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("ё", "е").split())
