"""What each change to a room must write."""

from msgspec import to_builtins
from msgspec.structs import astuple

from actors import patch
from actors.room.model import Match, MemberId, Room
from actors.room.records import (
    Ending,
    MatchRecord,
    MemberRecord,
    MoveRecord,
    Progress,
    RemarkRecord,
    RoomRecord,
    Write,
)

VERSIONS_RESERVED = 1000
"""Each write reserves this many versions for changes that are not stored: 50 s of ticks."""


def must_be_stored(before: Room, after: Room) -> bool:
    if _lasting_parts(before) != _lasting_parts(after):
        return True
    # A fleeting move is not stored, so neither is the receipt for it.
    return after.match is before.match and after.receipts != before.receipts


def first_write(room: Room) -> Write:
    return Write(
        room=_room(room),
        members=tuple(_member(room, m) for m in room.members),
        begun=_match(room, room.match) if room.match else None,
    )


def write(before: Room, after: Room, played: Match | None) -> Write:
    """`played` is the match as the change left it, even if `after` no longer has it."""
    running = before.running_match
    continued = played if running and played and played.id == running.id else None
    is_new = played is not None and (before.match is None or played.id != before.match.id)
    ending = _ending(played) if played and (continued or is_new) else None
    is_dropped = running is not None and after.game_id != running.id and ending is None
    return Write(
        room=_room(after),
        members=tuple(_member(after, m) for m in _changed(before, after)),
        gone=_gone(before, after),
        begun=_match(after, played) if played and is_new else None,
        move=_move(running, continued) if running and continued else None,
        ending=ending,
        abandoned=before.game_id if is_dropped else None,
        remark=_new_remark(before, after),
        oldest_remark=_oldest_remark(before, after),
        renamed=_renamed(before, after),
    )


def _lasting_parts(room: Room) -> tuple[object, ...]:
    company = (room.members, room.seats, room.owner, room.mode, room.rematch, room.queue)
    door = (room.pin_digest, room.watchable)
    return (room.game_id, room.match and room.match.entries, room.setup, room.chat, *company, *door)


def _new_remark(before: Room, after: Room) -> RemarkRecord | None:
    if after.last_said <= before.last_said:
        return None
    return RemarkRecord(after.code, *astuple(after.chat[-1]))


def _oldest_remark(before: Room, after: Room) -> int | None:
    if len(after.chat) >= len(before.chat):
        return None
    return after.chat[0].id if after.chat else after.version


def _renamed(before: Room, after: Room) -> dict[MemberId, str]:
    if after.chat is before.chat:
        return {}
    stayed = (one for one in after.members.values() if one.id in before.members)
    return {one.id: one.name for one in stayed if one.name != before.members[one.id].name}


def _changed(before: Room, after: Room) -> list[MemberId]:
    if after.members is before.members:
        kept = before.receipts
        return [m for m, receipts in after.receipts.items() if receipts is not kept.get(m)]
    return [
        m
        for m, member in after.members.items()
        if (member, after.receipts.get(m)) != (before.members.get(m), before.receipts.get(m))
    ]


def _gone(before: Room, after: Room) -> tuple[MemberId, ...]:
    if after.members is before.members:
        return ()
    return tuple(m for m in before.members if m not in after.members)


def _room(room: Room) -> RoomRecord:
    return RoomRecord(
        code=room.code,
        game=room.setup.rules.id,
        game_id=room.game_id,
        options=room.setup.listed,
        mode=room.mode,
        seats=room.seats,
        owner=room.owner,
        rematch=room.rematch,
        pin_digest=room.pin_digest,
        watchable=room.watchable,
        request_digest=room.request_digest,
        progress=_progress(room.match) if room.match else None,
        next_version=room.version + VERSIONS_RESERVED,
        map=room.setup.map,
        queue=room.queue,
        tournament=room.tournament,
    )


def _progress(match: Match) -> Progress:
    return Progress(
        state=match.lasting_state,
        lineup=match.lineup,
        recent=match.recent,
        strikes=match.strikes,
        departed=tuple(sorted(match.departed)),
        ply=match.ply,
        entries=match.entries,
        result=match.standing.result,
    )


def _member(room: Room, member_id: MemberId) -> MemberRecord:
    member = room.members[member_id]
    return MemberRecord(
        id=member.id,
        room=room.code,
        joined=member.joined,
        name=member.name,
        kind=member.kind,
        token_digest=member.token_digest,
        played=member.totals.played,
        wins=member.totals.wins,
        losses=member.totals.losses,
        tallies=member.totals.tallies,
        hours_away=member.hours_away,
        autoplay=member.autoplay,
        receipts=room.receipts.get(member_id, ()),
        muted=member.muted,
    )


def _match(room: Room, match: Match) -> MatchRecord:
    game, opening = room.setup.rules.id, to_builtins(match.state)
    return MatchRecord(match.id, room.code, game, room.setup.listed, match.lineup, opening)


def _move(before: Match, after: Match) -> MoveRecord | None:
    entry = after.latest
    if entry is None or after.entries == before.entries:
        return None
    change = patch.diff_at("/state", before.lasting_state, after.lasting_state)
    move = to_builtins(entry.move)
    return MoveRecord(after.id, after.entries, entry.kind, entry.seat, move, change)


def _ending(match: Match) -> Ending | None:
    result = match.standing.result
    return Ending(match.id, match.lineup, result) if result else None
