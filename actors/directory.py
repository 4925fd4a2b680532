"""A caller's way to the session manager, and to the matches and maps that the journal keeps."""

from collections.abc import Callable
from typing import TypeVar

from actors import journal, room_codes, session_manager, tokens
from actors.mailbox import Mailbox, ask
from actors.refusal import Code, Refusal, RefusedError
from actors.room.model import MemberId
from actors.room.records import FinishedMatch, Summary
from actors.room.snapshot import Listing
from actors.room_link import RoomLink
from actors.session_manager import FindKey, FindRoom, KeyHolder, ListRooms, OpenRoom

T = TypeVar("T")


class Directory:
    """Every method raises `RefusedError` when refused, and none waits without a deadline."""

    def __init__(self) -> None:
        self.inbox = Mailbox[session_manager.Message](session_manager.INBOX_SIZE)
        self.journal = Mailbox[journal.Message](journal.INBOX_SIZE)

    async def open(self, request: OpenRoom) -> RoomLink:
        return await ask(self.inbox, request)

    async def find(self, typed_code: str) -> RoomLink:
        return await ask(self.inbox, FindRoom(room_codes.read(typed_code)))

    async def room_of(self, token: str) -> RoomLink:
        try:
            return await ask(self.inbox, FindRoom(tokens.room_of(token)))
        except RefusedError as error:
            if error.refusal.code is Code.NO_SUCH_ROOM:
                raise RefusedError(Refusal(Code.UNAUTHORIZED)) from None
            raise

    async def holders_of(self, key: str) -> list[KeyHolder]:
        return await ask(self.inbox, FindKey(tokens.digest(key)))

    async def listings(self) -> list[Listing]:
        return await ask(self.inbox, ListRooms())

    async def history(self, member: MemberId) -> list[Summary]:
        return await ask(self.journal, journal.FindHistory(member))

    async def finished_match(self, match_id: str) -> FinishedMatch | None:
        return await ask(self.journal, journal.FindMatch(match_id))

    async def with_maps(
        self, work: Callable[[journal.MapTable], T], *, changing: bool = False
    ) -> T:
        """`work` is one transaction, and may run in the journal's thread."""
        return await ask(self.journal, journal.UseMaps(work, changing))
