"""What a tournament's actors ask of the journal."""

from collections.abc import Callable
from typing import TypeVar

from actors import journal
from actors.mailbox import Mailbox, ask
from actors.tournament.records import TournamentTable

T = TypeVar("T")

_DEADLINE = 15.0  # an SD card can stall for seconds


async def read(inbox: Mailbox[journal.Message], work: Callable[[TournamentTable], T]) -> T:
    """Asks until it is done."""
    return await journal.insist(inbox, lambda: _transaction(work, changing=False))


async def write(inbox: Mailbox[journal.Message], work: Callable[[TournamentTable], None]) -> None:
    """Raises `RefusedError`. Only after `NO_ANSWER` may it have been stored all the same."""
    await ask(inbox, _transaction(work, changing=True), _DEADLINE)


def _transaction(work: Callable[[TournamentTable], T], *, changing: bool) -> journal.Transact[T]:
    return journal.transaction(lambda store: store.tournaments, work, changing=changing)
