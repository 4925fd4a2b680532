"""The actors, the store and a dozen guests on the virtual clock, with one seed for all of it."""

import logging
from collections import Counter
from contextlib import contextmanager, suppress
from itertools import cycle
from random import Random
from unittest import mock

import trio
from msgspec.json import decode, encode
from trio.testing import MockClock, wait_all_tasks_blocked

from actors.directory import Directory
from actors.refusal import RefusedError
from actors.room.model import House
from actors.system import run_actors
from app.store import data_folder
from tests.moody_store import MoodyStore
from tests.simulation.faults import CRASHES, POISON
from tests.simulation.guest import Guest
from tests.simulation.ledger import Ledger
from tests.toy_games import ALL_GAMES

_GUESTS = 12
_FAULTS = [*CRASHES, "refused writes", "power cut"]
_FAULT_CHANCE = 0.03
_CALM_SECONDS = 13  # between faults; any oftener and the supervisors would rightly give up
_PLANNED_ERRORS = (POISON, "crash before", "crash after", "unlucky", "NO_ANSWER")


def simulate(seed, steps):
    """Returns a tally of what happened. The same seed gives the same run."""
    scheduler = trio._core._run  # shuffles ready tasks, and has this switch for tests
    scheduler._r.seed(seed)
    with (
        mock.patch.object(scheduler, "_ALLOW_DETERMINISTIC_SCHEDULING", True),
        mock.patch.object(data_folder, "MATCHES_KEPT_IN_MEMORY", steps),  # pruning is no loss
        data_folder.in_memory() as store,
    ):
        world = World(seed, store)
        with mock.patch.multiple(logging.getLogger("actors"), handlers=[world], propagate=False):
            trio.run(world.run, steps, clock=MockClock(autojump_threshold=0))
    return world.tally


class World(logging.Handler):
    def __init__(self, seed, store):
        super().__init__()
        self.rng = Random(seed)
        self.ledger = Ledger(store)
        self.codes = ["main"]
        self.tally = Counter()
        self._store = MoodyStore(store)
        self._guests = [Guest(self) for _ in range(_GUESTS)]
        self._faults = cycle(self.rng.sample(_FAULTS, len(_FAULTS)))  # so that none is missed
        self._failures = []
        self._calm_until = 0

    async def run(self, steps):
        async with trio.open_nursery() as self._nursery:
            await self._nursery.start(self._power_on)
            for _ in range(steps):
                await self._step()
                await self._check()
            self.ledger.check_all_moves()
            self._nursery.cancel_scope.cancel()

    def serve(self, socket):
        self._process.start_soon(socket.run, self.directory)

    @contextmanager
    def reporting_failures(self):
        try:
            yield
        except Exception as failure:
            self._failures.append(failure)

    def emit(self, record):
        """An actor may fail only in the ways that were planned."""
        error = record.exc_info[1] if record.exc_info else None
        if record.levelno >= logging.ERROR and not any(p in repr(error) for p in _PLANNED_ERRORS):
            self._failures.append(error or AssertionError(record.getMessage()))

    async def _power_on(self, task_status):
        house = House(ALL_GAMES, max_spectators=3)
        while True:
            async with trio.open_nursery() as self._process:
                self.directory = Directory()
                rng = Random(self.rng.getrandbits(64))
                self._process.start_soon(run_actors, self.directory, house, self._store, rng)
                task_status.started()
                task_status = trio.TASK_STATUS_IGNORED
                await trio.sleep_forever()

    async def _step(self):
        async with trio.open_nursery() as together:
            for guest in self.rng.sample(self._guests, self.rng.choice([1, 2, 4, 6])):
                together.start_soon(guest.act)
            if self.rng.random() < _FAULT_CHANCE and trio.current_time() > self._calm_until:
                together.start_soon(self._strike, next(self._faults))
        await trio.sleep(self.rng.choices([0, 0.7, 12, 65], [700, 280, 17, 3])[0])

    async def _strike(self, fault):
        for _ in range(self.rng.randrange(30)):  # to land anywhere inside the guests' requests
            await trio.lowlevel.checkpoint()
        self.tally[fault] += 1
        if fault == "power cut":
            self._process.cancel_scope.cancel()
        elif fault == "refused writes":
            self._store.mood = "full"
        else:
            with suppress(RefusedError):
                room = await self.directory.find(self.rng.choice(self.codes))
                await CRASHES[fault](self.directory, room, self._store)
        await trio.sleep(2)
        self._store.mood = None
        await trio.sleep(6)  # the longest pause before a restart, and a lost answer's deadline
        self._calm_until = trio.current_time() + _CALM_SECONDS
        self.ledger.check_all_moves()

    async def _check(self):
        await wait_all_tasks_blocked()
        connected = [guest for guest in self._guests if guest.is_connected]
        for code, guest in {guest.state["room"]: guest for guest in connected}.items():
            await self._check_agreement(guest, [g for g in connected if g.state["room"] == code])
        self.ledger.check_new_moves()
        if self._failures:
            raise self._failures[0]

    async def _check_agreement(self, asker, guests):
        room = await self.directory.room_of(asker.token)
        truth = (await room.visit(asker.token)).snapshot
        for guest in guests:
            you = guest.state["you"]
            expected = decode(encode(truth.state_for(you["id"], trio.current_time())))
            assert {**guest.state, "clock": None} == {**expected, "clock": None}
            assert (guest.state["clock"] is None) == (expected["clock"] is None)
            assert you["seat"] is None or expected["seats"][you["seat"]]["online"]
