"""Who is here: online with a connection or a recent request, then offline, then absent."""

from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.room.messages import HangUp
from actors.room.model import Attendance, Member, MemberId, Presence, Room

ONLINE_AFTER_REQUEST = 10.0
ABSENT_AFTER = 60.0
FORGET_WATCHER_AFTER = 2 * 3600.0
FORGET_PLAYER_AFTER = 24 * 3600.0


def visit(room: Room, member: Member, connection: int | None, now: float) -> Room | Refusal:
    known = room.presence.get(member.id)
    arriving = known is None or known.attendance is not Attendance.ONLINE
    if arriving and room.role_of(member) == "spectator" and _gallery_is_full(room, member):
        return Refusal(Code.SERVER_BUSY, "spectators_full")
    connections = known.connections if known else frozenset()
    if connection is not None:
        connections |= {connection}
    return _note(room, member.id, Presence(Attendance.ONLINE, now, connections))


def hang_up(room: Room, message: HangUp, now: float) -> Room:
    for member_id, known in room.presence.items():
        if message.connection in known.connections:
            heard = now if message.expected_back else known.since
            others = known.connections - {message.connection}
            return _note(room, member_id, Presence(Attendance.ONLINE, heard, others))
    return room


def lapses_at(room: Room, member_id: MemberId) -> float | None:
    """When the member, if nothing is heard, goes offline, becomes absent or is forgotten."""
    known = room.presence[member_id]
    if known.attendance is Attendance.ONLINE:
        return None if known.connections else known.since + ONLINE_AFTER_REQUEST
    if known.attendance is Attendance.OFFLINE:
        return known.since + ABSENT_AFTER
    return known.since + (FORGET_PLAYER_AFTER if member_id in room.seats else FORGET_WATCHER_AFTER)


def fade(room: Room, member_id: MemberId, now: float) -> Room:
    known = room.presence[member_id]
    if known.attendance is Attendance.ONLINE:
        return _note(room, member_id, Presence(Attendance.OFFLINE, now))
    return _note(room, member_id, Presence(Attendance.ABSENT, known.since))


def _gallery_is_full(room: Room, newcomer: Member) -> bool:
    return sum(other.id != newcomer.id for other in room.watching) >= room.house.max_spectators


def _note(room: Room, member_id: MemberId, presence: Presence) -> Room:
    return replace(room, presence={**room.presence, member_id: presence})
