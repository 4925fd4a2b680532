"""A caller's way into one room: its inboxes, and the conversations that can be had with them."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count

import trio

from actors import engine, poll_fallback, tokens
from actors.broadcaster import Socket, Subscribe
from actors.engine import Accepted, Inspect, Post, Submit
from actors.mailbox import Mailbox, ask
from actors.refusal import Code, Refusal, RefusedError
from actors.room.messages import (
    Claim,
    Command,
    Decree,
    HangUp,
    Join,
    Leave,
    Move,
    OfferTransfer,
    Order,
    Release,
    Signal,
    Visit,
)
from actors.room.model import MemberId
from actors.room.overview import Overview
from actors.room.snapshot import Snapshot

_connections = count()


class RoomLink:
    """Every method raises `RefusedError` when refused, and none waits without a deadline."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.engine = Mailbox[engine.Message](engine.INBOX_SIZE)
        self.polls = Mailbox[poll_fallback.Message](poll_fallback.INBOX_SIZE)

    async def join(self, request: Join) -> tuple[str, Accepted]:
        """Returns the new member's token too."""
        joined = await ask(self.engine, Submit(request))
        return tokens.derive(self.code, joined.member_id, request.request_id), joined

    async def visit(self, token: str, connection: int | None = None) -> Accepted:
        return await ask(self.engine, Submit(Visit(tokens.digest(token), connection)))

    async def identify(self, token: str) -> Accepted:
        """The visit that comes before an `order` without a connection."""
        return await ask(self.engine, Submit(Visit(tokens.digest(token), to_command=True)))

    async def leave(self, token: str) -> Accepted:
        return await ask(self.engine, Submit(Leave(tokens.digest(token))))

    async def offer_transfer(self, token: str, code: str) -> None:
        await ask(self.engine, Submit(OfferTransfer(tokens.digest(token), tokens.digest(code))))

    async def claim(self, code: str, request_id: str) -> tuple[str, Accepted]:
        """Returns the member's new token too."""
        claimed = await ask(self.engine, Submit(Claim(tokens.digest(code), request_id)))
        return tokens.derive(self.code, claimed.member_id, request_id), claimed

    async def order(self, member_id: MemberId, command: Command) -> Accepted:
        return await ask(self.engine, Submit(Order(member_id, command)))

    async def post(
        self, member_id: MemberId, move: Move, refused: Callable[[Refusal], object]
    ) -> None:
        """Like `order`, but it waits only for room in the inbox, which is always being emptied."""
        await self.engine.send(Post(Order(member_id, move, unanswered=True), refused=refused))

    async def decree(self, decree: Decree) -> Accepted:
        return await ask(self.engine, Submit(decree))

    async def inspect(self) -> Overview | None:
        return await ask(self.engine, Inspect())

    async def signal(self, signal: Signal) -> Accepted:
        return await ask(self.engine, Submit(signal))

    async def release(self, key: str) -> None:
        """A key that has gone already is as good as released."""
        try:
            await ask(self.engine, Submit(Release(tokens.digest(key))))
        except RefusedError as error:
            if error.refusal.code is not Code.UNAUTHORIZED:
                raise

    async def subscribe(self, connection: int, member_id: MemberId, socket: Socket) -> None:
        await ask(self.engine, Subscribe(connection, member_id, socket))

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[int]:
        """A number to `visit` and `subscribe` with. Leaving the block undoes both."""
        connection = next(_connections)
        try:
            yield connection
        finally:
            await self._hang_up(HangUp(connection))

    async def poll(self, token: str, version: int | None, seconds: float) -> Accepted:
        """The room at once, or if it is still at `version`, after a change or `seconds`."""
        if not seconds:
            return await self.visit(token)
        connection, answered = next(_connections), False
        try:
            visit = await self.visit(token, connection)
            seen = visit.snapshot
            if seen.version == version:
                seen = await self._wait(connection, seen.version, seconds) or seen
            answered = True
        finally:
            await self._hang_up(HangUp(connection, expected_back=answered))
        if seen.company.token_digests.get(visit.member_id) != tokens.digest(token):
            raise RefusedError(Refusal(Code.UNAUTHORIZED))
        return Accepted(visit.member_id, seen.version, seen)

    def close(self) -> None:
        self.engine.close()
        self.polls.close()

    async def _wait(self, connection: int, version: int, seconds: float) -> Snapshot | None:
        try:
            return await ask(self.polls, poll_fallback.Wait(connection, version), seconds)
        except RefusedError:
            return None
        finally:
            with trio.CancelScope(shield=True):
                await self.polls.send(poll_fallback.StopWaiting(connection))

    async def _hang_up(self, message: HangUp) -> None:
        # Were this lost, the member would stay online for ever. The wait is bounded: a room's
        # inbox is always being emptied, or else is closed.
        with trio.CancelScope(shield=True):
            await self.engine.send(message)
