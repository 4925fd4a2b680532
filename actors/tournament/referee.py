"""A referee: one per running match, and a tournament's only contact with that match's room.

Owns      nothing. It has instructions, and is replaced by another when they change.
Receives  the room's snapshots.
Sends     `OpenRoom` to the session manager, decrees to the room, and reports to the director.
Fails     by starting over. All that it does may be done twice, so a kill needs no other care.
"""

import logging
from contextlib import suppress

import msgspec
import trio
from msgspec import Struct

from actors import journal, session_manager
from actors.feed import Feed
from actors.mailbox import ANSWER_DEADLINE, GONE, Mailbox, ask
from actors.refusal import Code, RefusedError
from actors.room import messages as decrees
from actors.room.fixtures import Booking, Fixture
from actors.room.snapshot import Snapshot
from actors.room_link import RoomLink
from actors.rules import Result
from actors.session_manager import FindRoom, OpenRoom
from actors.tournament import clock
from actors.tournament.link import TournamentLink
from actors.tournament.messages import Ended, Opened
from actors.tournament.model import Pairing, Terms, Tournament

log = logging.getLogger(__name__)

_RETRY_PAUSE = 1.0


class Instructions(Struct, frozen=True):
    terms: Terms
    pairing: Pairing
    players: tuple[Booking | None, ...]
    time_is_up: bool


def instructions_for(tournament: Tournament, pairing: Pairing) -> Instructions:
    seated = (tournament.entrants[who] if who else None for who in pairing.seats)
    players = tuple(
        Booking(pairing.booking_of(e.id), e.name, e.muted) if e else None for e in seated
    )
    return Instructions(tournament.terms, pairing, players, clock.is_up(tournament))


class Referee:
    def __init__(
        self,
        instructions: Instructions,
        director: TournamentLink,
        rooms: Mailbox[session_manager.Message],
        archive: Mailbox[journal.Message],
    ) -> None:
        self._instructions = instructions
        self._pairing = instructions.pairing
        self._director = director
        self._rooms = rooms
        self._archive = archive
        self._has_complained = False

    async def run(self) -> None:
        """Returns once the director has stored a report, which outdates the instructions."""
        while True:
            with suppress(RefusedError):
                room = self._pairing.room
                await self._director.submit(await (self._see_out(room) if room else self._open()))
                return
            await trio.sleep(_RETRY_PAUSE)

    async def _open(self) -> Opened | Ended:
        """Before a kill, its room may have been opened, played in and even closed."""
        pairing, terms = self._pairing, self._instructions.terms
        if result := await self._archived():
            return Ended(pairing.number, result)
        fixture = Fixture(self._director.code, pairing.match_id, self._instructions.players)
        request = OpenRoom(terms.game, f"match {pairing.match_id}", terms.options, fixture=fixture)
        try:
            return Opened(pairing.number, (await ask(self._rooms, request)).code)
        except RefusedError as error:
            may_exist = error.refusal.code is Code.NO_ANSWER or error.refusal == GONE
            if not may_exist and (pairing.quitters or self._instructions.time_is_up):
                return Ended(pairing.number, None)
            if error.refusal.reason == "too_many_rooms" and not self._has_complained:
                self._has_complained = True
                log.warning("A tournament's match waits for a room. Raise --max-rooms.")
            raise

    async def _see_out(self, code: str) -> Ended:
        result = None
        while result is None and (room := await self._find(code)):
            with Feed(room.engine) as feed:
                if (seen := await self._next(room, feed)) is None:
                    continue
                if not self._is_ours(seen):
                    break
                for decree in self._decrees(seen):
                    await room.decree(decree)
                result = await self._follow(room, feed, seen)
        return Ended(self._pairing.number, result or await self._archived())

    async def _follow(self, room: RoomLink, feed: Feed, seen: Snapshot) -> Result | None:
        """`None` if the match is no longer to be found by this link."""
        while self._is_ours(seen):
            if result := seen.common["result"]:
                return msgspec.convert(result, Result)
            if (newer := await self._next(room, feed)) is None:
                break
            seen = newer
        return None

    async def _next(self, room: RoomLink, feed: Feed) -> Snapshot | None:
        """A room that is closed or rebuilt falls silent, so silence is looked into."""
        while True:
            with trio.move_on_after(ANSWER_DEADLINE):
                return await feed.next()
            if await self._find(room.code) is not room:
                return None

    def _decrees(self, seen: Snapshot) -> list[decrees.Decree]:
        players, quitters = self._instructions.players, self._pairing.quitters
        due: list[decrees.Decree] = []
        for booked in filter(None, players):
            member = seen.company.members.get(booked.id)
            if member and member.name != booked.name:
                due.append(decrees.Rename(booked.id, booked.name))
            if member and member.muted != booked.muted:
                due.append(decrees.Mute(booked.id, booked.muted))
        if seen.common["result"]:
            return due
        if len(quitters) == 1 and (quitter := players[quitters[0]]):
            due.append(decrees.Forfeit(quitter.id))
        elif quitters:
            due.append(decrees.Close())
        elif self._instructions.time_is_up:
            due.append(decrees.CallTime() if seen.common["ply"] else decrees.Close())
        return due

    def _is_ours(self, seen: Snapshot) -> bool:
        """Not if the room was closed, or its code has gone to another."""
        return bool(seen.common["gameId"] == self._pairing.match_id)

    async def _find(self, code: str) -> RoomLink | None:
        try:
            return await ask(self._rooms, FindRoom(code))
        except RefusedError as error:
            if error.refusal.code is Code.NO_SUCH_ROOM:
                return None
            raise

    async def _archived(self) -> Result | None:
        found = await ask(self._archive, journal.FindMatch(self._pairing.match_id))
        return found.summary.result if found else None
