"""A term's way to the table of holders and the rooms it has taken, through the journal."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from actors import journal
from actors.journal import Store, StoreError, Transact
from actors.mailbox import GONE, Mailbox, ask
from actors.refusal import Code, Refusal, RefusedError
from actors.room.records import StoredRoom
from app.cluster.wire import NodeId
from app.store.fence import FencedStore
from app.store.fence_holders import Holders

log = logging.getLogger(__name__)

T = TypeVar("T")


class Registry:
    """Its methods raise `RefusedError`."""

    def __init__(
        self, inbox: Mailbox[journal.Message], store: FencedStore, end_term: Callable[[str], None]
    ) -> None:
        self._inbox = inbox
        self._store = store
        self._end_term = end_term
        self._is_failing = False

    async def begin(self, me: NodeId, on_doubt: Callable[[str], object]) -> None:
        """In its turn, so that the writes left over from the last term are made in that name."""
        begin = partial(self._store.write_as, me, on_doubt)
        await journal.insist(self._inbox, lambda: Transact(lambda _: begin(), changing=False))

    async def read(self, work: Callable[[Holders], T]) -> T:
        return await ask(self._inbox, Transact(partial(self._attempt, work, GONE), changing=False))

    async def load(self, codes: Sequence[str]) -> dict[str, StoredRoom | None]:
        """Asks until it is answered. See `FencedStore.load_many`."""
        job = partial(self._attempt, lambda _: self._store.load_many(codes), GONE)
        return await journal.insist(self._inbox, lambda: Transact(job, changing=False))

    async def change(self, work: Callable[[Holders], T]) -> T:
        """It has no deadline: a node must know what it holds, or else hold nothing."""
        request = Transact(partial(self._attempt, work, journal.NOT_STORED), changing=True)
        await self._inbox.send(request)
        answer = await request.reply.wait()
        if not isinstance(answer, Refusal):
            return answer
        if answer.code is Code.NO_ANSWER:
            self._end_term("it cannot tell which rooms it holds")
        raise RefusedError(answer)

    def _attempt(self, work: Callable[[Holders], T], refusal: Refusal, _: Store) -> T:
        """The journal would log each failure, and these are tried again and again."""
        try:
            done = work(self._store.holders)
        except StoreError as error:
            if not self._is_failing:
                log.warning("%s Until then, no room is opened or taken over.", error)
            self._is_failing = True
            raise RefusedError(refusal) from None
        self._is_failing = False
        return done
