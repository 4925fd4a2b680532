"""Plays matches through a game's real rules."""

import time
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, cycle, permutations
from random import Random
from typing import Any

from msgspec import Struct

from actors.refusal import Refusal
from actors.room.model import Setup
from actors.rules import Bot, Seat
from actors.shapes import conform
from app.botkit.bot_file import BotFile
from app.problem import ProblemError
from app.wording import in_english

MOST_ROUNDS = 100_000
"""Turns or ticks in one match: over an hour of real time at 20 ticks a second."""


class Player(Struct, frozen=True):
    name: str
    bot: Bot | BotFile
    """Any callable of `(view, seat, rng)`. It must not change the view."""


class Outcome(Struct, frozen=True):
    """One match. Players go by their places in the list given, and not by their seats."""

    winner: int | None
    seconds: Sequence[Sequence[float]]
    """The CPU time of each of a player's moves."""


def matches(setup: Setup, players: Sequence[Player], count: int, seed: int) -> Iterator[Outcome]:
    """Each depends on the seed and its own number alone, so a longer run extends a shorter one."""
    for number, order in zip(range(1, count + 1), _seatings(len(players)), strict=False):
        match = _Match(setup, [players[index] for index in order], f"{seed}/{number}")
        try:
            winner = match.play()
        except ProblemError as problem:
            raise ProblemError(f"{problem}\nThat was in match {number} of seed {seed}.") from None
        seconds = [match.seconds[order.index(index)] for index in range(len(players))]
        yield Outcome(None if winner is None else order[winner], seconds)


def _seatings(players: int) -> Iterator[tuple[int, ...]]:
    """Round the table, and then in another order: whom one follows matters too."""
    circles = ((0, *others) for others in permutations(range(1, players)))
    turned = ([circle[n:] + circle[:n] for n in range(players)] for circle in circles)
    return cycle(chain.from_iterable(turned))


class _Match:
    def __init__(self, setup: Setup, seated: Sequence[Player], seed: str) -> None:
        self._rules = setup.rules
        self._seated = seated
        seats = tuple(range(len(seated)))
        self._chance = Random(f"{seed}/rules")
        self._generators = [Random(f"{seed}/{seat}") for seat in seats]
        self._state = setup.opening(seats, self._chance)
        self.seconds: list[list[float]] = [[] for _ in seats]

    def play(self) -> Seat | None:
        """Returns the winner. In real time, everyone may move once between two ticks."""
        for _ in range(MOST_ROUNDS):
            standing = self._rules.standing(self._state)
            if standing.result is not None:
                return standing.result.winner
            moved = [self._let_move(seat) for seat in standing.to_move]
            if self._rules.tick_seconds is None:
                if not any(moved):
                    names = " and ".join(self._seated[seat].name for seat in standing.to_move)
                    raise ProblemError(f"The match is stuck: {names or 'everyone'} made no move.")
            elif self._rules.standing(self._state).result is None:
                self._state = self._rules.tick(self._state, self._chance).state
        raise ProblemError(f"The match had not ended after {MOST_ROUNDS:,} turns.")

    def _let_move(self, seat: Seat) -> bool:
        if seat not in self._rules.standing(self._state).to_move:
            return False
        move = self._ask(seat)
        if move is None:
            return False
        played = conform(move, self._rules.move_type)
        if not isinstance(played, Refusal):
            played = self._rules.move(self._state, seat, played, self._chance)
        if isinstance(played, Refusal):
            name, bot, why = self._seated[seat].name, self._seated[seat].bot, in_english(played)
            if isinstance(bot, BotFile):
                raise bot.refused(why)
            raise ProblemError(f"{name} made the illegal move {move!r}. {why}")
        self._state = played.state
        return True

    def _ask(self, seat: Seat) -> Mapping[str, Any] | None:
        bot, rng = self._seated[seat].bot, self._generators[seat]
        view = self._rules.view(self._state, seat)
        preparing = self._rules.standing(self._state).preparing
        began = time.thread_time()
        if isinstance(bot, BotFile):
            move = bot.move(self._rules, view, seat, rng, preparing=preparing)
        else:
            move = bot(view, seat, rng)
        if move is not None:
            self.seconds[seat].append(time.thread_time() - began)
        return move
