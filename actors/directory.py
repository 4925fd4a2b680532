"""A caller's way to the session manager."""

from actors import room_codes, session_manager, tokens
from actors.mailbox import Mailbox, ask
from actors.refusal import Code, Refusal, RefusedError
from actors.room.snapshot import Listing
from actors.room_link import RoomLink
from actors.session_manager import FindRoom, ListRooms, OpenRoom


class Directory:
    """Every method raises `RefusedError` when refused, and none waits without a deadline."""

    def __init__(self) -> None:
        self.inbox = Mailbox[session_manager.Message](session_manager.INBOX_SIZE)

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

    async def listings(self) -> list[Listing]:
        return await ask(self.inbox, ListRooms())
