"""What the administrator, or a tournament, may do to a room from above."""

from random import Random
from typing import assert_never

from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.room import membership, messages, pause, phases, play, seating
from actors.room.model import Member, Room
from actors.room_codes import MAIN

_NO_SUCH_MEMBER = Refusal(Code.NOT_FOUND, "no_such_member")


def obey(room: Room, decree: messages.Decree, now: float, rng: Random) -> Room | Refusal:
    match decree:
        case messages.Govern(regime):
            return pause.govern(room, regime, now)
        case messages.Close():
            return close(room, now, rng)
        case messages.CallTime():
            return play.call_time(room) if room.running_match else room
    member = room.members.get(decree.id)
    return _deal_with(room, member, decree, now) if member else _NO_SUCH_MEMBER


def close(room: Room, now: float, rng: Random) -> Room:
    """A running match is abandoned, so nobody loses it. `main` is only emptied."""
    room = phases.back_to_lobby(room, rng)
    for member_id in room.members:
        room = membership.remove(room, member_id, now)
    closed_at = None if room.code == MAIN else room.closed_at or now
    return replace(room, mode="pvp", chat=(), closed_at=closed_at)


def _deal_with(
    room: Room,
    member: Member,
    decree: messages.Rename | messages.Mute | messages.Expel | messages.Forfeit,
    now: float,
) -> Room:
    match decree:
        case messages.Rename(name=name):
            return _rename(room, member, name)
        case messages.Mute(on=on):
            return replace(room, members={**room.members, member.id: replace(member, muted=on)})
        case messages.Expel() if member.kind == "bot":
            return seating.with_true_mode(membership.remove(room, member.id, now))
        case messages.Expel():
            return membership.remove(room, member.id, now)
        case messages.Forfeit():
            seat = room.seat_of(member.id)
            if seat is None or room.running_match is None:
                return room
            return play.depart(room, seat, "left", now)
        case _:
            assert_never(decree)


def _rename(room: Room, member: Member, name: str) -> Room:
    """The old name may be a rude one, so it goes from the chat and the match too."""
    chat = tuple(
        replace(said, name=name) if said.sender == member.id else said for said in room.chat
    )
    room = replace(room, members={**room.members, member.id: replace(member, name=name)}, chat=chat)
    if room.match is None:
        return room
    lineup = tuple(
        replace(one, name=name) if one and one.id == member.id else one for one in room.match.lineup
    )
    return replace(room, match=replace(room.match, lineup=lineup))
