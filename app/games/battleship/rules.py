"""Battleship, as the rules contract asks for it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.rules import (
    Departure,
    Played,
    Result,
    Rules,
    Seat,
    Seating,
    Standing,
    Step,
    View,
)
from app.games import shooting
from app.games.battleship import bots, layouts, placing, view
from app.games.battleship.battle import Battle
from app.games.battleship.disguise import disguise
from app.games.battleship.fleet import Fleet, random_fleet
from app.games.battleship.waters import Waters
from app.games.shooting import SEATS, Cell, other


class Options(Struct, frozen=True, rename="camel"):
    placement: Literal["random", "manual"] = "random"
    extra_shot: bool = True


class Move(shooting.Aim, frozen=True):
    place: tuple[placing.Placement, ...] | Literal["random"] | UnsetType = UNSET


class Battleship(Rules[Options, Battle, Move]):
    def __init__(self) -> None:
        self.id = "battleship"
        self.titles = {"ru": "Морской бой", "en": "Battleship"}
        self.options_type = Options
        self.state_type = Battle
        self.move_type = Move
        self.bots = bots.LEVELS
        self.thinkers = frozenset({"hard"})
        self.layouts = {"random": layouts.random, "clever": layouts.clever}
        self.disguise = disguise

    def seating(self, options: Options) -> Seating:
        return Seating(fewest=2, most=2)

    def start(self, options: Options, seats: tuple[Seat, ...], rng: Random) -> Battle:
        first, second = (random_fleet(rng) if options.placement == "random" else () for _ in SEATS)
        return Battle((Waters(first), Waters(second)), rng.choice(seats), options.extra_shot)

    def standing(self, state: Battle) -> Standing:
        return shooting.standing(state.result, state.turn, placing=bool(state.unplaced))

    def view(self, state: Battle, seat: Seat | None) -> view.BattleView:
        return view.battle(state.waters, fleets_of=[seat] if state.result is None else SEATS)

    def reveal(self, state: Battle) -> View:
        return view.battle(state.waters, fleets_of=SEATS)

    def legal_moves(self, view: Any, seat: Seat) -> Sequence[Mapping[str, Any]]:
        return shooting.legal_moves(view, seat)

    def move(self, state: Battle, seat: Seat, move: Move, rng: Random) -> Played[Battle] | Refusal:
        if move.place is not UNSET:
            if not state.unplaced:
                return placing.TOO_LATE
            fleet = random_fleet(rng) if move.place == "random" else placing.checked(move.place)
            return fleet if isinstance(fleet, Refusal) else _place(state, {seat: fleet})
        cell = move.cell()
        if isinstance(cell, Refusal):
            return cell
        if state.unplaced:
            return placing.TOO_EARLY
        return _shoot(state, seat, cell)

    def timeout(self, state: Battle, rng: Random) -> Played[Battle]:
        if state.unplaced:
            return _place(state, {seat: random_fleet(rng) for seat in state.unplaced})
        return Played(replace(state, turn=other(state.turn)))

    def depart(self, state: Battle, seat: Seat, why: Departure) -> Played[Battle]:
        return Played(replace(state, result=Result(other(seat), why)))

    def review(self, steps: Sequence[Step[Battle]], rng: Random) -> Mapping[str, Any]:
        from app.games.battleship.review import review  # numpy would slow the server's start

        return review(steps, rng)

    def tally(self, state: Battle, seat: Seat) -> Mapping[str, int]:
        return shooting.tally(state.waters[other(seat)].stats)

    def totals(self, tallies: Mapping[str, int]) -> Mapping[str, int]:
        return shooting.totals(tallies)


def _place(state: Battle, fleets: Mapping[Seat, Fleet]) -> Played[Battle]:
    for seat, fleet in fleets.items():
        state = state.with_waters(seat, Waters(fleet))
    return Played(state, shooting.placed(fleets))


def _shoot(state: Battle, seat: Seat, cell: Cell) -> Played[Battle] | Refusal:
    target = state.waters[other(seat)]
    if target.is_marked(cell):
        return Refusal(Code.CELL_ALREADY_SHOT)
    target, outcome = target.shoot(cell)

    events = [shooting.shot_result(seat, cell, outcome)]
    if outcome == "sunk" and (ship := target.ship_at(cell)):
        events.append(
            {"type": "ship_sunk", "seat": seat, "length": ship.length, "cells": ship.cells}
        )
    after = replace(
        state.with_waters(other(seat), target),
        turn=seat if outcome != "miss" and state.extra_shot else other(seat),
        result=None if target.afloat else Result(seat, "won"),
    )
    return Played(after, tuple(events))
