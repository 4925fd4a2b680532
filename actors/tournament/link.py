"""A caller's way into one tournament: its inbox, and the conversations that can be had with it."""

from contextlib import suppress
from itertools import count
from typing import TypeAlias, TypeVar

from msgspec import Struct

from actors import tokens
from actors.mailbox import GONE, Mailbox, Request, ask
from actors.refusal import Code, Refusal, RefusedError
from actors.tournament.messages import Asked, Enter, HangUp, Visit
from actors.tournament.model import EntrantId
from actors.tournament.picture import Picture
from actors.tournament.step import NOT_AN_ENTRANT

T = TypeVar("T")

INBOX_SIZE = 512  # a change sends every entrant's poll round at once: a hang-up, and a new visit

_UNAVAILABLE = Refusal(Code.SERVER_BUSY, "tournament_unavailable")
_connections = count()


class Accepted(Struct, frozen=True):
    entrant_id: EntrantId | None
    picture: Picture


class Submit(Request[Accepted], frozen=True):
    message: Asked


class Wait(Request[Picture], frozen=True):
    """For the first version that is not this one."""

    connection: int
    version: int


class Delete(Request[None], frozen=True):
    pass


Message: TypeAlias = Submit | Wait | HangUp | Delete


class TournamentLink:
    """Every method raises `RefusedError` when refused, and none waits without a deadline."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.inbox = Mailbox[Message](INBOX_SIZE)

    async def submit(self, message: Asked) -> Accepted:
        return await self._ask(Submit(message))

    async def enter(self, request: Enter) -> tuple[str, Accepted]:
        """Returns the new entrant's token too."""
        entered = await self.submit(request)
        assert entered.entrant_id is not None
        return tokens.derive(self.code, entered.entrant_id, request.request_id), entered

    async def poll(self, token: str | None, version: int | None, seconds: float) -> Accepted:
        """The tournament at once, or if it is still at `version`, after a change or `seconds`."""
        digest = tokens.digest(token) if token else None
        if version is None or not seconds:
            return await self.submit(Visit(digest))
        connection = next(_connections)
        try:
            visit = await self.submit(Visit(digest, connection, seconds))
            seen = visit.picture
            if seen.version == version:
                with suppress(RefusedError):
                    seen = await ask(self.inbox, Wait(connection, version), seconds)
        finally:
            self.inbox.offer(HangUp(connection))  # if this is lost, the visit's `seconds` end it
        if visit.entrant_id and visit.entrant_id not in seen.content.yours:
            raise RefusedError(NOT_AN_ENTRANT)
        return Accepted(visit.entrant_id, seen)

    async def delete(self) -> None:
        await self._ask(Delete())

    async def _ask(self, request: Request[T]) -> T:
        try:
            return await ask(self.inbox, request)
        except RefusedError as error:
            raise RefusedError(_UNAVAILABLE if error.refusal is GONE else error.refusal) from None
