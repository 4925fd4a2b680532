"""Winner stays: the queue for a seat, and who plays next."""

from random import Random

from msgspec.structs import replace

from actors.room import play, seating
from actors.room.model import Member, MemberId, Room
from actors.rules import Result, Seat

BREAK_SECONDS = 12.0
"""Long enough to take in the result, and to pass a phone over."""
TOURNAMENT_ROOM_LINGERS = 30.0


def line_up(room: Room, member: Member, *, on: bool) -> Room:
    if on == (member.id in room.queue):
        return room
    others = tuple(waiting for waiting in room.queue if waiting != member.id)
    return replace(room, queue=(*others, member.id) if on else others)


def settle(room: Room, now: float, rng: Random) -> Room:
    """What follows from any change: no seat stays free while someone is waiting for one."""
    while not room.running_match and can_seat_next(room):
        room = seat_next(room, now, rng)
    return time_the_break(room, now)


def can_seat_next(room: Room) -> bool:
    return bool(room.queue and seating.has_a_place(room) and _challengers(room))


def seat_next(room: Room, now: float, rng: Random) -> Room:
    """In a running match a timer does this: an arrival is an entry, and a change stores one."""
    seated = seating.sit(room, _challengers(room)[0], now, rng)
    assert isinstance(seated, Room)
    return seated


def time_the_break(room: Room, now: float) -> Room:
    if room.tournament:
        is_break = not room.running_match and room.closed_at is None
        length = TOURNAMENT_ROOM_LINGERS
    else:
        is_break, length = not room.regime.paused and bool(_swaps(room)), BREAK_SECONDS
    if is_break == (room.break_ends is not None):
        return room
    return replace(room, break_ends=now + length if is_break else None)


def next_seats(room: Room) -> tuple[MemberId | None, ...] | None:
    """`None` unless somebody new is to play."""
    swaps = _swaps(room)
    return tuple(swaps.get(seat, old) for seat, old in enumerate(room.seats)) if swaps else None


def rotate(room: Room) -> Room:
    """Those who give way go to the back of the queue, unless they seem to have left the table."""
    swaps = _swaps(room)
    if not swaps:
        return room
    unseated = [room.members[holder] for seat in swaps if (holder := room.seats[seat])]
    again = [one.id for one in unseated if one.kind == "person" and not _has_gone(room, one.id)]
    for seat, challenger in swaps.items():
        room = seating.give(room, seat, challenger)
    return replace(room, queue=(*room.queue, *again))


def play_on(room: Room, now: float, rng: Random) -> Room:
    return play.begin(rotate(room), now, rng)


def _swaps(room: Room) -> dict[Seat, MemberId]:
    if not room.queue or (result := _result(room)) is None or not room.is_ready:
        return {}
    return dict(zip(_giving_way(room, result), _challengers(room), strict=False))


def _result(room: Room) -> Result | None:
    return room.match.standing.result if room.match else None


def _challengers(room: Room) -> list[MemberId]:
    return [waiting for waiting in room.queue if room.is_online(waiting)]


def _has_gone(room: Room, member_id: MemberId) -> bool:
    assert room.match is not None
    return room.is_absent(member_id) or member_id in play.out_of_time(room.match)


def _giving_way(room: Room, result: Result) -> list[Seat]:
    """Bots first, then those who have gone, then whoever did not win and has played the most."""
    assert room.match is not None
    lineup = room.match.lineup
    beaten = {one.id for seat, one in enumerate(lineup) if one and seat != result.winner}

    def precedence(one: Member) -> tuple[bool, bool, int]:
        return one.kind != "bot", not _has_gone(room, one.id), -one.totals.played

    yielding = [
        one
        for one in room.players
        if one.kind == "bot"
        or (one.kind == "person" and (one.id in beaten or room.is_absent(one.id)))
    ]
    return [room.seats.index(one.id) for one in sorted(yielding, key=precedence)]
