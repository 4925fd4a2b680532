"""The desktop program's member of a room: it holds the seat, sees the room and gives orders."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import trio

from actors.directory import Directory
from actors.engine import Accepted
from actors.feed import Feed
from actors.refusal import Code, Refusal, RefusedError
from actors.room.messages import Command, Join, Link, Report, Resign, Sit
from actors.room.model import Phase
from actors.room.snapshot import Snapshot, State
from actors.room_link import RoomLink
from actors.rules import Seat
from actors.session_manager import OpenRoom
from app.desktop.changes import Changes

GAME, NAME = "planes", "Desktop"
ROOM_REQUEST = "The desktop program's room"
"""The same at every start, to find the same room. The web layer never makes this one."""

_CHECK_EVERY = 10.0
_RETRY_PAUSE = 1.0
_RUNNING = (Phase.PREPARING, Phase.IN_PROGRESS)
_PASSING = (Code.SERVER_BUSY, Code.NO_ANSWER)
_OVERTAKEN = (Code.STALE_GAME, Code.WRONG_PHASE, Code.FORBIDDEN_ROLE, Code.NO_PLAYER_SLOT)


class Delegate:
    def __init__(self, room: RoomLink, joined: Accepted) -> None:
        self.changes = Changes()
        self._room = room
        self._id = joined.member_id
        self._seen = joined.snapshot

    @property
    def room_code(self) -> str:
        return self._room.code

    @property
    def seat(self) -> Seat | None:
        return self._seen.company.members[self._id].seat

    @property
    def state(self) -> State:
        """The room as the opponent sees it, since it is their planes that answer a bomb."""
        return self._state_in(self._seen)

    @property
    def match_id(self) -> str | None:
        """Of the match that it is playing now."""
        is_playing = self.seat is not None and self.state["phase"] in _RUNNING
        return self.state["gameId"] if is_playing else None

    async def show(self, status: str) -> None:
        await self._order(partial(Link, status, game_id=""))

    async def report(self, match_id: str, word: dict[str, Any]) -> State | None:
        """The state that follows, or `None` if that match was over already."""
        return await self._order(partial(Report, word, game_id=match_id))

    async def resign(self, match_id: str) -> None:
        await self._order(partial(Resign, game_id=match_id))

    async def follow(self) -> None:
        with Feed(self._room.engine) as feed:
            while True:
                self._see(await feed.next())
                if self._may_sit():
                    await self._order(partial(Sit, game_id=self.state["gameId"]))

    def _may_sit(self) -> bool:
        state = self.state
        is_free = None in state["seats"] and state["phase"] not in _RUNNING
        return self.seat is None and state["game"] == GAME and is_free

    async def _order(self, command: Callable[..., Command]) -> State | None:
        """Waits out a full disk: the peer will not say it twice."""
        order = command(command_id=secrets.token_hex(8))
        while True:
            try:
                seen = (await self._room.order(self._id, order)).snapshot
            except RefusedError as error:
                if error.refusal.code in _OVERTAKEN:
                    return None
                if error.refusal.code not in _PASSING:
                    raise
                await trio.sleep(_RETRY_PAUSE)
            else:
                self._see(seen)
                return self._state_in(seen)

    def _see(self, seen: Snapshot) -> None:
        if seen.version < self._seen.version:
            return
        if self._id not in seen.company.members:
            raise RefusedError(Refusal(Code.UNAUTHORIZED))
        self._seen = seen
        self.changes.note()

    def _state_in(self, seen: Snapshot) -> State:
        seat = seen.company.members[self._id].seat
        return seen.seen_by(None if seat is None else 1 - seat)


@asynccontextmanager
async def in_its_room(directory: Directory) -> AsyncIterator[Delegate]:
    """Raises `RefusedError`, maybe in a group, if it cannot get in or the room is restarted."""
    room = await directory.open(OpenRoom(GAME, ROOM_REQUEST))
    token, joined = await room.join(Join(NAME, secrets.token_hex(16), remote=True))
    async with room.connection() as connection, trio.open_nursery() as nursery:
        await room.visit(token, connection)
        delegate = Delegate(room, joined)
        nursery.start_soon(delegate.follow)
        nursery.start_soon(_keep_checking, partial(room.visit, token, connection))
        yield delegate
        nursery.cancel_scope.cancel()


async def _keep_checking(visit: Callable[[], Awaitable[object]]) -> None:
    """A feed says nothing when its room has gone out of service."""
    while True:
        await trio.sleep(_CHECK_EVERY)
        try:
            await visit()
        except RefusedError as error:
            if error.refusal.code is not Code.NO_ANSWER:
                raise
