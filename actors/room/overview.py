"""A room as the administrator sees it: who is there, and nothing of the match."""

from msgspec import Struct

from actors.room.model import Member, MemberId, MemberKind, Phase, Room
from actors.rules import Seat


class Occupant(Struct, frozen=True):
    id: MemberId
    name: str
    kind: MemberKind
    role: str
    seat: Seat | None
    online: bool
    muted: bool
    owner: bool


class Overview(Struct, frozen=True):
    room: str
    game: str
    phase: Phase
    tournament: str | None
    locked: bool
    members: list[Occupant]


def take(room: Room) -> Overview | None:
    """`None` for one that is closing."""
    if room.closed_at is not None:
        return None
    return Overview(
        room=room.code,
        game=room.setup.rules.id,
        phase=room.phase,
        tournament=room.tournament,
        locked=room.pin_digest is not None,
        members=[_occupant(room, member) for member in room.members.values()],
    )


def _occupant(room: Room, member: Member) -> Occupant:
    return Occupant(
        id=member.id,
        name=member.name,
        kind=member.kind,
        role=room.role_of(member),
        seat=room.seat_of(member.id),
        online=room.is_online(member.id),
        muted=member.muted,
        owner=member.id == room.owner,
    )
