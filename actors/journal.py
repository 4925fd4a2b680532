"""The journal: one per server, and the only one to touch the store.

Owns      the store's connection.
Receives  `Save`, `Erase` and `Load` from the engines and the session manager;
          `FindHistory`, `FindMatch` and `Transact` from the web layer and the tournaments.
Sends     answers only. Whatever arrived during one commit goes into the next, together.
Fails     by answering `NO_ANSWER` to what it had in hand, and refusing all until it is back.

Requests take effect in the order they arrived, so a `Load` sees every earlier `Save`.
"""

import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

import trio

from actors.mailbox import Mailbox, Request, ask
from actors.refusal import Code, Refusal, RefusedError
from actors.room.model import MemberId, Regime
from actors.room.records import FinishedMatch, MapEntry, MapRecord, StoredRoom, Summary, Write
from actors.tournament.records import TournamentTable

log = logging.getLogger(__name__)

T = TypeVar("T")
Table_co = TypeVar("Table_co", covariant=True)

INBOX_SIZE = 1024  # a room has one write under way at a time, and this many make a good batch
DEADLINE = 15.0  # an SD card can stall for seconds
_RETRY_PAUSE = 1.0

NOT_STORED = Refusal(Code.SERVER_BUSY, "not_stored")


class StoreError(Exception):
    """The store could not do it, and has changed nothing."""


class MapTable(Protocol):
    """The stored maps, within one transaction."""

    def entries(self, game: str) -> list[MapEntry]:
        """Newest first."""

    def get(self, map_id: str) -> MapRecord | None: ...

    def put(self, record: MapRecord) -> None:
        """As the newest, in place of any with its id."""

    def rename(self, map_id: str, name: str) -> None: ...

    def drop(self, map_id: str) -> None: ...


KeyKind: TypeAlias = Literal["ticket", "token"]


class AdminTable(Protocol):
    """The regime, and the digests of the administrators' keys, within one transaction."""

    def regime(self) -> Regime: ...

    def set_regime(self, regime: Regime) -> None: ...

    def keys(self, kind: KeyKind) -> list[str]:
        """Newest first."""

    def add_key(self, kind: KeyKind, digest: str) -> None: ...

    def drop_keys(self, digests: Sequence[str]) -> None: ...


class Store(Protocol):
    """A database. Its methods raise `StoreError`, and are never called at the same time."""

    blocks: bool
    """Whether it waits for a disk or a network, and so must be called from a thread."""

    def commit(self, writes: Sequence[Write], erased: Sequence[str]) -> Refusal | None:
        """Store all of it durably, or none. There is at most one write for each room.

        Returns `NO_ANSWER` if it cannot tell which.
        """

    def load(self, code: str | None) -> list[StoredRoom]:
        """That room if it is there, or all of them."""

    def history(self, member: MemberId) -> list[Summary]:
        """The latest finished matches that they played in, newest first."""

    def finished_match(self, match_id: str) -> FinishedMatch | None: ...

    def maps(self, *, changing: bool) -> AbstractContextManager[MapTable]:
        """A transaction. Another program may change the maps between two of them."""

    def admin(self, *, changing: bool) -> AbstractContextManager[AdminTable]:
        """A transaction. Another program may change the keys between two of them."""

    def tournaments(self, *, changing: bool) -> AbstractContextManager[TournamentTable]:
        """A transaction."""


class Save(Request[None], frozen=True):
    write: Write


class Erase(Request[None], frozen=True):
    """Forget an empty room. Its finished matches stay."""

    code: str


class Load(Request[list[StoredRoom]], frozen=True):
    code: str | None = None


class FindHistory(Request[list[Summary]], frozen=True):
    member: MemberId


class FindMatch(Request[FinishedMatch | None], frozen=True):
    match_id: str


class Transact(Request[T], frozen=True):
    """`job` makes one transaction. It may raise `RefusedError`, which is then the answer."""

    job: Callable[[Store], T]
    changing: bool


Message: TypeAlias = Save | Erase | Load | FindHistory | FindMatch | Transact[Any]
_CHANGES = (Save, Erase)


class _Opener(Protocol[Table_co]):
    def __call__(self, *, changing: bool) -> AbstractContextManager[Table_co]: ...


def transaction(
    pick: Callable[[Store], _Opener[Table_co]], work: Callable[[Table_co], T], *, changing: bool
) -> Transact[T]:
    """`work` on the table that `pick` names, such as `lambda store: store.maps`."""

    def job(store: Store) -> T:
        with pick(store)(changing=changing) as table:
            return work(table)

    return Transact(job, changing)


async def save(inbox: Mailbox[Message], write: Write) -> None:
    """Raises `RefusedError`. Only after `NO_ANSWER` may the write have been stored all the same."""
    await ask(inbox, Save(write), DEADLINE)


async def insist(inbox: Mailbox[Message], request: Callable[[], Request[T]]) -> T:
    """Ask until it is done, for a caller who has nothing else to do without it."""
    while True:
        try:
            return await ask(inbox, request(), DEADLINE)
        except RefusedError:
            await trio.sleep(_RETRY_PAUSE)


class Journal:
    def __init__(self, inbox: Mailbox[Message], store: Store) -> None:
        self._inbox = inbox
        self._store = store
        self._failing = False

    async def run(self) -> None:
        while True:
            batch = [await self._inbox.receive(), *self._inbox.take_waiting()]
            try:
                await self._commit([m for m in batch if isinstance(m, _CHANGES)])
                # An engine has one reply channel for all its writes, and must not hear twice.
                batch = [m for m in batch if not isinstance(m, _CHANGES)]
                for request in batch:
                    await self._answer(request)
            except Exception:
                for request in batch:
                    request.reply.give(Refusal(Code.NO_ANSWER))
                raise

    async def refuse_all(self) -> None:
        while True:
            (await self._inbox.receive()).reply.give(NOT_STORED)

    async def _commit(self, requests: Sequence[Save | Erase]) -> None:
        if not requests:
            return
        writes = [request.write for request in requests if isinstance(request, Save)]
        erased = [request.code for request in requests if isinstance(request, Erase)]
        outcome = await self._attempt(partial(self._store.commit, writes, erased))
        if self._failing and outcome is None:
            self._failing = False
            log.warning("The database takes writes again.")
        for request in requests:
            request.reply.give(outcome)

    async def _answer(self, request: Message) -> None:
        store = self._store
        match request:
            case Load(code):
                request.reply.give(await self._attempt(partial(store.load, code)))
            case FindHistory(member):
                request.reply.give(await self._look_up(partial(store.history, member)))
            case FindMatch(match_id):
                request.reply.give(await self._look_up(partial(store.finished_match, match_id)))
            case Transact():
                request.reply.give(await self._transact(request))

    async def _attempt(self, work: Callable[[], T]) -> T | Refusal:
        try:
            return await self._call(work)
        except StoreError as error:
            if not self._failing:
                log.warning("%s Until then, moves are refused.", error)
            self._failing = True
            return NOT_STORED

    async def _look_up(self, work: Callable[[], T]) -> T | Refusal:
        """An old match that cannot be read says nothing of today's moves."""
        try:
            return await self._call(work)
        except StoreError as error:
            log.warning("A finished match cannot be read. %s", error)
            return Refusal(Code.SERVER_BUSY)

    async def _transact(self, request: Transact[T]) -> T | Refusal:
        try:
            return await self._call(partial(request.job, self._store))
        except RefusedError as error:
            return error.refusal
        except StoreError as error:
            log.warning("The database is out of reach. %s", error)
            return NOT_STORED if request.changing else Refusal(Code.SERVER_BUSY)

    async def _call(self, work: Callable[[], T]) -> T:
        return await trio.to_thread.run_sync(work) if self._store.blocks else work()
