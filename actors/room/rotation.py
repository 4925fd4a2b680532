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
    while room.queue and room.open_seats and (waiting := _challengers(room)):
        seated = seating.sit(room, waiting[0], now, rng)
        assert isinstance(seated, Room)
        room = seated
    return time_the_break(room, now)


def time_the_break(room: Room, now: float) -> Room:
    if room.tournament:
        is_break, length = not room.running_match and bool(room.members), TOURNAMENT_ROOM_LINGERS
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
    result = _result(room)
    assert result is not None
    unseated = [room.members[holder] for seat in swaps if (holder := room.seats[seat])]
    again = [one.id for one in unseated if one.kind == "person" and not room.is_absent(one.id)]
    for seat, challenger in swaps.items():
        room = seating.give(room, seat, challenger)
    return room if result.reason == "timeout" else replace(room, queue=(*room.queue, *again))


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


def _giving_way(room: Room, result: Result) -> list[Seat]:
    """Bots first, then the absent, then whoever did not win and has played the most."""
    assert room.match is not None
    lineup = room.match.lineup
    beaten = {one.id for seat, one in enumerate(lineup) if one and seat != result.winner}

    def precedence(one: Member) -> tuple[bool, bool, int]:
        return one.kind != "bot", not room.is_absent(one.id), -one.totals.played

    yielding = [
        one
        for one in room.players
        if one.kind == "bot"
        or (one.kind == "person" and (one.id in beaten or room.is_absent(one.id)))
    ]
    return [room.seats.index(one.id) for one in sorted(yielding, key=precedence)]
