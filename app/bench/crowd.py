"""Many rooms that play to a timetable."""

import gc
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import count, takewhile

import trio
from msgspec import Struct, field

from app.bench.room import CLIENTS, FAILURES, Room, open_room
from app.bench.server import Server
from app.client import Client
from app.problem import ProblemError

SLOWEST_PACE = 0.1  # a playing room answers pings only when it moves

_OPENING_AT_ONCE = 4
_PING_ROUND = 5.0
_HEAD_START = 0.2  # for every room's task to be waiting before the first move is due
_CATCHING_UP = 1.0
_PATIENCE = 60.0


class Tally(Struct):
    """What came of a spell of play. Times are in seconds."""

    seconds: float = 0.0
    """As long as was asked for, or until the last move had arrived."""
    waits: list[float] = field(default_factory=list)
    """From when a move was due until all had it; for one never sent, until the end."""
    trips: list[float] = field(default_factory=list)
    """From when a move was sent until all had it."""
    lags: list[float] = field(default_factory=list)
    """How late the generator sent a move, when the server was not what held it up."""
    matches: int = 0
    updates: int = 0
    bytes_read: int = 0
    errors: Counter[str] = field(default_factory=Counter)


class Crowd:
    """A room that fails is counted among the errors once, and plays no more."""

    def __init__(self, server: Server, client: Client, nursery: trio.Nursery) -> None:
        self._server, self._client, self._nursery = server, client, nursery
        self.rooms: list[Room] = []
        self._resting: set[Room] = set()

    async def warm_up(self) -> None:
        """Play a match in a room apart, so that what a server pays only once is paid.

        That room stays open and idle, or the next would move into its memory and seem free.
        """
        await self.grow(1)
        room = self.rooms.pop()
        self._resting.remove(room)
        with _explained(), trio.fail_after(_PATIENCE):
            await room.play_out()
            await room.rematch()
        self._resting.add(room)

    async def grow(self, rooms: int, opened: Callable[[], object] = lambda: None) -> None:
        async def open_some(shared: Iterator[int]) -> None:
            for _ in shared:
                await self._nursery.start(self._hold_room)
                opened()

        to_open = iter(range(rooms))
        async with trio.open_nursery() as openers:
            for _ in range(_OPENING_AT_ONCE):
                openers.start_soon(open_some, to_open)

    async def play(self, seconds: float, pace: float) -> Tally:
        """Each room makes `pace` moves a second, and the rooms are spread evenly in time."""
        gc.freeze()  # a collection that walked all the clients would be charged to the server
        tally, start = Tally(seconds), trio.current_time() + _HEAD_START
        async with trio.open_nursery() as nursery:
            for place, room in enumerate(self.rooms):
                dues = count(start + place / len(self.rooms) / pace, 1 / pace)
                nursery.start_soon(self._play_room, room, dues, start, start + seconds, tally)
            await trio.sleep_until(start + seconds)
        return tally

    async def _hold_room(self, task_status: trio.TaskStatus[None]) -> None:
        with _explained(), trio.fail_after(_PATIENCE) as opening:
            async with open_room(self._server, self._client) as room:
                opening.deadline = float("inf")
                self.rooms.append(room)
                self._resting.add(room)
                task_status.started()
                while True:
                    await trio.sleep(_PING_ROUND)
                    if room in self._resting:
                        room.answer_pings()

    async def _play_room(
        self, room: Room, dues: Iterable[float], start: float, end: float, tally: Tally
    ) -> None:
        self._resting.remove(room)
        version, bytes_read = room.version, room.bytes_read
        try:
            with trio.fail_at(end + _PATIENCE):
                for due in takewhile(lambda due: due < end, dues):
                    if (now := trio.current_time()) > end + _CATCHING_UP:
                        tally.waits.append(now - due)
                    else:
                        await _move(room, due, tally)
                        tally.seconds = max(tally.seconds, trio.current_time() - start)
        except (*FAILURES, trio.TooSlowError) as error:
            tally.errors[_cause(error)] += 1
            self.rooms.remove(room)
        else:
            self._resting.add(room)
        tally.updates += (room.version - version) * CLIENTS
        tally.bytes_read += room.bytes_read - bytes_read


async def _move(room: Room, due: float, tally: Tally) -> None:
    ready = max(due, trio.current_time())
    await trio.sleep_until(due)
    sent = trio.current_time()
    await room.shoot()
    arrived = trio.current_time()
    tally.waits.append(arrived - due)
    tally.trips.append(arrived - sent)
    tally.lags.append(sent - ready)
    if room.is_over:
        tally.matches += 1
        await room.rematch()


@asynccontextmanager
async def gather(server: Server) -> AsyncIterator[Crowd]:
    """Raises `ProblemError` if a room cannot be opened, or is cut off while it rests."""
    async with Client(server.url) as client, trio.open_nursery() as nursery:
        yield Crowd(server, client, nursery)
        nursery.cancel_scope.cancel()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (*FAILURES, trio.TooSlowError) as error:
        raise ProblemError(f"A room could not be kept open: {_cause(error)}.") from None


def _cause(error: Exception) -> str:
    if isinstance(error, trio.TooSlowError):
        return "the server did not answer"
    return str(error).rstrip(".") or type(error).__name__
