"""Matches of random legal moves, kept step by step for the checks to look at."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, Literal

from msgspec import Struct

from actors.refusal import Refusal
from actors.room.model import Setup
from actors.rules import AnyRules, Played, Seat, Standing
from actors.shapes import conform
from app.wording import in_english

MOST_STEPS = 100_000
_TICKS_A_MOVE = 4
"""In real time, how long a seat holds its controls on average."""


class BreachError(Exception):
    """The game breaks the contract. Its text says how."""


class Action(Struct, frozen=True):
    """It can be done again, to any state, with the same chance."""

    kind: Literal["move", "tick", "timeout"]
    seed: int
    seat: Seat = 0
    move: Mapping[str, Any] = {}

    def do(self, rules: AnyRules, state: Any) -> Played[Any] | Refusal:
        rng = Random(self.seed)
        if self.kind != "move":
            return (rules.tick if self.kind == "tick" else rules.timeout)(state, rng)
        move = conform(self.move, rules.move_type)
        return move if isinstance(move, Refusal) else rules.move(state, self.seat, move, rng)

    def __str__(self) -> str:
        return f"seat {self.seat}'s move {self.move}" if self.kind == "move" else f"a {self.kind}"


class Moment(Struct, frozen=True):
    """A running match, and what happened next."""

    state: Any
    standing: Standing
    action: Action
    played: Played[Any]


class Match(Struct, frozen=True):
    seats: tuple[Seat, ...]
    seed: int
    """Of the opening."""
    moments: Sequence[Moment]


def match(setup: Setup, seats: tuple[Seat, ...], rng: Random) -> Match:
    seed = rng.getrandbits(64)
    opening = setup.opening(seats, Random(seed))
    moments = list(play_out(setup, opening, rng))
    if not moments:
        raise BreachError("The match is over before its first move.")
    return Match(seats, seed, moments)


def play_out(setup: Setup, state: Any, rng: Random) -> Iterator[Moment]:
    rules, steps = setup.rules, 0
    while (standing := checked_standing(setup, state)).result is None:
        for action in _round(rules, state, standing, rng):
            if standing.result or (action.kind == "move" and action.seat not in standing.to_move):
                break
            before = repr(state)
            played = accepted(action, action.do(rules, state))
            if repr(state) != before:
                raise BreachError(f"The state that {action} was given changed. Return a new one.")
            yield Moment(state, standing, action, played)
            state, steps = played.state, steps + 1
            standing = rules.standing(state)
        if steps > MOST_STEPS:
            raise BreachError(f"The match had not ended after {MOST_STEPS:,} steps.")


def accepted(action: Action, played: object) -> Played[Any]:
    if isinstance(played, Refusal):
        raise BreachError(f"The rules refuse {action}. {in_english(played)}")
    if not isinstance(played, Played):
        raise BreachError(f"After {action} the rules gave {played!r}, and not a Played.")
    return played


def checked_standing(setup: Setup, state: Any) -> Standing:
    standing = setup.rules.standing(state)
    winner = standing.result and standing.result.winner
    if not {*standing.to_move, winner} <= {*range(setup.seating.most), None}:
        raise BreachError(f"{standing} names a seat that does not exist.")
    if standing.turn not in (None, *standing.to_move):
        raise BreachError(f"{standing} gives the turn to a seat that may not move.")
    if standing.result and standing.to_move:
        raise BreachError(f"{standing} lets a seat move in a finished match.")
    return standing


def legal_moves(rules: AnyRules, state: Any, seat: Seat) -> Sequence[Mapping[str, Any]]:
    return rules.legal_moves(rules.view(state, seat), seat)


def _round(rules: AnyRules, state: Any, standing: Standing, rng: Random) -> list[Action]:
    """One seat's move. In real time there may be none, and a tick follows."""
    ticks = [Action("tick", rng.getrandbits(64))] if rules.tick_seconds else []
    if ticks and rng.randrange(_TICKS_A_MOVE) >= len(standing.to_move):
        return ticks
    for seat in rng.sample(standing.to_move, len(standing.to_move)):
        if moves := legal_moves(rules, state, seat):
            return [Action("move", rng.getrandbits(64), seat, rng.choice(moves)), *ticks]
    if not ticks:
        raise BreachError(f"The match is stuck: it is not over, and nobody has a move in {state}.")
    return ticks
