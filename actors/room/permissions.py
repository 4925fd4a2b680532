"""Who may give which command, and when: one table.

A command is checked for role, then phase, then `gameId`. What is particular to one command, such
as a move's `ply` and turn, is checked afterwards by the function that carries it out.
"""

from enum import Flag, auto
from typing import NamedTuple

from actors.refusal import Code, Refusal
from actors.room import messages
from actors.room.model import Member, Phase, Room


class Who(Flag):
    NOBODY = 0
    OWNER = auto()
    PLAYER = auto()
    SPECTATOR = auto()
    REMOTE = auto()


class Permit(NamedTuple):
    who: Who
    when: frozenset[Phase]


NOT_IN_A_TOURNAMENT = Refusal(Code.FORBIDDEN_ROLE, "in_tournament")

_LOBBY = frozenset({Phase.LOBBY})
_DURING = frozenset({Phase.PREPARING, Phase.IN_PROGRESS})
_AFTER = frozenset({Phase.FINISHED, Phase.REMATCH_WAIT})
_BETWEEN = _LOBBY | _AFTER
_ALWAYS = frozenset(Phase)

_PERMITS: dict[type[messages.Command], Permit] = {
    messages.Config: Permit(Who.OWNER, _LOBBY),
    messages.ConfigWithMap: Permit(Who.OWNER, _LOBBY),
    messages.Start: Permit(Who.OWNER, _LOBBY),
    messages.Move: Permit(Who.PLAYER, _DURING),
    messages.Resign: Permit(Who.PLAYER, _DURING),
    messages.Rematch: Permit(Who.PLAYER, _AFTER),
    messages.Reset: Permit(Who.OWNER, _ALWAYS),
    messages.Sit: Permit(Who.SPECTATOR, _BETWEEN),
    messages.Stand: Permit(Who.PLAYER, _BETWEEN),
    messages.Queue: Permit(Who.SPECTATOR, _ALWAYS),
    messages.ClearScores: Permit(Who.OWNER, _ALWAYS),
    messages.Vacate: Permit(Who.OWNER, _BETWEEN),
    messages.Autoplay: Permit(Who.PLAYER, _ALWAYS),
    messages.Chat: Permit(Who.PLAYER | Who.SPECTATOR, _ALWAYS),
    messages.Privacy: Permit(Who.OWNER, _ALWAYS),
    messages.PlugIn: Permit(Who.OWNER, _ALWAYS),
    messages.Revoke: Permit(Who.OWNER, _ALWAYS),
    messages.SeatJoystick: Permit(Who.OWNER, _BETWEEN),
    messages.Link: Permit(Who.REMOTE, _ALWAYS),
    messages.Report: Permit(Who.REMOTE, _DURING),
}
_OF_NO_MATCH = (messages.Chat, messages.Queue, messages.Link)
_IN_A_TOURNAMENT = (messages.Move, messages.Resign, messages.Chat)
_DROP_IN = Permit(Who.SPECTATOR, _ALWAYS)
_COME_BACK = Permit(Who.PLAYER, _DURING)
_VACATE_ABSENT = Permit(Who.OWNER | Who.PLAYER, _ALWAYS)

_ROLES = {"player": Who.PLAYER, "spectator": Who.SPECTATOR, "remote": Who.SPECTATOR}
_WRONG_ROLE = {
    Who.OWNER: Refusal(Code.FORBIDDEN_ROLE, "owner_only"),
    Who.PLAYER: Refusal(Code.FORBIDDEN_ROLE, "players_only"),
    Who.SPECTATOR: Refusal(Code.FORBIDDEN_ROLE, "spectators_only"),
    Who.REMOTE: Refusal(Code.FORBIDDEN_ROLE),
    Who.OWNER | Who.PLAYER: Refusal(Code.FORBIDDEN_ROLE, "players_only"),
    Who.PLAYER | Who.SPECTATOR: Refusal(Code.FORBIDDEN_ROLE, "people_only"),
}
_WRONG_PHASE = {
    **dict.fromkeys(_LOBBY, Refusal(Code.WRONG_PHASE, "match_not_started")),
    **dict.fromkeys(_DURING, Refusal(Code.WRONG_PHASE, "match_running")),
    **dict.fromkeys(_AFTER, Refusal(Code.WRONG_PHASE, "match_over")),
}


def check(room: Room, member: Member, command: messages.Command) -> Refusal | None:
    if room.tournament and not isinstance(command, _IN_A_TOURNAMENT):
        return NOT_IN_A_TOURNAMENT
    permit = _permit_for(room, member, command)
    if not _who(room, member) & permit.who:
        return _WRONG_ROLE[permit.who]
    if room.phase not in permit.when:
        return _WRONG_PHASE[room.phase]
    if command.game_id != room.game_id and not isinstance(command, _OF_NO_MATCH):
        return Refusal(Code.STALE_GAME)
    return None


def _who(room: Room, member: Member) -> Who:
    who = _ROLES.get(room.role_of(member), Who.NOBODY)
    if member.id == room.owner:
        return who | Who.OWNER
    return who | Who.REMOTE if member.kind == "remote" else who


def _permit_for(room: Room, member: Member, command: messages.Command) -> Permit:
    match command:
        case messages.Sit() if room.setup.seating.drop_in:
            running = room.running_match
            is_out = running is not None and room.seat_of(member.id) in running.departed
            return _COME_BACK if is_out else _DROP_IN
        case messages.Vacate(seat=seat) if seat < len(room.seats):
            holder = room.seats[seat]
            if holder is not None and room.is_absent(holder):
                return _VACATE_ABSENT
    return _PERMITS[type(command)]
