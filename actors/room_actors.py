"""Runs the actors of one room, each under its own supervisor, until the engine is done."""

import logging
from collections.abc import Collection
from functools import partial
from random import Random

import trio
from msgspec import Struct

from actors import broadcaster, journal
from actors.activity import Onlooker
from actors.bot import Bot
from actors.broadcaster import Broadcaster
from actors.engine import Engine, Keys, Neighbours
from actors.mailbox import ANSWER_DEADLINE, Mailbox, Recipient, Reply, Request, turn_away
from actors.poll_fallback import PollFallback
from actors.refusal import Code, RefusedError
from actors.room import pause, recovery, snapshot, writes
from actors.room.model import House, MemberId, Regime, Room
from actors.room.snapshot import Listing
from actors.room_link import RoomLink
from actors.supervision import GaveUpError, supervise
from actors.thinking import Think, on_the_spot

log = logging.getLogger(__name__)

OUT_OF_SERVICE_SECONDS = 300.0


class Stopped(Struct, frozen=True):
    """To the session manager: the room is no more, or else has rested after failing."""

    link: RoomLink
    try_again: bool


class FindRegime(Request[Regime], frozen=True):
    """To the session manager, which always knows."""


class Surroundings(Struct, frozen=True):
    house: House
    directory: Recipient[Listing | Keys | Stopped | FindRegime]
    journal: Mailbox[journal.Message]
    rng: Random
    onlooker: Onlooker | None = None
    think: Think = on_the_spot


class RoomActors:
    def __init__(self, link: RoomLink, around: Surroundings, room: Room | None) -> None:
        """Without a `room`, it is fetched from the store."""
        self._link = link
        self._around = around
        self._first = room
        self._expired = False
        self._fan_out = Mailbox[broadcaster.Message](broadcaster.INBOX_SIZE)

    async def store_and_run(self, reply: Reply[RoomLink]) -> None:
        """Store a new room, answer whoever asked for it, and run it."""
        assert self._first is not None
        try:
            await journal.save(self._around.journal, writes.first_write(self._first))
        except RefusedError as error:
            if error.refusal.code is Code.NO_ANSWER:
                self._first = None  # the store knows whether there is such a room
                reply.give(error.refusal)
                await self.run()
            else:
                self._link.close()
                await self._around.directory.send(Stopped(self._link, try_again=False))
                reply.give(error.refusal)
            return
        await self._around.directory.send(snapshot.listing(self._first))
        reply.give(self._link)
        await self.run()

    async def run(self) -> None:
        broken = False
        try:
            await self._run_supervised()
        except* GaveUpError as failure:
            log.error("%s. The room is out of service for a while.", failure.exceptions[0])
            broken = True
        finally:
            self._link.close()
        if broken:
            await trio.sleep(OUT_OF_SERVICE_SECONDS)
        elif self._expired:
            await journal.insist(self._around.journal, lambda: journal.Erase(self._link.code))
        await self._around.directory.send(Stopped(self._link, try_again=broken))

    async def _run_supervised(self) -> None:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(supervise, self._name("broadcaster"), self._run_broadcaster)
            nursery.start_soon(supervise, self._name("poll fallback"), self._run_polls)
            await supervise(self._name("engine"), self._run_engine)
            nursery.cancel_scope.cancel()

    async def _run_broadcaster(self) -> None:
        await Broadcaster(self._fan_out, self._around.onlooker).run()

    async def _run_polls(self) -> None:
        await PollFallback(self._link.polls, self._link.engine).run()

    async def _run_engine(self) -> None:
        """The bots stop and start with the engine, which knows who they are."""
        room, self._first = self._first or await self._reload(), None
        if room is None:
            return
        room = pause.govern(room, await self._regime(), trio.current_time())
        async with trio.open_nursery() as bots:
            neighbours = Neighbours(
                broadcaster=self._fan_out,
                journal=self._around.journal,
                directory=self._around.directory,
                keep_bots=partial(self._keep_bots, bots, {}),
            )
            await Engine(room, self._link.engine, neighbours, self._around.rng).run()
            bots.cancel_scope.cancel()
        self._expired = True

    async def _regime(self) -> Regime:
        """Asked before each start, so that no clock runs and no bot moves in a pause."""
        await self._around.directory.send(request := FindRegime())
        regime = await request.reply.wait()
        assert isinstance(regime, Regime)
        return regime

    async def _reload(self) -> Room | None:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._turn_callers_away)
            load = partial(journal.Load, self._link.code)
            stored = await journal.insist(self._around.journal, load)
            nursery.cancel_scope.cancel()
        if not stored:
            return None
        return recovery.restore(self._around.house, stored[0], trio.current_time())

    async def _turn_callers_away(self) -> None:
        """Should the store stay silent, the inbox must not fill up and hold its senders."""
        await trio.sleep(ANSWER_DEADLINE / 2)
        while True:
            turn_away(await self._link.engine.receive())

    def _keep_bots(
        self,
        nursery: trio.Nursery,
        running: dict[MemberId, trio.CancelScope],
        wanted: Collection[MemberId],
    ) -> None:
        for member_id in [m for m in running if m not in wanted]:
            running.pop(member_id).cancel()
        for member_id in [m for m in wanted if m not in running]:
            running[member_id] = trio.CancelScope()
            nursery.start_soon(self._run_bot, member_id, running[member_id])

    async def _run_bot(self, member_id: MemberId, employment: trio.CancelScope) -> None:
        around = self._around
        rng = Random(around.rng.getrandbits(128))
        bot = Bot(member_id, self._link.engine, around.house.bot_delay, rng, around.think)
        try:
            with employment:
                await supervise(self._name("bot"), bot.run)
        except GaveUpError as error:
            log.error("%s, and makes no more moves.", error)

    def _name(self, actor: str) -> str:
        return f"The {actor} of room {self._link.code}"
