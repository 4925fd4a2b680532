"""Carries out a member's command."""

from random import Random

from msgspec.structs import replace

from actors.refusal import Refusal
from actors.room import (
    chat,
    joysticks,
    messages,
    permissions,
    phases,
    play,
    privacy,
    remotes,
    rotation,
    seating,
    totals,
)
from actors.room.model import Member, Receipt, Room
from actors.shapes import bad_field

RECEIPTS_KEPT = 32

_UNCONFIRMED = bad_field("not_one_of", "confirm", choices="true")


def receipt_for(room: Room, member: Member, command: messages.Command) -> Receipt | None:
    receipts = room.receipts.get(member.id, ())
    return next((r for r in receipts if r.command_id == command.command_id), None)


def obey(
    room: Room, member: Member, command: messages.Command, now: float, rng: Random
) -> Room | Refusal:
    outcome = permissions.check(room, member, command) or _carry_out(
        room, member, command, now, rng
    )
    if isinstance(outcome, Refusal) or command.command_id is None:
        return outcome
    receipts = (*room.receipts.get(member.id, ()), Receipt(command.command_id, room.version + 1))
    return replace(outcome, receipts={**room.receipts, member.id: receipts[-RECEIPTS_KEPT:]})


def _carry_out(
    room: Room, member: Member, command: messages.Command, now: float, rng: Random
) -> Room | Refusal:
    match command:
        case messages.Chat():
            return chat.say(room, member, command.text)
        case messages.Autoplay():
            return seating.set_autoplay(room, member, command)
        case messages.Queue(on=on):
            return rotation.line_up(room, member, on=on)
        case messages.ClearScores(confirm=confirm):
            return totals.clear(room) if confirm else _UNCONFIRMED
        case messages.Privacy():
            return privacy.change(room, command, now)
        case messages.PlugIn() | messages.Revoke() | messages.SeatJoystick():
            return joysticks.manage(room, command, now, rng)
        case messages.Link() | messages.Report():
            return remotes.obey(room, member, command, now)
    return _carry_out_at_the_table(room, member, command, now, rng)


def _carry_out_at_the_table(
    room: Room, member: Member, command: messages.Command, now: float, rng: Random
) -> Room | Refusal:
    match command, room.seat_of(member.id):
        case messages.Move() as move, int(seat):
            return play.move(room, seat, move, now, rng)
        case messages.Config() as config, _:
            return phases.configure(room, config, rng)
        case messages.Start(), _:
            return phases.start(room, now, rng)
        case messages.Resign(), int(seat):
            return play.resign(room, seat, now)
        case messages.Rematch(accept=True), int(seat):
            return phases.accept_rematch(room, seat, now, rng)
        case messages.Rematch() | messages.Reset(confirm=True), _:
            return phases.back_to_lobby(room, rng)
        case messages.Reset(), _:
            return _UNCONFIRMED
        case messages.Sit(), None:
            return seating.sit(room, member.id, now, rng)
        case messages.Sit(), int(seat):
            return play.arrive(room, seat, now, rng)
        case messages.Stand(), int(seat):
            return seating.stand(room, seat, now)
        case messages.Vacate() as vacate, _:
            return seating.vacate(room, vacate, now, rng)
    raise AssertionError(f"the permissions let {type(command).__name__} through")
