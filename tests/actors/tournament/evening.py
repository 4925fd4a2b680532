"""A tournament stepped by hand, with no actors and no rooms."""

from random import Random

from actors import tokens
from actors.refusal import Refusal
from actors.room.messages import Govern
from actors.room.model import Regime
from actors.rules import Result
from actors.tournament import picture
from actors.tournament.messages import Beat, Ended, Enter, Opened, Start, Visit
from actors.tournament.model import Terms, Tournament
from actors.tournament.step import step
from tests.actors.room.bench import as_json


class Evening:
    def __init__(self, people=0, *, seed=1, minutes=10):
        self.tournament = Tournament(
            code="BBBBBB", number=1, terms=Terms("race", {}, minutes, 45), request_digest=""
        )
        self.now, self.rng = 100.0, Random(seed)
        self.digests = {}
        self.silent = set()
        self.people = [self.enter(f"Игрок {number}") for number in range(people)]
        self.do(Start())

    def do(self, message):
        change = step(self.tournament, message, self.now, self.rng)
        if not isinstance(change, Refusal):
            self.tournament = change.tournament
        return change

    def enter(self, name):
        request_id = str(len(self.digests))
        who = self.do(Enter(name, request_id)).sender
        self.digests[who] = tokens.digest(tokens.derive("BBBBBB", who, request_id))
        return who

    def wait(self, seconds):
        """All but the `silent` ask every five seconds, and each pairing gets its room at once."""
        for _ in range(seconds):
            self.now += 1
            for who, digest in self.digests.items():
                if self.now % 5 == 0 and who not in self.silent:
                    self.do(Visit(digest))
            self.do(Beat())
            for match in self.running:
                if match.room is None:
                    self.do(Opened(match.number, f"room {match.number}"))

    def pause(self, *, on):
        self.do(Govern(Regime(paused=on, serial=self.tournament.regime.serial + 1)))

    @property
    def running(self):
        return list(self.tournament.running.values())

    def match_of(self, who):
        return self.tournament.engagements.get(who)

    def win(self, who, reason="won"):
        match = self.match_of(who)
        self.do(Ended(match.number, Result(match.seats.index(who), reason)))

    def state(self, who=None):
        return as_json(picture.take(self.tournament, self.now).state_for(who, self.now))
