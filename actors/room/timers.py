"""What happens to a room by the mere passing of time.

No timer is ever set or cancelled: the next one is read off the room. So a reset, a move or a
return leaves nothing behind that could fire late.
"""

from math import inf
from random import Random

from msgspec.structs import replace

from actors.room import clock, decrees, membership, play, presence, rotation
from actors.room.model import MemberId, Room
from actors.room_codes import MAIN

CLOSE_EMPTY_AFTER = 15 * 60.0
_LAST_WORDS = 1.0  # for a closed room's broadcaster to pass on what it has


def next_alarm(room: Room) -> float:
    if rotation.can_seat_next(room):
        return -inf
    return min(_match_alarm(room), room.break_ends or inf, _first_lapse(room)[0])


def closes_at(room: Room) -> float:
    if room.closed_at is not None:
        return room.closed_at + _LAST_WORDS
    if room.empty_since is None or room.code == MAIN:
        return inf
    return room.empty_since + CLOSE_EMPTY_AFTER


def ring(room: Room, now: float, rng: Random) -> Room:
    """Do one thing that is due, so that each gets a version of its own."""
    if rotation.can_seat_next(room):
        return rotation.seat_next(room, now, rng)
    lapse, member_id = _first_lapse(room)
    if member_id is not None and lapse <= now:
        if presence.is_given_up(room, member_id):
            return membership.remove(room, member_id, now)
        return presence.fade(room, member_id, now)
    if room.break_ends is not None and room.break_ends <= now:
        return (decrees.close if room.tournament else rotation.play_on)(room, now, rng)
    if room.match is None or _match_alarm(room) > now:
        return room
    if room.match.next_tick is not None:
        return play.tick(room, now, rng)
    return play.run_out(room, now, rng)


def make_allowance(room: Room, now: float) -> Room:
    """While nothing can be stored, the turn starts afresh and the silent still go offline."""
    for member_id in room.presence:
        if room.is_online(member_id) and (presence.lapses_at(room, member_id) or inf) <= now:
            room = presence.fade(room, member_id, now)
    if room.match is None or room.match.turn_ends is None:
        return room
    return replace(room, match=clock.restart(room.match, room.setup, now))


def _match_alarm(room: Room) -> float:
    if room.match is None or room.regime.paused:
        return inf
    if room.match.next_tick is None:
        return room.match.turn_ends or inf
    is_watched = any(map(room.is_online, room.presence))
    return room.match.next_tick if is_watched else inf


def _first_lapse(room: Room) -> tuple[float, MemberId | None]:
    first: tuple[float, MemberId | None] = (inf, None)
    for member_id, known in room.presence.items():
        moment = None if known.connections else presence.lapses_at(room, member_id)
        if moment is not None and moment < first[0]:
            first = (moment, member_id)
    return first
