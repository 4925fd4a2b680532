"""A room as seen from outside. Past this module there are no secrets left to leak by accident."""

from collections.abc import Mapping
from operator import attrgetter, itemgetter
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from actors.room import rotation, totals
from actors.room.model import Attendance, Audience, Match, Member, MemberId, Phase, Room
from actors.rules import AnyRules, View

State: TypeAlias = dict[str, Any]

_places = attrgetter("seats", "owner", "queue", "break_ends")
_door = itemgetter("phase", "locked", "watchable", "tournament")


class You(Struct, frozen=True):
    id: MemberId
    name: str
    role: str
    seat: Audience
    owner: bool
    muted: bool


class Listing(Struct, frozen=True, rename="camel"):
    """What anyone may know of a room without joining it."""

    room: str
    game: str
    phase: Phase
    free_seats: int
    absent_seats: int
    joysticks: int
    spectators: int
    locked: bool
    watchable: bool
    owner_name: str | None
    tournament: str | None


class Company(Struct, frozen=True):
    """Who is in a room. It changes far less often than the match, so snapshots share it."""

    public: State
    members: Mapping[MemberId, You]
    automated: Mapping[MemberId, str]
    token_digests: Mapping[MemberId, str | None]
    """To notice that a member has moved to another device. They are never sent."""


class Snapshot(Struct, frozen=True):
    """One version of a room."""

    version: int
    common: State
    """What everyone is told: all but `view`, `you`, the clock and the version."""
    views: Mapping[Audience, View | None]
    """A seat that has none sees the public's."""
    company: Company
    turn_ends: float | None
    next_tick: float | None
    rules: AnyRules

    def view(self, audience: Audience) -> View | None:
        return self.views.get(audience, self.views[None])

    def seen_by(self, audience: Audience) -> State:
        return {**self.common, "view": self.view(audience)}

    def state_for(self, member_id: MemberId, now: float) -> State:
        you = self.company.members[member_id]
        personal = {"version": self.version, "you": you, "clock": self.clock(now)}
        return self.seen_by(you.seat) | personal

    def clock(self, now: float) -> dict[str, int] | None:
        if self.turn_ends is None:
            return None
        return {"remainingMs": max(0, round((self.turn_ends - now) * 1000))}


def take(room: Room, company: Company | None = None) -> Snapshot:
    """`company` is an earlier snapshot's, if it is still the same."""
    match, company = room.match, company or company_of(room)
    common = {
        "room": room.code,
        "game": room.setup.rules.id,
        "gameId": room.game_id,
        "phase": room.phase,
        "mode": room.mode,
        "options": room.setup.listed,
        "map": room.setup.map and {"id": room.setup.map.id, "name": room.setup.map.name},
        **company.public,
        **(_progress(match) if match else _no_progress(room)),
        "departed": sorted(match.departed) if match else [],
        "rematch": room.rematch,
        "chat": room.chat,
        "locked": room.pin_digest is not None,
        "watchable": room.watchable,
        "tournament": room.tournament,
    }
    return Snapshot(
        version=room.version,
        common=common,
        views=_views(room),
        company=company,
        turn_ends=_countdown(room),
        next_tick=match.next_tick if match else None,
        rules=room.setup.rules,
    )


def company_of(room: Room) -> Company:
    return Company(
        public={
            **_who_is_here(room),
            "ready": room.is_ready,
            "joysticks": [_named(one) for one in room.joysticks],
            "scoreboard": totals.scoreboard(room),
            "paused": room.regime.paused,
            "chatOff": room.regime.chat_off,
        },
        members={member.id: _you(room, member) for member in room.members.values()},
        automated={} if room.regime.paused else room.automated,
        token_digests={member.id: member.token_digest for member in room.members.values()},
    )


def same_company(before: Room, after: Room) -> bool:
    """Cheap when nobody has come or gone, as between two ticks."""
    if _places(after) != _places(before):
        return False
    if after.regime is not before.regime or (after.match is None) != (before.match is None):
        return False
    if after.members is not before.members or after.setup is not before.setup:
        return False
    if after.presence is before.presence or _attendances(after) == _attendances(before):
        return True
    return _who_is_here(after) == _who_is_here(before)


def same_outside(old: Snapshot, new: Snapshot) -> bool:
    """If so, the listing, the bots and the joysticks are as they were."""
    return new.company is old.company and _door(new.common) == _door(old.common)


def listing(room: Room) -> Listing:
    locked = room.pin_digest is not None
    owner = room.members.get(room.owner or "")
    return Listing(
        room=room.code,
        game=room.setup.rules.id,
        phase=room.phase,
        free_seats=len(room.open_seats),
        absent_seats=sum(room.is_absent(holder) for holder in room.seats if holder),
        joysticks=sum(player.kind == "joystick" for player in room.players),
        spectators=len(room.watching),
        locked=locked,
        watchable=room.watchable,
        owner_name=owner.name if owner and not locked else None,
        tournament=room.tournament,
    )


def _countdown(room: Room) -> float | None:
    if room.running_match:
        return room.running_match.turn_ends
    return None if room.tournament else room.break_ends


def _attendances(room: Room) -> list[Attendance]:
    return [presence.attendance for presence in room.presence.values()]


def _who_is_here(room: Room) -> State:
    """The part of the state that presence can change."""
    watching, coming = room.watching, rotation.next_seats(room)
    return {
        "seats": [_seat(room, room.members[holder]) if holder else None for holder in room.seats],
        "owner": room.owner if room.owner in room.members else None,
        "ownerAway": not room.has_owner,
        "spectators": len(watching),
        "watching": [_named(member) for member in watching],
        "queue": [{**_named(room.members[m]), "online": room.is_online(m)} for m in room.queue],
        "nextUp": coming and [_named(room.members[m]) if m else None for m in coming],
    }


def _named(member: Member) -> State:
    return {"id": member.id, "name": member.name}


def _views(room: Room) -> Mapping[Audience, View | None]:
    if room.match is None:
        return {None: None}
    controls = room.setup.rules.joystick
    if controls is None:
        return room.match.views
    seated = {player.id for player in room.players if player.kind == "joystick"}
    dials = [room.dials.get(holder, 0) if holder in seated else None for holder in room.seats]
    return {audience: controls.show(view, dials) for audience, view in room.match.views.items()}


def _seat(room: Room, member: Member) -> State:
    is_bot = member.kind == "bot"
    return {
        "id": member.id,
        "name": member.name,
        "bot": is_bot,
        "level": room.automated[member.id] if is_bot else None,
        "joystick": member.kind == "joystick",
        "remote": member.link if member.kind == "remote" else None,
        "autoplay": None if is_bot else member.autoplay,
        "online": room.is_online(member.id),
        "absent": room.is_absent(member.id),
        "totals": totals.show(member, room.setup.rules),
    }


def _you(room: Room, member: Member) -> You:
    seat, is_owner = room.seat_of(member.id), room.owner == member.id
    return You(member.id, member.name, room.role_of(member), seat, is_owner, member.muted)


def _progress(match: Match) -> State:
    return {
        "ply": match.ply,
        "turn": match.standing.turn,
        "toMove": match.standing.to_move,
        "result": match.standing.result and msgspec.to_builtins(match.standing.result),
        "recent": match.recent,
        "lineup": match.lineup,
    }


def _no_progress(room: Room) -> State:
    recent = (None,) * len(room.seats)
    return {"ply": 0, "turn": None, "toMove": (), "result": None, "recent": recent, "lineup": ()}
