"""The node: one per process, and the top of a cluster's supervision tree.

Owns      the present term.
Receives  all that is sent to the session manager and the organiser.
Sends     it on to the term's reception. Between terms it refuses.
Fails     by beginning another term. While Redis is away it tries for ever, and logs one line.
"""

import logging
from collections.abc import Callable
from random import Random

import trio

from actors import session_manager
from actors.activity import Onlooker
from actors.directory import Directory
from actors.engine import Keys
from actors.journal import Journal, Store
from actors.mailbox import Mailbox, turn_away
from actors.room.messages import Govern
from actors.room.model import House, Regime
from actors.room.snapshot import Listing
from actors.room_actors import FindRegime, Stopped, Surroundings
from actors.supervision import supervise
from actors.thinking import Think
from actors.tournament import organiser
from actors.tournament.director import Bulletin
from app.cluster.address import Address
from app.cluster.relay.tournament_proxy import UNAVAILABLE, Question
from app.cluster.term import Charter, Term
from app.problem import ProblemError
from app.store.fence import FencedStore

log = logging.getLogger(__name__)

_RETRY_PAUSE = 0.2


class _OwnPart(Directory):
    def __init__(self, whole: Directory, serving: Callable[[], Term | None]) -> None:
        self.inbox, self.journal, self.organiser = whole.inbox, whole.journal, whole.organiser
        self._serving = serving

    async def listings(self) -> list[Listing]:
        term = self._serving()
        return term.keeper.listings() if term else []


class Node:
    def __init__(
        self, address: Address, lease_seconds: float, store: FencedStore, cluster_id: str
    ) -> None:
        self._address = address
        self._lease_seconds = lease_seconds
        self._store = store
        self._prefix = f"wardroom:{cluster_id}"
        self._first_regime = store.holders.regime()
        self._term: Term | None = None
        self._has_joined = trio.Event()
        self._is_out = False

    async def is_ready(self) -> bool:
        return self._serving() is not None

    def own_part(self, directory: Directory) -> Directory:
        """For the metrics, which add up over the nodes."""
        return _OwnPart(directory, self._serving)

    async def run(
        self,
        directory: Directory,
        house: House,
        store: Store,
        rng: Random,
        onlooker: Onlooker | None,
        think: Think,
        *,
        task_status: trio.TaskStatus[None] = trio.TASK_STATUS_IGNORED,
    ) -> None:
        """In place of `run_actors`. Raises `ProblemError` if the first term cannot begin."""
        around = Surroundings(house, directory.inbox, directory.journal, rng, onlooker, think)
        charter = Charter(
            self._address, self._prefix, self._lease_seconds, self._store, directory, around
        )
        journal = Journal(directory.journal, store)
        async with trio.open_nursery() as nursery:
            nursery.start_soon(supervise, "The journal", journal.run, journal.refuse_all)
            nursery.start_soon(supervise, "The node", lambda: self._serve_terms(charter))
            for inbox in (directory.inbox, directory.organiser):
                nursery.start_soon(self._receive, inbox)
            await self._has_joined.wait()
            if self._term and self._is_out:
                raise ProblemError(f"This node cannot join the cluster: {self._term.ending}.")
            task_status.started()

    @property
    def _regime(self) -> Regime:
        return self._term.keeper.regime if self._term else self._first_regime

    def _serving(self) -> Term | None:
        return self._term if self._term and self._term.is_serving else None

    async def _serve_terms(self, charter: Charter) -> None:
        while True:
            try:
                async with trio.open_nursery() as nursery:
                    term = self._term = Term(charter, self._regime, nursery)
                    await term.run(self._note_begun)
                self._note_ended(term)
            finally:
                has_resigned = not term.lease.living or await term.resign()
            await trio.sleep(_RETRY_PAUSE)
            while not has_resigned:  # or the next term would wait for this one's lease to run out
                await trio.sleep(_RETRY_PAUSE)
                has_resigned = await term.resign()

    def _note_begun(self) -> None:
        if self._is_out:
            log.warning("This node is in the cluster again.")
        self._is_out = False
        self._has_joined.set()

    def _note_ended(self, term: Term) -> None:
        if self._has_joined.is_set() and not self._is_out:
            log.warning("This node has dropped its rooms: %s.", term.ending)
        self._is_out = True
        self._has_joined.set()

    async def _receive(
        self, inbox: Mailbox[session_manager.Message] | Mailbox[organiser.Message]
    ) -> None:
        while True:
            message, term = await inbox.receive(), self._serving()
            assert not isinstance(message, Listing | Keys | Stopped | Bulletin)  # to the keeper
            if isinstance(message, FindRegime):
                message.reply.give(self._regime)
            elif isinstance(message, Govern):
                if term:  # otherwise each adopter finds it in the store
                    term.govern(message.regime)
            elif term:
                term.reception.handle(message)
            elif isinstance(message, Question):
                message.reply.give(UNAVAILABLE)
            else:
                turn_away(message)
