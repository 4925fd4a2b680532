"""Moving a member to another device by a one-time code. Codes are not stored."""

from msgspec.structs import replace

from actors import tokens
from actors.refusal import Code, Refusal
from actors.room import presence
from actors.room.messages import Claim
from actors.room.model import Member, Room, Transfer
from actors.room.permissions import NOT_IN_A_TOURNAMENT

LIFETIME = 300.0
WRONG_CODE = Refusal(Code.WRONG_PIN, "wrong_transfer_code")


def offer(room: Room, member: Member, code_digest: str, now: float) -> Room | Refusal:
    """A member has one code at a time."""
    if room.tournament and member.id in room.seats:
        return NOT_IN_A_TOURNAMENT  # the new device cannot poll as the entrant, so they forfeit
    others = (t for t in room.transfers if t.member_id != member.id and t.expires > now)
    return replace(room, transfers=(*others, Transfer(member.id, code_digest, now + LIFETIME)))


def claimant(room: Room, claim: Claim, now: float) -> Member | None:
    for transfer in room.transfers:
        if transfer.code_digest == claim.code_digest and now < transfer.expires:
            return room.members.get(transfer.member_id)
    return None


def complete(room: Room, member: Member, request_id: str, now: float) -> Room | Refusal:
    """The old token is void, and its connections no longer count."""
    digest = tokens.digest(tokens.derive(room.code, member.id, request_id))
    if digest != member.token_digest:  # or else this is a repeat, whose answer was lost
        member = replace(member, token_digest=digest)
        alone = replace(room.presence[member.id], connections=frozenset())
        room = replace(
            room,
            members={**room.members, member.id: member},
            presence={**room.presence, member.id: alone},
            transfers=tuple(t for t in room.transfers if t.member_id != member.id),
        )
    return presence.visit(room, member, None, now)
