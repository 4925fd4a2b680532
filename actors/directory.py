"""A caller's way to the rooms and the tournaments, and to what the journal keeps besides."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import trio

from actors import administration, journal, room_codes, session_manager, tokens
from actors.mailbox import Mailbox, ask
from actors.refusal import Code, Refusal, RefusedError
from actors.room.messages import Govern
from actors.room.model import MemberId, Regime
from actors.room.records import FinishedMatch, Summary
from actors.room.snapshot import Listing
from actors.room_actors import FindRegime
from actors.room_link import RoomLink
from actors.session_manager import FindKey, FindRoom, KeyHolder, ListLinks, ListRooms, OpenRoom
from actors.tournament import organiser
from actors.tournament.link import TournamentLink
from actors.tournament.picture import Picture

T = TypeVar("T")


class Directory:
    """Every method raises `RefusedError` when refused, and none waits without a deadline."""

    def __init__(self) -> None:
        self.inbox = Mailbox[session_manager.Message](session_manager.INBOX_SIZE)
        self.journal = Mailbox[journal.Message](journal.INBOX_SIZE)
        self.organiser = Mailbox[organiser.Message](organiser.INBOX_SIZE)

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

    async def links(self) -> list[RoomLink]:
        return await ask(self.inbox, ListLinks())

    async def regime(self) -> Regime:
        return await ask(self.inbox, FindRegime())

    async def govern(self, changes: Mapping[str, bool]) -> Regime:
        """Stored first, and then handed on, even if the caller has hung up meanwhile."""
        amend = partial(administration.amend, changes=changes)
        with trio.CancelScope(shield=True):
            regime = await self.with_admin(amend, changing=True)
            await self.inbox.send(Govern(regime))
            await self.organiser.send(Govern(regime))
        return regime

    async def open_tournament(self, request: organiser.OpenTournament) -> TournamentLink:
        return await ask(self.organiser, request)

    async def tournament(self, typed_code: str) -> TournamentLink:
        return await ask(self.organiser, organiser.FindTournament(room_codes.read(typed_code)))

    async def tournaments(self) -> list[Picture]:
        """Newest first."""
        return await ask(self.organiser, organiser.ListTournaments())

    async def history(self, member: MemberId) -> list[Summary]:
        return await ask(self.journal, journal.FindHistory(member))

    async def finished_match(self, match_id: str) -> FinishedMatch | None:
        return await ask(self.journal, journal.FindMatch(match_id))

    async def with_maps(
        self, work: Callable[[journal.MapTable], T], *, changing: bool = False
    ) -> T:
        """`work` is one transaction, and may run in the journal's thread."""
        request = journal.transaction(lambda store: store.maps, work, changing=changing)
        return await ask(self.journal, request)

    async def with_admin(
        self, work: Callable[[journal.AdminTable], T], *, changing: bool = False
    ) -> T:
        return await ask(self.journal, administration.transaction(work, changing=changing))
