"""Joining, leaving, and who owns the room."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from actors import tokens
from actors.refusal import Code, Refusal
from actors.room import founding, phases, presence, seating
from actors.room.messages import Join
from actors.room.model import Member, MemberId, MemberKind, Room, draw_id

T = TypeVar("T")

MEMBERS_BEYOND_SPECTATORS = 64
"""Room for the players, displays and offline spectators, on top of the spectators online."""

JOINING_LOCKED = Refusal(Code.FORBIDDEN_ROLE, "joining_locked")


def holder_of(room: Room, token_digest: str) -> Member | None:
    return next((m for m in room.members.values() if m.token_digest == token_digest), None)


def joined_by(room: Room, request_id: str) -> Member | None:
    """The member whom an earlier join with this `requestId` made."""
    for member in room.members.values():
        if member.token_digest == _token_digest(room, member.id, request_id):
            return member
    return None


def newcomer(room: Room, request: Join, rng: Random) -> Member:
    member_id = draw_id(rng)
    digest = _token_digest(room, member_id, request.request_id)
    if request.role == "display":
        return Member(member_id, "", "display", room.version, digest)
    kind: MemberKind = "remote" if request.remote else "person"
    return Member(member_id, request.name, kind, room.version, digest)


def admit(room: Room, member: Member, request: Join, now: float, rng: Random) -> Room | Refusal:
    if room.closed_at is not None:
        return Refusal(Code.NO_SUCH_ROOM)
    if room.regime.joining_locked and member.kind == "person":
        return JOINING_LOCKED
    is_open = room.pin_digest in (None, founding.pin_digest(room.code, request.pin))
    if not is_open and not request.remote:
        return Refusal(Code.WRONG_PIN, "mistyped_pin" if request.pin else "")
    sits = request.role == "player" or (request.role is None and seating.has_a_place(room))
    sits = sits and (not request.remote or room.setup.rules.remote is not None)
    if not sits and not room.watchable and not request.remote:
        return Refusal(Code.FORBIDDEN_ROLE, "no_spectators")
    roomy = _make_space(room, now)
    if isinstance(roomy, Refusal):
        return roomy
    room = replace(roomy, members={**roomy.members, member.id: member}, empty_since=None)
    if request.as_owner and member.kind == "person" and room.owner is None:
        room = replace(room, owner=member.id)
    if sits:
        seated = seating.sit(room, member.id, now, rng)
        if isinstance(seated, Refusal):
            return seated
        room = seated
    return presence.visit(room, member, None, now)


def remove(room: Room, member_id: MemberId, now: float) -> Room:
    seat = room.seat_of(member_id)
    if seat is not None:
        room = seating.free(room, seat, now)
    return replace(
        room,
        members=_without(room.members, member_id),
        receipts=_without(room.receipts, member_id),
        presence=_without(room.presence, member_id),
        dials=_without(room.dials, member_id),
        queue=tuple(waiting for waiting in room.queue if waiting != member_id),
    )


def settle(room: Room, now: float, rng: Random) -> Room:
    """What follows from any change: an owner if one is needed, a clean lobby if all have gone."""
    if room.has_owner:
        return room
    if room.people:
        heir = None if room.tournament else _heir(room)
        return room if heir is None else replace(room, owner=heir)
    joysticks_play_on = any(player.kind == "joystick" for player in room.players)
    if room.owner is not None and not joysticks_play_on:
        room = seating.set_mode(phases.back_to_lobby(room, rng), "pvp", rng)
        room = replace(room, owner=None)
    if room.chat:
        room = replace(room, chat=())
    if not room.members and room.empty_since is None:
        room = replace(room, empty_since=now)
    return room


def _heir(room: Room) -> MemberId | None:
    online = [person.id for person in room.people if room.is_online(person.id)]
    players = [holder for holder in room.seats if holder in online]
    # A room that never had an owner waits for its first player.
    waits = room.owner is None and not room.joysticks
    candidates = players if waits else [*players, *online]
    return candidates[0] if candidates else None


def _make_space(room: Room, now: float) -> Room | Refusal:
    """A crowded room forgets the watcher who has been offline longest."""
    if len(room.members) < room.house.max_spectators + MEMBERS_BEYOND_SPECTATORS:
        return room
    away = [m for m in room.presence if m not in room.seats and not room.is_online(m)]
    if not away:
        return Refusal(Code.SERVER_BUSY, "room_full")
    longest = min(away, key=lambda m: (-room.members[m].hours_away, room.presence[m].since))
    return remove(room, longest, now)


def _token_digest(room: Room, member_id: MemberId, request_id: str) -> str:
    return tokens.digest(tokens.derive(room.code, member_id, request_id))


def _without(table: Mapping[MemberId, T], member_id: MemberId) -> dict[MemberId, T]:
    return {key: value for key, value in table.items() if key != member_id}
