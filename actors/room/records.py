"""A room as it is stored.

Records hold plain JSON values and no token. A match is kept as its opening state and a patch for
each entry, so whatever chance decided is there as it fell, and a replay needs no rules at all.
"""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from actors import patch
from actors.room.model import Contender, EntryKind, MemberId, MemberKind, Mode, Receipt
from actors.rules import Event, Map, Result, Rows, Seat


class Progress(Struct, frozen=True):
    state: Any
    lineup: tuple[Contender | None, ...]
    recent: tuple[Event | None, ...]
    strikes: tuple[int, ...]
    departed: tuple[Seat, ...]
    ply: int
    entries: int
    result: Result | None = None
    """For a match that was ended from above, and whose state cannot tell so."""


class RoomRecord(Struct, frozen=True):
    code: str
    game: str
    game_id: str
    options: Mapping[str, Any]
    mode: Mode
    seats: tuple[MemberId | None, ...]
    owner: MemberId | None
    rematch: tuple[Seat, ...]
    pin_digest: str | None
    watchable: bool
    request_digest: str | None
    progress: Progress | None
    next_version: int
    """No version from this one up has been used."""
    map: Map | None = None
    queue: tuple[MemberId, ...] = ()
    tournament: str | None = None


class MemberRecord(Struct, frozen=True):
    id: MemberId
    room: str
    joined: int
    name: str
    kind: MemberKind
    token_digest: str | None
    played: int
    wins: int
    losses: int
    tallies: Mapping[str, int]
    hours_away: int
    autoplay: str | None
    receipts: tuple[Receipt, ...]
    muted: bool = False


class RemarkRecord(Struct, frozen=True):
    room: str
    id: int
    sender: MemberId
    name: str
    text: str


class MatchRecord(Struct, frozen=True):
    id: str
    room: str
    game: str
    options: Mapping[str, Any]
    lineup: tuple[Contender | None, ...]
    opening: Any


class MoveRecord(Struct, frozen=True):
    match: str
    number: int
    kind: EntryKind
    seat: Seat | None
    move: Any
    patch: patch.Patch
    """Turns `{"state": …}` before this entry into the same after it."""


class MapEntry(Struct, frozen=True):
    id: str
    game: str
    name: str
    kind: Literal["permanent", "drawn"]
    author: MemberId | None


class MapRecord(MapEntry, frozen=True):
    rows: Rows

    def copy_for(self, game: str) -> Map | None:
        return Map(self.id, self.name, self.rows) if game == self.game else None


class Ending(Struct, frozen=True):
    match: str
    lineup: tuple[Contender | None, ...]
    result: Result


class Write(Struct, frozen=True, kw_only=True):
    """One change to one room. It is stored whole or not at all."""

    room: RoomRecord
    members: tuple[MemberRecord, ...] = ()
    gone: tuple[MemberId, ...] = ()
    begun: MatchRecord | None = None
    move: MoveRecord | None = None
    ending: Ending | None = None
    abandoned: str | None = None
    remark: RemarkRecord | None = None
    oldest_remark: int | None = None
    """Those before this id are dropped."""
    renamed: Mapping[MemberId, str] = {}
    """The new names under which these members' remarks stand."""


class StoredRoom(Struct, frozen=True):
    room: RoomRecord
    members: tuple[MemberRecord, ...]
    remarks: tuple[RemarkRecord, ...] = ()


class Summary(Struct, frozen=True, rename="camel"):
    """What anyone with its id may know of a finished match. Its room is not part of that."""

    id: str
    game: str
    options: Mapping[str, Any]
    lineup: tuple[Contender | None, ...]
    result: Result
    ended_at: str


class FinishedMatch(Struct, frozen=True):
    summary: Summary
    opening: Any
    moves: tuple[MoveRecord, ...]
