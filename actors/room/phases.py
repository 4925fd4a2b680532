"""From the lobby into a match, on to the next one, and back."""

from random import Random

from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.room import play, rotation, seating, setup
from actors.room.messages import Config, ConfigWithMap
from actors.room.model import Room, draw_id
from actors.rules import Seat


def configure(room: Room, command: Config, rng: Random) -> Room | Refusal:
    game = room.setup.rules.id if command.game is None else command.game
    kept = room.setup.listed if game == room.setup.rules.id else {}
    at_hand = room.setup.map if kept else None
    if isinstance(command, ConfigWithMap):
        at_hand = command.found.copy_for(game)
    chosen = setup.choose(room.house, game, {**kept, **(command.options or {})}, at_hand)
    if isinstance(chosen, Refusal):
        return chosen
    if not kept or "botLevel" in (command.options or {}):
        room = seating.level_bots(room)
    resized = seating.refit(replace(room, setup=chosen))
    if command.mode is None and resized.seats is room.seats:
        return resized
    return seating.set_mode(resized, command.mode or room.mode, rng)


def start(room: Room, now: float, rng: Random) -> Room | Refusal:
    return play.begin(room, now, rng) if room.is_ready else Refusal(Code.NOT_READY)


def accept_rematch(room: Room, seat: Seat, now: float, rng: Random) -> Room | Refusal:
    if not room.is_ready:
        return Refusal(Code.NOT_READY)
    accepted = {*room.rematch, seat}
    voters = (player for player in room.players if player.kind in ("person", "joystick"))
    if all(room.seat_of(voter.id) in accepted for voter in voters):
        return rotation.play_on(room, now, rng)
    return replace(room, rematch=tuple(sorted(accepted)))


def back_to_lobby(room: Room, rng: Random) -> Room:
    if room.match is None:
        return room
    result = room.match.standing.result
    winner = room.seats[result.winner] if result and result.winner is not None else None
    rotated = rotation.rotate(room)
    return replace(rotated, game_id=draw_id(rng), match=None, rematch=(), last_winner=winner)
