"""`step`: one message turns a room into the next, or is refused and changes nothing."""

from random import Random
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.room import (
    clock,
    decrees,
    events,
    joysticks,
    membership,
    orders,
    pause,
    presence,
    rotation,
    snapshot,
    timers,
    transfers,
)
from actors.room.messages import (
    Alarm,
    Claim,
    Decree,
    DiskRefused,
    HangUp,
    Join,
    Leave,
    Message,
    Move,
    OfferTransfer,
    Order,
    Release,
    Rematch,
    Request,
    Signal,
    StopClocks,
    Visit,
)
from actors.room.model import Match, Member, MemberId, Room
from actors.rules import Event

_TO_STRANGERS: dict[type, Refusal] = {Claim: transfers.WRONG_CODE, Signal: joysticks.UNKNOWN}


class Change(Struct, frozen=True, kw_only=True):
    room: Room
    version: int
    """The version to answer with: for a repeated command, that of its first time."""
    sender: MemberId | None = None
    events: tuple[Event, ...] = ()
    match: Match | None = None
    """The match as the message left it, even if the room then emptied and dropped it."""


def step(room: Room, message: Message, now: float, rng: Random) -> Change | Refusal:
    sender = _sender(room, message, now)
    if isinstance(message, Order) and sender is not None:
        receipt = orders.receipt_for(room, sender, message.command)
        if receipt is not None:
            return Change(room=room, version=receipt.version, sender=sender.id, match=room.match)
    if isinstance(message, Join) and sender is None and message.booked is None:
        sender = membership.newcomer(room, message, rng)

    acted = _act(room, sender, message, now, rng)
    if isinstance(acted, Refusal):
        return acted
    settled = pause.settle(rotation.settle(membership.settle(acted, now, rng), now, rng), now)
    if _needs_a_version(message, room, settled):
        settled = replace(settled, version=room.version + 1)
    return Change(
        room=settled,
        version=settled.version,
        sender=sender.id if sender else None,
        events=(
            *_vote(room, acted, sender, message),
            *events.between(room, acted),
            *events.between(acted, settled),
        ),
        match=acted.match,
    )


def _sender(room: Room, message: Message, now: float) -> Member | None:
    match message:
        case Order():
            return room.members.get(message.member_id)
        case Visit() | Leave() | OfferTransfer():
            return membership.holder_of(room, message.token_digest)
        case Join(booked=str(booked)):
            return room.members.get(booked)
        case Join():
            return membership.joined_by(room, message.request_id)
        case Claim():
            earlier = membership.joined_by(room, message.request_id)
            return earlier or transfers.claimant(room, message, now)
        case Signal() | Release():
            return joysticks.holder_of(room, message.key_digest)
    return None


def _act(
    room: Room, sender: Member | None, message: Message, now: float, rng: Random
) -> Room | Refusal:
    match message:
        case Alarm():
            return timers.ring(room, now, rng)
        case StopClocks():
            running = room.running_match
            return replace(room, match=clock.stop(running)) if running else room
        case DiskRefused():
            return timers.make_allowance(room, now)
        case HangUp():
            return presence.hang_up(room, message, now)
    if isinstance(message, Decree):
        return decrees.obey(room, message, now, rng)
    if sender is None:
        return _TO_STRANGERS.get(type(message), Refusal(Code.UNAUTHORIZED))
    if isinstance(message, Signal):
        return joysticks.hear(room, sender, message, now, rng)
    return _serve(room, sender, message, now, rng)


def _serve(room: Room, sender: Member, message: Request, now: float, rng: Random) -> Room | Refusal:
    match message:
        case Order(by_bot=True) if sender.id not in room.automated:
            return Refusal(Code.STALE_MOVE)  # the player has taken the seat back meanwhile
        case Order(by_bot=True):
            return orders.obey(room, sender, message.command, now, rng)
        case Order():
            return orders.obey(
                presence.hear(room, sender.id, now), sender, message.command, now, rng
            )
        case Visit():
            visited = presence.visit(room, sender, message.connection, now)
            return room if isinstance(visited, Refusal) and message.to_command else visited
        case Claim() | Join(booked=str()):
            return transfers.complete(room, sender, message.request_id, now)
        case Join() if sender.id in room.members:
            return presence.visit(room, sender, None, now)
        case Join():
            return membership.admit(room, sender, message, now, rng)
        case Leave() | Release():
            return membership.remove(room, sender.id, now)
        case OfferTransfer():
            return transfers.offer(room, sender, message.code_digest, now)
        case _:
            assert_never(message)


def _vote(room: Room, acted: Room, sender: Member | None, message: Message) -> tuple[Event, ...]:
    """The one event that the rooms before and after do not tell: who asked for what."""
    match message:
        case Order(command=Rematch(accept=accept)):
            pass
        case Signal(lobby=False) if room.match and (
            acted.rematch != room.rematch or acted.game_id != room.game_id
        ):
            accept = True
        case _:
            return ()
    assert sender is not None
    return ({"type": "rematch_status", "seat": room.seat_of(sender.id), "accept": accept},)


def _needs_a_version(message: Message, before: Room, after: Room) -> bool:
    if isinstance(message, Order):
        return not (message.unanswered and _only_holds_controls(message, before, after))
    return (
        after.members is not before.members
        or after.match is not before.match
        or after.rematch != before.rematch
        or (after.dials is not before.dials and after.match is not None)
        or not snapshot.same_company(before, after)
    )


def _only_holds_controls(order: Order, before: Room, after: Room) -> bool:
    old, new = before.match, after.match
    if not isinstance(order.command, Move) or old is None or new is None or new.latest is None:
        return False
    return (
        new.next_tick is not None
        and not new.latest.events
        and (new.entries, new.standing, new.views) == (old.entries, old.standing, old.views)
        and after.receipts is before.receipts
        and snapshot.same_company(before, after)
    )
