"""Tanks, as the rules contract asks for it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from actors.rules import Bot, Departure, Maps, Played, Result, Rules, Seat, Seating, Standing, View
from app.games.tanks import controls, maps, spawning, tick
from app.games.tanks.battle import SEATS, TICKS_A_SECOND, Battle, by_seat
from app.games.tanks.controls import Move
from app.games.tanks.grid import STEPS, Rows


class Options(Struct, frozen=True):
    goal: Annotated[int, Meta(ge=1, le=1000, examples=[3, 5, 10, 20])] = 10
    seconds: Annotated[int, Meta(ge=1, le=3600, examples=[60, 120, 180, 300])] = 180
    map: str = maps.DEFAULT


class _Maps(Maps):
    shipped = maps.ATLAS
    read = staticmethod(maps.read)
    faults = staticmethod(maps.faults)

    def start(self, options: Options, rows: Rows, seats: tuple[Seat, ...], rng: Random) -> Battle:
        return open_battle(options, rows, seats, rng)


class Tanks(Rules[Options, Battle, Move]):
    def __init__(self) -> None:
        self.id = "tanks"
        self.titles = {"ru": "Танки", "en": "Tanks"}
        self.options_type = Options
        self.state_type = Battle
        self.move_type = Move
        self.maps = _Maps()
        self.tick_seconds = 1 / TICKS_A_SECOND
        self.same_for_all = True

    @cached_property
    def bots(self) -> Mapping[str, Bot]:  # type: ignore[override]  # it can be set too
        from app.games.tanks.bots import LEVELS  # only once someone plays this game

        return LEVELS

    def seating(self, options: Options) -> Seating:
        return Seating(fewest=2, most=SEATS, drop_in=True)

    def start(self, options: Options, seats: tuple[Seat, ...], rng: Random) -> Battle:
        return open_battle(options, maps.SHIPPED[options.map], seats, rng)

    def standing(self, state: Battle) -> Standing:
        if state.result is not None:
            return Standing(result=state.result)
        return Standing(to_move=tuple(state.lineup()))

    def view(self, state: Battle, seat: Seat | None) -> View:
        return state.view()

    def legal_moves(self, view: Any, seat: Seat) -> Sequence[Mapping[str, Any]]:
        return [{"drive": way, "fire": fire} for way in (None, *STEPS) for fire in (False, True)]

    def move(self, state: Battle, seat: Seat, move: Move, rng: Random) -> Played[Battle]:
        tanks = state.lineup()
        held = controls.receive(tanks[seat].controls, move, state.tick + 1)
        tanks[seat] = replace(tanks[seat], controls=held)
        return Played(replace(state, tanks=by_seat(tanks)), fleeting=True)

    def tick(self, state: Battle, rng: Random) -> Played[Battle]:
        return tick.advance(state, rng)

    def timeout(self, state: Battle, rng: Random) -> Played[Battle]:
        return Played(state)  # there are no turns to run out

    def arrive(self, state: Battle, seat: Seat, rng: Random) -> Played[Battle]:
        return Played(_enter(state, [seat], rng), ({"type": "tank_joined", "seat": seat},))

    def depart(self, state: Battle, seat: Seat, why: Departure) -> Played[Battle]:
        """Its bullet goes with it, or the seat's next holder would score by it."""
        tanks = {other: tank for other, tank in state.lineup().items() if other != seat}
        bullets = tuple(bullet for bullet in state.bullets if bullet.seat != seat)
        result = Result(next(iter(tanks)), why) if len(tanks) == 1 else None
        after = replace(state, tanks=by_seat(tanks), bullets=bullets, result=result)
        return Played(after, () if result else ({"type": "dropped_out", "seat": seat, "why": why},))

    def tally(self, state: Battle, seat: Seat) -> Mapping[str, int]:
        tank = state.tanks[seat]
        return {"kills": tank.score, "deaths": tank.deaths} if tank else {}

    def totals(self, tallies: Mapping[str, int]) -> Mapping[str, int]:
        return {name: tallies.get(name, 0) for name in ("kills", "deaths")}


def open_battle(options: Options, rows: Rows, seats: Sequence[Seat], rng: Random) -> Battle:
    ends_at = options.seconds * TICKS_A_SECOND
    return _enter(Battle(rows=rows, goal=options.goal, ends_at=ends_at), seats, rng)


def _enter(battle: Battle, seats: Sequence[Seat], rng: Random) -> Battle:
    tanks = battle.lineup() | dict.fromkeys(seats, replace(spawning.NEWCOMER, returns=battle.tick))
    spawning.bring_in(tanks, battle.rows, battle.bullets, battle.tick, rng)
    return replace(battle, tanks=by_seat(tanks))
