"""The organiser: one per server, and the way to every tournament.

Owns      the list of tournaments, the latest picture of each, and its copy of the regime.
Receives  requests to open, find and list tournaments; `Govern`; bulletins from the directors.
Sends     answers, and each new regime to every director. It never waits for one, or for a write.
Fails     together with its tournaments; all are rebuilt from the store, and rooms never notice.
"""

import logging
from contextlib import suppress
from typing import TypeAlias, assert_never

import trio
from msgspec import Struct

from actors import administration, journal, room_codes, tokens
from actors.mailbox import Mailbox, Reply, Request
from actors.refusal import Code, Refusal, RefusedError
from actors.room.messages import Govern
from actors.room.model import Regime
from actors.tournament import filing, founding, picture, records, service
from actors.tournament.director import Bulletin, Surroundings
from actors.tournament.link import TournamentLink
from actors.tournament.model import Phase, Terms, Tournament
from actors.tournament.picture import Picture

log = logging.getLogger(__name__)

INBOX_SIZE = 512  # it never waits, so this only has to absorb everyone's polls coming round
MOST_LIVE = 10
MOST_KEPT = 50
"""Finished ones. One more pushes out the oldest."""
CODE_LENGTH = 6  # longer than a room's, so that neither is taken for the other
_RETRY_PAUSE = 1.0

NO_SUCH_TOURNAMENT = Refusal(Code.NOT_FOUND, "no_such_tournament")


class OpenTournament(Request[TournamentLink], frozen=True):
    terms: Terms
    request_id: str


class FindTournament(Request[TournamentLink], frozen=True):
    code: str


class ListTournaments(Request[list[Picture]], frozen=True):
    """Newest first."""


Message: TypeAlias = OpenTournament | FindTournament | ListTournaments | Govern | Bulletin


class _Entry(Struct):
    link: TournamentLink
    number: int
    request_digest: str
    picture: Picture | None = None
    """`None` while it is not yet stored."""

    @property
    def is_finished(self) -> bool:
        return self.picture is not None and self.picture.content.brief.phase is Phase.FINISHED


class Organiser:
    def __init__(self, inbox: Mailbox[Message], around: Surroundings) -> None:
        self._inbox = inbox
        self._around = around
        self._regime = Regime()
        self._entries: dict[str, _Entry] = {}
        """Oldest first."""
        self._set_aside: set[str] = set()

    async def run(self) -> None:
        async with trio.open_nursery() as self._nursery:
            await self._restore_all()
            try:
                while True:
                    self._handle(await self._inbox.receive())
            finally:
                for entry in self._entries.values():
                    entry.link.inbox.close()

    def _handle(self, message: Message) -> None:
        match message:
            case FindTournament(code):
                entry = self._entries.get(code)
                message.reply.give(entry.link if entry else NO_SUCH_TOURNAMENT)
            case ListTournaments():
                newest_first = reversed(self._entries.values())
                message.reply.give([entry.picture for entry in newest_first if entry.picture])
            case OpenTournament():
                self._open(message)
            case Govern(regime):
                self._govern(regime)
            case Bulletin():
                self._note(message)
            case _:
                assert_never(message)

    async def _restore_all(self) -> None:
        inbox = self._around.journal
        codes, stored = await filing.read(inbox, lambda table: (table.codes(), table.load(None)))
        self._regime = await journal.insist(inbox, administration.load_regime)
        now = trio.current_time()
        for rows in stored:
            tournament = records.restore(rows, self._around.house, self._regime, now)
            entry = self._enter(tournament)
            entry.picture = picture.take(tournament, now)
            self._nursery.start_soon(service.run, entry.link, self._around, tournament)
        self._set_aside = set(codes) - set(self._entries)
        for code in self._set_aside:
            log.warning("Tournament %s cannot be read. It stays in the database, closed.", code)

    def _open(self, request: OpenTournament) -> None:
        digest = tokens.digest(request.request_id)
        earlier = next((e for e in self._entries.values() if e.request_digest == digest), None)
        if earlier is not None:
            request.reply.give(earlier.link if earlier.picture else Refusal(Code.NO_ANSWER))
            return
        tournament = self._new_tournament(request.terms, digest)
        if isinstance(tournament, Refusal):
            request.reply.give(tournament)
            return
        link = self._enter(tournament).link
        self._nursery.start_soon(self._store_and_run, link, tournament, request.reply)

    def _new_tournament(self, wanted: Terms, request_digest: str) -> Tournament | Refusal:
        terms = founding.check(self._around.house, wanted)
        if isinstance(terms, Refusal):
            return terms
        if sum(not entry.is_finished for entry in self._entries.values()) >= MOST_LIVE:
            return Refusal(Code.SERVER_BUSY, "too_many_tournaments", {"limit": MOST_LIVE})
        return Tournament(
            code=room_codes.draw({*self._entries, *self._set_aside}, self._around.rng, CODE_LENGTH),
            number=max((entry.number for entry in self._entries.values()), default=0) + 1,
            terms=terms,
            request_digest=request_digest,
            regime=self._regime,
        )

    async def _store_and_run(
        self, link: TournamentLink, tournament: Tournament, reply: Reply[TournamentLink]
    ) -> None:
        rows = records.Rows(records.record(tournament))
        try:
            await filing.write(self._around.journal, lambda table: table.save(rows))
        except RefusedError as error:
            reply.give(error.refusal)
            await service.run(link, self._around, None)  # the store knows whether it is there
        else:
            reply.give(link)
            self._nursery.start_soon(self._drop_the_oldest)
            await service.run(link, self._around, tournament)

    async def _drop_the_oldest(self) -> None:
        for entry in [e for e in self._entries.values() if e.is_finished][:-MOST_KEPT]:
            with suppress(RefusedError):  # it is tried again with the next new one
                await entry.link.delete()

    def _enter(self, tournament: Tournament) -> _Entry:
        entry = _Entry(
            TournamentLink(tournament.code), tournament.number, tournament.request_digest
        )
        self._entries[tournament.code] = entry
        return entry

    def _note(self, bulletin: Bulletin) -> None:
        entry = self._entries.get(bulletin.link.code)
        if entry is None or entry.link is not bulletin.link:
            return  # from before a restart
        entry.picture = bulletin.picture
        if bulletin.picture is None:
            del self._entries[entry.link.code]

    def _govern(self, regime: Regime) -> None:
        if regime.serial > self._regime.serial:
            self._regime = regime
            for entry in self._entries.values():
                self._nursery.start_soon(self._hand_down, regime, entry)

    async def _hand_down(self, regime: Regime, entry: _Entry) -> None:
        while regime is self._regime and self._entries.get(entry.link.code) is entry:
            with suppress(RefusedError):
                await entry.link.submit(Govern(regime))
                return
            await trio.sleep(_RETRY_PAUSE)
