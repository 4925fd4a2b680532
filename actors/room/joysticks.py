"""Joysticks: members with a key in place of a token, a dial and one button.

They have no presence, so they are never absent and keep their room from expiring.
"""

from random import Random

from msgspec.structs import replace

from actors import tokens
from actors.refusal import Code, Refusal
from actors.room import membership, messages, phases, play, seating
from actors.room.model import Member, MemberId, Phase, Room, draw_id
from actors.rules import Seat
from actors.shapes import bad_field

MOST_JOYSTICKS = 8

UNKNOWN = Refusal(Code.UNAUTHORIZED, "unknown_joystick")
_NOT_FOR_THIS_GAME = Refusal(Code.WRONG_PHASE, "no_joysticks")
_NO_SUCH_ID = bad_field("no_such_joystick", "id")


def keys(room: Room) -> dict[str, str]:
    """The digests by which the session manager finds this room, each with its joystick's name."""
    return {one.token_digest: one.name for one in room.joysticks if one.token_digest}


def holder_of(room: Room, key_digest: str) -> Member | None:
    return next((one for one in room.joysticks if one.token_digest == key_digest), None)


def manage(
    room: Room, command: messages.JoystickCommand, now: float, rng: Random
) -> Room | Refusal:
    if isinstance(command, messages.PlugIn):
        return _plug_in(room, command, rng)
    if command.id not in (one.id for one in room.joysticks):
        return _NO_SUCH_ID
    if isinstance(command, messages.Revoke):
        return membership.remove(room, command.id, now)
    if command.seat is None or room.setup.rules.joystick is None:
        return _take_a_seat(room, command.id, now, rng)
    return seating.move_to(room, command.id, command.seat)


def hear(
    room: Room, joystick: Member, signal: messages.Signal, now: float, rng: Random
) -> Room | Refusal:
    if signal.lobby:
        seated = _take_a_seat(room, joystick.id, now, rng)
        return seated if isinstance(seated, Refusal) else _turn_dial(seated, joystick.id, 0)
    if not signal.button or signal.position != room.dials.get(joystick.id, 0):
        return _turn_dial(room, joystick.id, signal.position)
    if room.setup.rules.joystick is None:
        return _NOT_FOR_THIS_GAME
    seat = room.seat_of(joystick.id)
    if seat is None:
        return Refusal(Code.FORBIDDEN_ROLE, "not_seated")
    return _press(room, seat, signal.position, now, rng)


def _plug_in(room: Room, command: messages.PlugIn, rng: Random) -> Room | Refusal:
    digest = tokens.digest(command.key_at(room.version + 1))
    joystick = holder_of(room, digest)
    if joystick is None and len(room.joysticks) >= MOST_JOYSTICKS:
        return Refusal(Code.SERVER_BUSY, "too_many_joysticks", {"limit": MOST_JOYSTICKS})
    joystick = joystick or Member(draw_id(rng), "", "joystick", room.version, digest)
    named = replace(joystick, name=command.name)
    return replace(room, members={**room.members, named.id: named})


def _take_a_seat(room: Room, member_id: MemberId, now: float, rng: Random) -> Room | Refusal:
    if room.setup.rules.joystick is None:
        return _NOT_FOR_THIS_GAME
    return room if member_id in room.seats else seating.sit(room, member_id, now, rng)


def _turn_dial(room: Room, member_id: MemberId, position: int) -> Room:
    if position == room.dials.get(member_id, 0):
        return room
    return replace(room, dials={**room.dials, member_id: position})


def _press(room: Room, seat: Seat, position: int, now: float, rng: Random) -> Room | Refusal:
    if room.phase is Phase.LOBBY:
        # Starting is the owner's business, but a table must not be stuck for want of one.
        if room.has_owner:
            return Refusal(Code.WRONG_PHASE, "match_not_started")
        return phases.start(room, now, rng)
    match, controls = room.running_match, room.setup.rules.joystick
    assert controls is not None
    if match is None:
        return room if seat in room.rematch else phases.accept_rematch(room, seat, now, rng)
    move = dict(controls.move(match.views.get(seat, match.views[None]), position))
    return play.move(room, seat, messages.Move(move, game_id=match.id), now, rng)
