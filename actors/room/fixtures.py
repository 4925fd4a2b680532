"""A tournament's room: made with its players seated and its one match begun."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from actors.room import play, seating
from actors.room.model import Attendance, Member, MemberId, Presence, Room

_MOST_DRAWS = 30


class Booking(Struct, frozen=True):
    """A seat kept for someone. They get its token by a `Join` that names this `id`."""

    id: MemberId
    name: str
    muted: bool = False


class Fixture(Struct, frozen=True):
    tournament: str
    match_id: str
    """Chosen beforehand, so that the result can be looked up even when the room is gone."""
    players: tuple[Booking | None, ...]
    """By seat. `None` is for a bot. The first moves first, where that can be arranged."""


def stage(room: Room, fixture: Fixture, now: float, rng: Random) -> Room:
    booked = [one for one in fixture.players if one]
    room = replace(
        room,
        tournament=fixture.tournament,
        members={b.id: Member(b.id, b.name, "person", room.version, muted=b.muted) for b in booked},
        presence={b.id: Presence(Attendance.OFFLINE, now) for b in booked},
        seats=tuple(one.id if one else None for one in fixture.players),
        empty_since=None,
    )
    if None in fixture.players:
        room = seating.set_mode(room, "bot", rng)
    return _begin_with_the_first_seat(room, fixture.match_id, now, rng)


def _begin_with_the_first_seat(room: Room, match_id: str, now: float, rng: Random) -> Room:
    """Rules draw the first move by lot, so draw again. A lot that placing hides must stand."""
    for _ in range(_MOST_DRAWS):
        begun = play.begin(room, now, rng, match_id)
        if begun.match and begun.match.standing.turn in (0, None):
            break
    return begun
