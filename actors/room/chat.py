"""What people say in a room."""

from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.room.model import Member, Remark, Room

# Old remarks go in a batch, since dropping one changes every index and so the whole patch.
MOST_KEPT = 60
FEWEST_KEPT = 40


def say(room: Room, member: Member, text: str) -> Room | Refusal:
    if room.regime.chat_off or member.muted:
        return Refusal(Code.FORBIDDEN_ROLE, "chat_off" if room.regime.chat_off else "muted")
    if not text.strip():
        return Refusal(Code.BAD_REQUEST, "chat_empty")
    chat = (*room.chat, Remark(room.version + 1, member.id, member.name, text))
    return replace(room, chat=chat if len(chat) <= MOST_KEPT else chat[-FEWEST_KEPT:])
