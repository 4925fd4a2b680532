"""A room under the administrator's regime. In a pause, a turn keeps the time that it had left."""

from msgspec.structs import replace

from actors.room.model import Regime, Room


def govern(room: Room, regime: Regime, now: float) -> Room:
    if regime.serial <= room.regime.serial:
        return room
    return settle(replace(room, regime=regime), now)


def settle(room: Room, now: float) -> Room:
    """After any change, since a match may also begin in a pause."""
    match = room.match
    if match is None:
        return room
    if room.regime.paused and match.turn_ends is not None:
        held = replace(match, turn_ends=None, turn_left=max(0.0, match.turn_ends - now))
        return replace(room, match=held)
    if not room.regime.paused and match.turn_left is not None:
        return replace(room, match=replace(match, turn_ends=now + match.turn_left, turn_left=None))
    return room
