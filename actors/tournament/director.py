"""The director: one per tournament, and the only place where that tournament changes.

Owns      the tournament: entrants, presence, pairings, results and clock; the waiting polls.
Receives  `Submit`, `Wait`, `HangUp` and `Delete` from the web layer; reports from its referees.
Sends     each change to the journal, then its picture to the organiser and the polls. It never
          waits for a room: each match has a referee for that.
Fails     by being reloaded from the store, also when it cannot tell whether a write was stored.
"""

from collections.abc import Callable
from random import Random
from typing import assert_never

import trio
from msgspec import Struct
from msgspec.structs import replace

from actors import journal, session_manager
from actors.mailbox import Mailbox, Recipient, turn_away
from actors.refusal import Code, Refusal, RefusedError
from actors.room.model import House
from actors.tournament import beat, filing, picture, records
from actors.tournament.link import Accepted, Delete, Message, Submit, TournamentLink, Wait
from actors.tournament.messages import Beat, DiskRefused, HangUp, Visit
from actors.tournament.messages import Message as Happening
from actors.tournament.model import Phase, Tournament
from actors.tournament.perseverance import persevere
from actors.tournament.picture import Picture
from actors.tournament.referee import Instructions, Referee, instructions_for
from actors.tournament.step import Change, step


class Bulletin(Struct, frozen=True):
    """To the organiser: how a tournament stands, or without a `picture`, that it is no more."""

    link: TournamentLink
    picture: Picture | None


class Surroundings(Struct, frozen=True):
    house: House
    organiser: Recipient[Bulletin]
    rooms: Mailbox[session_manager.Message]
    journal: Mailbox[journal.Message]
    rng: Random


class Director:
    def __init__(self, tournament: Tournament, link: TournamentLink, around: Surroundings) -> None:
        self._tournament = tournament
        self._picture = picture.take(tournament, trio.current_time())
        self._link = link
        self._around = around
        self._polls: dict[int, Wait] = {}
        self._referees: dict[int, tuple[Instructions, trio.CancelScope]] = {}
        self._first_unreserved_version = tournament.version
        self._is_deleted = False

    async def run(self) -> None:
        """Returns when the tournament has been deleted."""
        try:
            async with trio.open_nursery() as self._nursery:
                await self._publish()
                while not self._is_deleted:
                    await self._take_a_turn()
                self._nursery.cancel_scope.cancel()
        finally:
            for poll in self._polls.values():
                turn_away(poll)

    async def _take_a_turn(self) -> None:
        message = None
        with trio.move_on_at(beat.next_at(self._tournament)):
            message = await self._link.inbox.receive()
        if message is None:
            if isinstance(await self._apply(Beat()), Refusal):
                await self._apply(DiskRefused())
            # Or on a disk that takes over a second, beats would starve the inbox.
            for _ in range(self._link.inbox.waiting):
                await self._handle(self._link.inbox.take())
        else:
            await self._handle(message)

    async def _handle(self, message: Message) -> None:
        if self._is_deleted:
            turn_away(message)
            return
        match message:
            case Submit(asked):
                message.reply.give(self._answer(await self._apply(asked)))
            case Wait(connection, version) if version == self._picture.version:
                self._polls[connection] = message
            case Wait():
                message.reply.give(self._picture)
            case HangUp(connection):
                self._polls.pop(connection, None)
                await self._apply(message)
            case Delete():
                message.reply.give(await self._delete())
            case _:
                assert_never(message)

    async def _apply(self, message: Happening) -> Change | Refusal:
        before, now = self._tournament, trio.current_time()
        change = step(before, message, now, self._around.rng)
        if isinstance(change, Refusal):
            return change
        after = change.tournament
        if isinstance(message, Visit | HangUp) and after.presence.keys() == before.presence.keys():
            self._tournament = after
            return change
        content = picture.content_of(after, now)
        if content != self._picture.content:
            after = replace(after, version=after.version + 1)
        if refusal := await self._store(before, after):
            return refusal
        self._tournament, self._picture = after, picture.take(after, now, content)
        await self._publish()
        return change

    def _answer(self, outcome: Change | Refusal) -> Accepted | Refusal:
        return outcome if isinstance(outcome, Refusal) else Accepted(outcome.sender, self._picture)

    async def _store(self, before: Tournament, after: Tournament) -> Refusal | None:
        if rows := records.changes(before, after):
            return await self._save(rows)
        if after.version != before.version and after.version >= self._first_unreserved_version:
            await self._save(records.Rows(records.record(after)))  # a full disk stops no look
        return None

    async def _save(self, rows: records.Rows) -> Refusal | None:
        refusal = await self._write(lambda table: table.save(rows))
        if refusal is None:
            self._first_unreserved_version = rows.tournament.next_version
        return refusal

    async def _delete(self) -> Refusal | None:
        if self._tournament.phase is Phase.RUNNING:
            return Refusal(Code.WRONG_PHASE, "tournament_running")
        refusal = await self._write(lambda table: table.drop(self._link.code))
        if refusal is None:
            self._is_deleted = True
            await self._around.organiser.send(Bulletin(self._link, None))
        return refusal

    async def _write(self, work: Callable[[records.TournamentTable], None]) -> Refusal | None:
        try:
            await filing.write(self._around.journal, work)
        except RefusedError as error:
            if error.refusal.code is Code.NO_ANSWER:
                raise
            return error.refusal
        return None

    async def _publish(self) -> None:
        await self._around.organiser.send(Bulletin(self._link, self._picture))
        for poll in [p for p in self._polls.values() if p.version != self._picture.version]:
            self._polls.pop(poll.connection).reply.give(self._picture)
        self._keep_referees()

    def _keep_referees(self) -> None:
        tournament = self._tournament
        wanted = {n: instructions_for(tournament, one) for n, one in tournament.running.items()}
        for number, (instructions, employment) in list(self._referees.items()):
            if wanted.get(number) != instructions:
                employment.cancel()
                del self._referees[number]
        for number, instructions in wanted.items():
            if number not in self._referees:
                self._referees[number] = (instructions, trio.CancelScope())
                self._nursery.start_soon(self._run_referee, *self._referees[number])

    async def _run_referee(self, instructions: Instructions, employment: trio.CancelScope) -> None:
        referee = Referee(instructions, self._link, self._around.rooms, self._around.journal)
        with employment:
            await persevere(f"A referee of tournament {self._link.code}", referee.run)
