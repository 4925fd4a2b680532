"""Brings a stored room back to life."""

import msgspec
from msgspec.structs import replace

from actors.refusal import Refusal, RefusedError
from actors.room import clock, play, rotation, setup, snapshot
from actors.room.model import (
    Attendance,
    House,
    Match,
    Member,
    Presence,
    Remark,
    Room,
    Setup,
    Totals,
)
from actors.room.records import MemberRecord, Progress, StoredRoom
from actors.rules import Standing


class UnreadableError(Exception):
    """A stored room does not fit this release's games, or is damaged."""


def restore(house: House, stored: StoredRoom, now: float) -> Room:
    """Everyone starts offline, and whoever is to move gets a whole turn.

    Nothing here reads the wall clock, which a Raspberry Pi may not have.
    """
    try:
        room = rotation.time_the_break(_room(house, stored, now), now)
        snapshot.company_of(room)
    except Exception as error:
        record = stored.room
        raise UnreadableError(f"Room {record.code} ({record.game}) cannot be read.") from error
    return room


def _room(house: House, stored: StoredRoom, now: float) -> Room:
    record = stored.room
    chosen = setup.choose(house, record.game, record.options, record.map)
    if isinstance(chosen, Refusal):
        raise RefusedError(chosen)
    members = sorted(stored.members, key=lambda member: member.joined)
    room = Room(
        house=house,
        code=record.code,
        setup=chosen,
        game_id=record.game_id,
        seats=record.seats,
        version=record.next_version,
        mode=record.mode,
        pin_digest=record.pin_digest,
        watchable=record.watchable,
        request_digest=record.request_digest,
        members={member.id: _member(member) for member in members},
        receipts={member.id: member.receipts for member in members if member.receipts},
        presence={m.id: _presence(m, now) for m in members if m.kind not in ("bot", "joystick")},
        owner=record.owner,
        rematch=record.rematch,
        chat=tuple(Remark(r.id, r.sender, r.name, r.text) for r in stored.remarks),
        queue=record.queue,
        tournament=record.tournament,
        empty_since=None if members else now,
    )
    if record.progress is None:
        return room
    match = _match(record.game_id, record.progress, chosen)
    return replace(room, match=clock.restart(match, chosen, now))


def _member(record: MemberRecord) -> Member:
    return Member(
        id=record.id,
        name=record.name,
        kind=record.kind,
        joined=record.joined,
        token_digest=record.token_digest,
        totals=Totals(record.played, record.wins, record.losses, record.tallies),
        hours_away=record.hours_away,
        autoplay=record.autoplay,
        muted=record.muted,
    )


def _presence(record: MemberRecord, now: float) -> Presence:
    return Presence(Attendance.ABSENT if record.hours_away else Attendance.OFFLINE, now)


def _match(match_id: str, progress: Progress, chosen: Setup) -> Match:
    state = msgspec.convert(progress.state, chosen.rules.state_type, str_keys=True)
    standing = chosen.rules.standing(state)
    if progress.result and not standing.result:
        standing = Standing(result=progress.result)
    return Match(
        id=match_id,
        state=state,
        lasting_state=msgspec.to_builtins(state),
        standing=standing,
        views=play.views(chosen, state),
        lineup=progress.lineup,
        recent=progress.recent,
        strikes=progress.strikes,
        departed=frozenset(progress.departed),
        ply=progress.ply,
        entries=progress.entries,
    )
