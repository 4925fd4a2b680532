"""Battleship, as the rules contract asks for it."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.rules import Departure, Event, Played, Result, Rules, Seat, Seating, Standing
from app.games.battleship import bots, view
from app.games.battleship.fleet import SIZE, random_fleet
from app.games.battleship.waters import Waters

Coordinate: TypeAlias = Annotated[int, Meta(ge=0, le=SIZE - 1)]


class Options(Struct, frozen=True, rename="camel"):
    placement: Literal["random"] = "random"
    extra_shot: bool = True


class Shot(Struct, frozen=True):
    x: Coordinate
    y: Coordinate


class Battle(Struct, frozen=True):
    waters: tuple[Waters, Waters]
    turn: Seat
    extra_shot: bool
    result: Result | None = None


class Battleship(Rules[Options, Battle, Shot]):
    def __init__(self) -> None:
        self.id = "battleship"
        self.options_type = Options
        self.state_type = Battle
        self.move_type = Shot
        self.bots = {"normal": bots.normal}

    def seating(self, options: Options) -> Seating:
        return Seating(fewest=2, most=2)

    def start(self, options: Options, seats: tuple[Seat, ...], rng: Random) -> Battle:
        waters = (Waters(random_fleet(rng)), Waters(random_fleet(rng)))
        return Battle(waters, rng.choice(seats), options.extra_shot)

    def standing(self, state: Battle) -> Standing:
        if state.result is not None:
            return Standing(result=state.result)
        return Standing(to_move=(state.turn,), turn=state.turn)

    def view(self, state: Battle, seat: Seat | None) -> view.BattleView:
        over = state.result is not None
        return {
            "boards": [
                view.board(waters, with_fleet=over or owner == seat)
                for owner, waters in enumerate(state.waters)
            ],
            "stats": [view.stats(target) for target in reversed(state.waters)],
        }

    def move(self, state: Battle, seat: Seat, move: Shot, rng: Random) -> Played[Battle] | Refusal:
        cell, own, target = (move.x, move.y), state.waters[seat], state.waters[_other(seat)]
        if target.is_marked(cell):
            return Refusal(Code.CELL_ALREADY_SHOT)
        target, outcome = target.shoot(cell)

        events: list[Event] = [
            {"type": "shot_result", "seat": seat, "x": move.x, "y": move.y, "result": outcome}
        ]
        if outcome == "sunk" and (ship := target.ship_at(cell)):
            events.append(
                {"type": "ship_sunk", "seat": seat, "length": ship.length, "cells": ship.cells}
            )
        after = replace(
            state,
            waters=(own, target) if seat == 0 else (target, own),
            turn=seat if outcome != "miss" and state.extra_shot else _other(seat),
            result=None if target.afloat else Result(seat, "won"),
        )
        return Played(after, tuple(events))

    def timeout(self, state: Battle, rng: Random) -> Played[Battle]:
        return Played(replace(state, turn=_other(state.turn)))

    def depart(self, state: Battle, seat: Seat, why: Departure) -> Played[Battle]:
        return Played(replace(state, result=Result(_other(seat), why)))

    def tally(self, state: Battle, seat: Seat) -> Mapping[str, int]:
        stats = view.stats(state.waters[_other(seat)])
        return {"shots": stats["shots"], "hits": stats["hits"]}

    def totals(self, tallies: Mapping[str, int]) -> Mapping[str, int]:
        shots, hits = tallies.get("shots", 0), tallies.get("hits", 0)
        return {"shots": shots, "hits": hits, "accuracy": view.accuracy(hits, shots)}


def _other(seat: Seat) -> Seat:
    return 1 - seat
