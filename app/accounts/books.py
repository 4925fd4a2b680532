"""The way to the accounts' tables: one transaction at a time, through the journal."""

from collections.abc import Callable
from time import time
from typing import TypeVar

import trio

from actors import journal
from actors.mailbox import ANSWER_DEADLINE, Mailbox, ask
from actors.refusal import Code, Refusal, RefusedError
from app.store.account_tables import AccountTables
from app.store.database import Database

T = TypeVar("T")


class Books:
    """`work` may run in the journal's thread. If it raises `RefusedError`, nothing is changed."""

    def __init__(self, inbox: Mailbox[journal.Message], database: Database) -> None:
        self._inbox = inbox
        self._database = database
        self._turn = trio.Lock()  # one at a time, so that the journal's moves get in between

    async def read(self, work: Callable[[AccountTables], T]) -> T:
        return await self._transact(work, changing=False)

    async def change(self, work: Callable[[AccountTables], T]) -> T:
        return await self._transact(work, changing=True)

    async def _transact(self, work: Callable[[AccountTables], T], *, changing: bool) -> T:
        def job(_: journal.Store) -> T:
            with self._database.transaction(reads_then_writes=changing, snapshot=not changing):
                return work(AccountTables(self._database, time()))

        with trio.move_on_after(ANSWER_DEADLINE) as waiting:
            await self._turn.acquire()
        if waiting.cancelled_caught:
            raise RefusedError(Refusal(Code.SERVER_BUSY))
        try:
            return await ask(self._inbox, journal.Transact(job, changing))
        finally:
            self._turn.release()
