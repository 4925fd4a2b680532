"""Plays matches through a game's real rules."""

import time
from array import array
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, cycle, permutations
from random import Random
from typing import Any

from msgspec import Struct

from actors.held import Held
from actors.refusal import Refusal
from actors.room.model import Setup
from actors.rules import Bot, Seat, Standing, View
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
    tallies: Sequence[Mapping[str, int]] = ()
    """What the game counted for each player, such as kills."""


def matches(setup: Setup, players: Sequence[Player], count: int, seed: int) -> Iterator[Outcome]:
    """Each depends on the seed and its own number alone, so a longer run extends a shorter one."""
    for number, order in zip(range(1, count + 1), _seatings(len(players)), strict=False):
        match = _Match(setup, [players[index] for index in order], f"{seed}/{number}")
        try:
            winner = match.play()
        except ProblemError as problem:
            raise ProblemError(f"{problem}\nThat was in match {number} of seed {seed}.") from None
        seats = [order.index(index) for index in range(len(players))]
        yield Outcome(
            None if winner is None else order[winner],
            [match.seconds[seat] for seat in seats],
            [match.tally(seat) for seat in seats],
        )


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
        self._held = [Held() for _ in seats]
        self.seconds = [array("f") for _ in seats]  # real time makes millions

    def play(self) -> Seat | None:
        """Returns the winner."""
        tick = self._rules.tick_seconds
        for number in range(MOST_ROUNDS):
            standing = self._rules.standing(self._state)
            if standing.result is not None:
                return standing.result.winner
            if tick is not None:
                self._play_tick(standing, number * tick)
            elif sum(map(self._let_move, standing.to_move)) == 0:
                names = " and ".join(self._seated[seat].name for seat in standing.to_move)
                raise ProblemError(f"The match is stuck: {names or 'everyone'} made no move.")
        raise ProblemError(f"The match had not ended after {MOST_ROUNDS:,} turns.")

    def tally(self, seat: Seat) -> Mapping[str, int]:
        return self._rules.tally(self._state, seat)

    def _play_tick(self, standing: Standing, now: float) -> None:
        """As in a room: all see the same moment, and each holds its last move."""
        rules, state = self._rules, self._state
        public = rules.view(state, None) if rules.same_for_all else None
        for seat in standing.to_move:
            choice = self._ask(seat, public or rules.view(state, seat), standing)
            move = self._held[seat].to_send(choice, now)
            if move is not None and seat in rules.standing(self._state).to_move:
                self._apply(seat, move)
        if rules.standing(self._state).result is None:
            self._state = rules.tick(self._state, self._chance).state

    def _let_move(self, seat: Seat) -> bool:
        standing = self._rules.standing(self._state)
        if seat not in standing.to_move:
            return False
        move = self._ask(seat, self._rules.view(self._state, seat), standing)
        if move is not None:
            self._apply(seat, move)
        return move is not None

    def _apply(self, seat: Seat, move: Mapping[str, Any]) -> None:
        played = conform(move, self._rules.move_type)
        if not isinstance(played, Refusal):
            played = self._rules.move(self._state, seat, played, self._chance)
        if isinstance(played, Refusal):
            name, bot, why = self._seated[seat].name, self._seated[seat].bot, in_english(played)
            if isinstance(bot, BotFile):
                raise bot.refused(why)
            raise ProblemError(f"{name} made the illegal move {move!r}. {why}")
        self._state = played.state

    def _ask(self, seat: Seat, view: View, standing: Standing) -> Mapping[str, Any] | None:
        bot, rng = self._seated[seat].bot, self._generators[seat]
        began = time.thread_time()
        if isinstance(bot, BotFile):
            move = bot.move(self._rules, view, seat, rng, preparing=standing.preparing)
        else:
            move = bot(view, seat, rng)
        if move is not None:
            self.seconds[seat].append(time.thread_time() - began)
        return move
