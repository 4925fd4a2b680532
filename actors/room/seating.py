"""Seats: taking one, giving one up, and seating bots."""

from random import Random

from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.room import play
from actors.room.messages import Autoplay, Vacate
from actors.room.model import Member, MemberId, Mode, Room, draw_id
from actors.rules import Seat
from actors.shapes import bad_field

BOT_NAME = "ESP32"


def has_a_place(room: Room) -> bool:
    return bool(room.open_seats or _yielding_bots(room))


def sit(room: Room, member_id: MemberId, now: float, rng: Random) -> Room | Refusal:
    if not has_a_place(room) or not _can_play(room, member_id):
        return Refusal(Code.NO_PLAYER_SLOT)
    if not room.open_seats:
        seat = _yielding_bots(room)[-1]
        return with_true_mode(play.supplant(_assign(room, seat, member_id), seat, now, rng))
    seat = min(room.open_seats, key=lambda seat: _reluctance(room, member_id, seat))
    room = _assign(room, seat, member_id)
    return play.arrive(room, seat, now, rng) if room.running_match else room


def stand(room: Room, seat: Seat, now: float) -> Room | Refusal:
    # A full gallery still lets a player swap with a spectator, but the crowd cannot grow this way.
    if len(room.watching) >= room.house.max_spectators + len(room.seats):
        return Refusal(Code.SERVER_BUSY, "spectators_full")
    return free(room, seat, now)


def free(room: Room, seat: Seat, now: float) -> Room:
    """Empty a seat. In a running match its holder loses."""
    if room.running_match:
        room = play.depart(room, seat, "left", now)
    return _assign(room, seat, None)


def vacate(room: Room, command: Vacate, now: float, rng: Random) -> Room | Refusal:
    seat = command.seat
    if refusal := _no_such_seat(room, seat) or _no_such_level(room, command.level):
        return refusal
    if command.bot:
        room = _seat_bot(room, seat, rng, command.level)
        if (match := room.running_match) and seat not in match.departed:
            room = play.hand_over(room, seat)
    else:
        room = free(room, seat, now)
    return with_true_mode(room)


def move_to(room: Room, member_id: MemberId, seat: Seat) -> Room | Refusal:
    """Between matches. The seat's holder gets the mover's place: another seat, or none."""
    if refusal := _no_such_seat(room, seat):
        return refusal
    seats = tuple(room.seats[seat] if holder == member_id else holder for holder in room.seats)
    return with_true_mode(_with_seats(room, play.put(seats, seat, member_id)))


def give(room: Room, seat: Seat, member_id: MemberId) -> Room:
    """Between matches, to someone without a seat."""
    return with_true_mode(_assign(room, seat, member_id))


def set_mode(room: Room, mode: Mode, rng: Random) -> Room:
    for seat, holder in enumerate(room.seats):
        if mode == "bot" and holder is None:
            room = _seat_bot(room, seat, rng)
        elif mode == "pvp" and _is_bot(room, holder):
            room = _assign(room, seat, None)
    return replace(room, mode=mode)


def set_autoplay(room: Room, member: Member, command: Autoplay) -> Room | Refusal:
    if refusal := _no_such_level(room, command.level):
        return refusal
    level = command.level or room.setup.bot_level
    member = replace(member, autoplay=level if command.on else None)
    return replace(room, members={**room.members, member.id: member})


def level_bots(room: Room) -> Room:
    """Put every bot back at the room's level."""
    bots = {one.id: replace(one, autoplay=None) for one in room.players if one.kind == "bot"}
    return replace(room, members={**room.members, **bots})


def refit(room: Room) -> Room:
    """Suit the seats to a new setup. Bots are the first to go; whoever is left over watches.

    Where there is a queue, the last winner stays, and those left over are first in it.
    """
    count = room.setup.seating.most
    able = [player.id for player in room.players if _can_play(room, player.id)]
    if count == len(room.seats) and len(able) == len(room.players):
        return room
    holders = sorted(able, key=lambda holder: _is_bot(room, holder))
    if room.queue:
        if room.last_winner in holders[count:] and not _is_bot(room, room.last_winner):
            holders.insert(count - 1, holders.pop(holders.index(room.last_winner)))
        left_over = (one for one in holders[count:] if room.members[one].kind == "person")
        room = replace(room, queue=(*left_over, *room.queue))
    kept: list[MemberId | None] = [*holders[:count]]
    return _with_seats(room, (*kept, *[None] * (count - len(kept))))


def _yielding_bots(room: Room) -> list[Seat]:
    """Where one may drop in, a bot makes way, unless its going would end the match."""
    match, seating = room.running_match, room.setup.seating
    if match is None or not seating.drop_in:
        return []
    playing = [seat for seat in range(len(room.seats)) if seat not in match.departed]
    bots = [seat for seat in playing if _is_bot(room, room.seats[seat])]
    return bots if len(playing) > seating.fewest else []


def _reluctance(room: Room, member_id: MemberId, seat: Seat) -> int:
    """A lineup has one name a seat, so taking a leaver's wipes them from the match's record."""
    leaver = room.running_match.lineup[seat] if room.running_match else None
    if leaver is None:
        return 1
    return 0 if leaver.id == member_id else 2


def _can_play(room: Room, member_id: MemberId) -> bool:
    rules = room.setup.rules
    needs = {"joystick": rules.joystick, "remote": rules.remote}
    return needs.get(room.members[member_id].kind, rules) is not None


def _no_such_seat(room: Room, seat: Seat) -> Refusal | None:
    last = len(room.seats) - 1
    return bad_field("too_high", "seat", limit=last) if seat > last else None


def _no_such_level(room: Room, level: str | None) -> Refusal | None:
    levels = room.setup.rules.bots
    if level is None or level in levels:
        return None
    return bad_field("not_one_of", "level", choices=", ".join(levels))


def with_true_mode(room: Room) -> Room:
    has_bots = any(player.kind == "bot" for player in room.players)
    return replace(room, mode="bot" if has_bots else "pvp")


def _seat_bot(room: Room, seat: Seat, rng: Random, level: str | None = None) -> Room:
    bot = Member(draw_id(rng), BOT_NAME, "bot", room.version, autoplay=level)
    return _assign(replace(room, members={**room.members, bot.id: bot}), seat, bot.id)


def _assign(room: Room, seat: Seat, holder: MemberId | None) -> Room:
    return _with_seats(room, play.put(room.seats, seat, holder))


def _with_seats(room: Room, seats: tuple[MemberId | None, ...]) -> Room:
    """A bot exists only in its seat, and a rematch was agreed only among the old company."""
    members = {
        member.id: member if member.id in seats else replace(member, autoplay=None)
        for member in room.members.values()
        if member.kind != "bot" or member.id in seats
    }
    queue = tuple(waiting for waiting in room.queue if waiting not in seats)
    return replace(room, seats=seats, members=members, queue=queue, rematch=())


def _is_bot(room: Room, holder: MemberId | None) -> bool:
    return holder is not None and room.members[holder].kind == "bot"
