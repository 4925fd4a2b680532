"""Tells what happened between two rooms, for sound, animation and screen readers."""

from collections.abc import Iterator

from msgspec import to_builtins

from actors.room.model import Member, Room
from actors.rules import Event


def between(before: Room, after: Room) -> Iterator[Event]:
    if after.members is not before.members:
        yield from _comings_and_goings(before, after)
    if after.last_said > before.last_said:
        remark = after.chat[-1]
        yield {"type": "chat", "seat": after.seat_of(remark.sender), **to_builtins(remark)}
    if after.match is not before.match:
        yield from _match_events(before, after)


def _comings_and_goings(before: Room, after: Room) -> Iterator[Event]:
    for member in _only_in(before, after):
        yield {"type": "player_left", "seat": before.seat_of(member.id), "name": member.name}
    for member in _only_in(after, before):
        yield {"type": "player_joined", "seat": after.seat_of(member.id), "name": member.name}


def _only_in(room: Room, other: Room) -> list[Member]:
    found = (member for member in room.members.values() if member.id not in other.members)
    return [member for member in found if room.role_of(member) in ("player", "spectator")]


def _match_events(before: Room, after: Room) -> Iterator[Event]:
    old, new = before.match, after.match
    if new is None:
        return
    if old is None or old.id != new.id:
        yield {"type": "game_started"}
        old = None
    elif new.latest is not None and new.latest is not old.latest:
        yield from new.latest.events

    turn, result = new.standing.turn, new.standing.result
    if turn is not None and (old is None or old.standing.turn != turn):
        yield {"type": "turn_changed", "seat": turn}
    if result is not None and (old is None or old.standing.result is None):
        yield {"type": "game_finished", "winner": result.winner, "reason": result.reason}
