"""A room's snapshot, packed for another node, which has a clock and rules of its own."""

import msgspec
import trio
from msgspec import Raw, Struct

from actors.room.model import Audience, House
from actors.room.snapshot import Company, Snapshot, State
from actors.rules import View
from app.cluster.relay.parcels import raw


class _Packed(Struct, frozen=True, array_like=True):
    version: int
    common: State
    views: list[tuple[Audience, View | None]]
    company: Company
    turn_ends_in: float | None
    next_tick_in: float | None


_decode = msgspec.json.Decoder(_Packed).decode


def pack(seen: Snapshot) -> Raw:
    now = trio.current_time()
    times = shift(seen.turn_ends, -now), shift(seen.next_tick, -now)
    return raw(_Packed(seen.version, seen.common, [*seen.views.items()], seen.company, *times))


def unpack(body: Raw, house: House) -> Snapshot:
    packed, now = _decode(body), trio.current_time()
    return Snapshot(
        version=packed.version,
        common=packed.common,
        views=dict(packed.views),
        company=packed.company,
        turn_ends=shift(packed.turn_ends_in, now),
        next_tick=shift(packed.next_tick_in, now),
        rules=house.games[packed.common["game"]],
    )


def shift(moment: float | None, seconds: float) -> float | None:
    return None if moment is None else moment + seconds
