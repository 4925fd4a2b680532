"""A room on the workbench: `step` and nothing else, with time as a plain number."""

from itertools import count
from random import Random

import msgspec

from actors import tokens
from actors.refusal import Refusal
from actors.room import founding, setup, snapshot, timers
from actors.room.messages import Alarm, HangUp, Join, Leave, Order, Visit
from actors.room.model import House
from actors.room.step import step
from app.web import wire
from tests.toy_games import ALL_GAMES


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Bench:
    def __init__(self, game="battleship", *, seed=1, pin=None, spectators=8, **options):
        self.now = 1000.0
        self.rng = Random(seed)
        house = House(ALL_GAMES, max_spectators=spectators)
        chosen = setup.choose(house, game, options)
        self.room = founding.new_room(house, "TEST", chosen, self.now, self.rng, pin=pin)
        self.events = []
        self._digests = {}
        self._numbers = count()

    def send(self, message):
        """Returns the change, or the refusal's code."""
        change = step(self.room, message, self.now, self.rng)
        if isinstance(change, Refusal):
            self.refusal = change
            return change.code
        self.adopt(change)
        return change

    def adopt(self, change):
        self.room, self.events = change.room, as_json(change.events)

    def join(self, name="Аня", role=None, *, request_id=None, stays=True, **more):
        """Returns the member's id, or the refusal's code. One who `stays` keeps a connection."""
        request_id = request_id or f"request-{next(self._numbers)}"
        change = self.send(Join(name, request_id, role, **more))
        if isinstance(change, str):
            return change
        events, member = self.events, change.sender
        self._digests[member] = tokens.digest(tokens.derive("TEST", member, request_id))
        if stays:
            self.connect(member)
        self.events = events
        return member

    def visit(self, member, connection=None):
        return self.send(Visit(self._digests[member], connection))

    def connect(self, member):
        connection = next(self._numbers)
        self.visit(member, connection)
        return connection

    def go_home(self, *members):
        for member in members:
            for connection in self.room.presence[member].connections:
                self.send(HangUp(connection))

    def leave(self, member):
        return self.send(Leave(self._digests[member]))

    def attempt(self, member, name, /, **fields):
        command = wire.command(name, {"gameId": self.room.game_id, **fields})
        return self.send(Order(member, command))

    def do(self, member, name, /, **fields):
        change = self.attempt(member, name, **fields)
        assert not isinstance(change, str), self.refusal
        return change

    def wait(self, seconds):
        until = self.now + seconds
        while (alarm := timers.next_alarm(self.room)) <= until:
            self.now = max(self.now, alarm)
            self.send(Alarm())
        self.now = until

    def state(self, member):
        return as_json(snapshot.take(self.room).state_for(member, self.now))

    def event_types(self):
        return [event["type"] for event in self.events]

    def start(self, players=2):
        members = [self.join(f"Игрок {seat}") for seat in range(players)]
        self.do(members[0], "start")
        return members

    @property
    def mover(self):
        return self.room.seats[self.room.match.standing.to_move[0]]

    def sensible_move(self):
        state = self.state(self.mover)
        return self.room.setup.rules.bots["normal"](state["view"], state["you"]["seat"], self.rng)

    def play_out(self):
        while self.room.running_match:
            self.do(self.mover, "move", move=self.sensible_move())
