"""A match from its first state to its result: the only module that plays by a game's rules."""

from collections.abc import Mapping
from random import Random
from typing import Any, TypeVar

from msgspec import to_builtins
from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.room import clock, totals
from actors.room.messages import Move
from actors.room.model import Audience, Contender, Entry, Match, MemberId, Room, Setup, draw_id
from actors.rules import Departure, Played, Result, Seat, Standing, View
from actors.shapes import conform

T = TypeVar("T")

_STRIKES_TO_LOSE = 3
MOST_PLACINGS = 100
"""Each is stored, and placing again has no end of its own."""


def begin(room: Room, now: float, rng: Random, match_id: str | None = None) -> Room:
    setup = room.setup
    taken = tuple(seat for seat, holder in enumerate(room.seats) if holder is not None)
    state = setup.opening(taken, rng)
    for seat, holder in enumerate(room.seats):
        if holder and setup.rules.remote and room.members[holder].kind == "remote":
            state = setup.rules.remote.seat(state, seat)
    match = Match(
        id=match_id or draw_id(rng),
        state=state,
        lasting_state=to_builtins(state),
        standing=setup.rules.standing(state),
        views=views(setup, state),
        lineup=tuple(_contender(room, seat) for seat in range(len(room.seats))),
        recent=(None,) * len(room.seats),
        strikes=(0,) * len(room.seats),
    )
    return replace(room, game_id=match.id, match=clock.restart(match, setup, now), rematch=())


def views(setup: Setup, state: object) -> dict[Audience, View]:
    """Built with each new state, so that a view that raises refuses the move that led to it."""
    seats = () if setup.rules.same_for_all else range(setup.seating.most)
    return {audience: setup.rules.view(state, audience) for audience in (None, *seats)}


def move(room: Room, seat: Seat, command: Move, now: float, rng: Random) -> Room | Refusal:
    match, rules = _running(room), room.setup.rules
    if room.regime.paused:
        return Refusal(Code.WRONG_PHASE, "paused")
    if command.ply is not None and command.ply != match.ply:
        return Refusal(Code.STALE_MOVE)
    checked = conform(command.move, rules.move_type)
    if isinstance(checked, Refusal):
        return checked
    if seat not in match.standing.to_move:
        return Refusal(Code.NOT_YOUR_TURN)
    if match.standing.preparing and match.ply >= MOST_PLACINGS and match.recent[seat]:
        return Refusal(Code.ILLEGAL_MOVE, "placed_enough")
    played = rules.move(match.state, seat, checked, rng)
    return played if isinstance(played, Refusal) else _note_move(room, seat, checked, played, now)


def report(room: Room, seat: Seat, word: Mapping[str, Any], now: float) -> Room | Refusal:
    remote = room.setup.rules.remote
    assert remote is not None  # or its program would have no seat
    played = remote.report(_running(room).state, seat, word)
    return played if isinstance(played, Refusal) else _note_move(room, seat, word, played, now)


def _note_move(room: Room, seat: Seat, move: object, played: Played[Any], now: float) -> Room:
    match = _running(room)
    if not played.fleeting:
        match = replace(
            match,
            ply=match.ply + 1,
            recent=put(match.recent, seat, played.events[0] if played.events else None),
            strikes=put(match.strikes, seat, 0),
        )
    return _advance(room, match, played, Entry("move", seat, played.events, move), now)


def resign(room: Room, seat: Seat, now: float) -> Room | Refusal:
    if seat in _running(room).departed:
        return Refusal(Code.WRONG_PHASE, "match_over")
    return depart(room, seat, "resigned", now)


def depart(room: Room, seat: Seat, why: Departure, now: float) -> Room:
    match = _running(room)
    if seat in match.departed:
        return room
    played = room.setup.rules.depart(match.state, seat, why)
    match = replace(match, departed=match.departed | {seat})
    if (who := match.lineup[seat]) and room.setup.rules.standing(played.state).result is None:
        match = replace(match, lineup=put(match.lineup, seat, replace(who, out=True)))
    return _advance(room, match, played, Entry(why, seat, played.events), now)


def arrive(room: Room, seat: Seat, now: float, rng: Random) -> Room:
    match = _running(hand_over(room, seat))
    played = room.setup.rules.arrive(match.state, seat, rng)
    match = replace(match, departed=match.departed - {seat})
    return _advance(room, match, played, Entry("arrived", seat, played.events), now)


def supplant(room: Room, seat: Seat, now: float, rng: Random) -> Room:
    """The seat's new holder starts afresh. It is one entry, as a change stores no more."""
    match = _running(room)
    emptied = room.setup.rules.depart(match.state, seat, "left").state
    return arrive(replace(room, match=replace(match, state=emptied)), seat, now, rng)


def hand_over(room: Room, seat: Seat) -> Room:
    """Let the seat's new holder play on from where the last one stopped."""
    match = _running(room)
    # With an earlier place as well, they would be counted twice.
    others = tuple(None if one and one.id == room.seats[seat] else one for one in match.lineup)
    lineup = put(others, seat, _contender(room, seat))
    match = replace(match, lineup=lineup, strikes=put(match.strikes, seat, 0))
    return replace(room, match=match)


def run_out(room: Room, now: float, rng: Random) -> Room:
    """The turn clock has reached zero."""
    match = _running(room)
    seat = match.standing.turn
    if seat is not None:
        match = replace(match, strikes=put(match.strikes, seat, match.strikes[seat] + 1))
        if match.strikes[seat] == _STRIKES_TO_LOSE:
            return depart(replace(room, match=match), seat, "timeout", now)
    played = room.setup.rules.timeout(match.state, rng)
    if seat is not None and played.events:
        match = replace(match, recent=put(match.recent, seat, {**played.events[0], "late": True}))
    is_last = seat is not None and match.strikes[seat] == _STRIKES_TO_LOSE - 1
    late = {"type": "turn_timed_out", "seat": seat, "lastWarning": is_last}
    played = replace(played, events=(late, *played.events))
    match = clock.restart(replace(match, ply=match.ply + 1), room.setup, now)
    return _advance(room, match, played, Entry("late", seat, played.events), now)


def out_of_time(match: Match) -> list[MemberId]:
    """Those who dropped out by letting their turns run out."""
    places = zip(match.lineup, match.strikes, strict=True)
    return [one.id for one, strikes in places if one and strikes == _STRIKES_TO_LOSE]


def tick(room: Room, now: float, rng: Random) -> Room:
    match = clock.schedule_tick(_running(room), room.setup, now)
    played = room.setup.rules.tick(match.state, rng)
    return _advance(room, match, played, Entry("tick", None, played.events), now)


def call_time(room: Room) -> Room:
    """The one result that does not come from the rules, whose state stays as it was."""
    drawn = Standing(result=Result(None, "timeout"))
    match = clock.stop(replace(_running(room), standing=drawn))
    return totals.count(replace(room, match=match), match)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _advance(room: Room, match: Match, played: Played[Any], entry: Entry, now: float) -> Room:
    standing = room.setup.rules.standing(played.state)
    match = replace(
        match,
        state=played.state,
        standing=standing,
        views=views(room.setup, played.state),
        latest=entry,
    )
    if not played.fleeting or entry.kind not in ("move", "tick") or standing.result is not None:
        match = replace(match, lasting_state=to_builtins(played.state), entries=match.entries + 1)
    room = replace(room, match=clock.follow(_running(room), match, room.setup, now))
    return room if match.standing.result is None else totals.count(room, match)


def _contender(room: Room, seat: Seat) -> Contender | None:
    holder = room.seats[seat]
    if holder is None:
        return None
    member = room.members[holder]
    return Contender(member.id, member.name, member.kind == "bot", member.kind == "remote")


def _running(room: Room) -> Match:
    match = room.running_match
    assert match is not None
    return match
