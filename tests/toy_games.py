"""Tiny games that use the parts of the rules contract that Battleship does not."""

from msgspec import Struct
from msgspec.structs import replace

from actors.refusal import Code, Refusal
from actors.rules import Played, Result, Rules, Seating, Standing
from app.games import GAMES


class RaceOptions(Struct, frozen=True):
    players: int = 3
    goal: int = 10


class Stride(Struct, frozen=True):
    steps: int


class Track(Struct, frozen=True):
    goal: int
    running: tuple[int, ...]
    unready: tuple[int, ...]
    distance: int = 0
    result: Result | None = None


class Race(Rules):
    """Each seat first says it is ready. Then they add steps in turn, and reaching the goal wins.

    A stride of 0 is a draw, and one of 13 finds a bug in the rules.
    """

    id = "race"
    options_type, state_type, move_type = RaceOptions, Track, Stride

    def __init__(self):
        self.bots = {"normal": lambda view, seat, rng: {"steps": rng.randint(1, 2)}}

    def seating(self, options):
        return Seating(options.players, options.players)

    def start(self, options, seats, rng):
        return Track(options.goal, running=seats, unready=seats)

    def standing(self, state):
        if state.result:
            return Standing(result=state.result)
        if state.unready:
            return Standing(to_move=state.unready, preparing=True)
        return Standing(to_move=state.running[:1], turn=state.running[0])

    def view(self, state, seat):
        return {"distance": state.distance}

    def move(self, state, seat, move, rng):
        if state.unready:
            return Played(replace(state, unready=tuple(s for s in state.unready if s != seat)))
        if move.steps == 13:
            raise ArithmeticError("unlucky")
        if move.steps not in (0, 1, 2):
            return Refusal(Code.ILLEGAL_MOVE, "a_reason_of_its_own")
        distance = state.distance + move.steps
        won = Result(seat, "won") if distance >= state.goal else None
        result = won if move.steps else Result(None, "draw")
        after = replace(state, distance=distance, running=(*state.running[1:], seat), result=result)
        return Played(after, ({"type": "stride", "seat": seat},))

    def timeout(self, state, rng):
        if state.unready:
            return Played(replace(state, unready=()))
        return self.move(state, state.running[0], Stride(13 if state.goal == 13 else 1), rng)

    def depart(self, state, seat, why):
        running = tuple(s for s in state.running if s != seat)
        unready = tuple(s for s in state.unready if s != seat)
        result = Result(running[0], why) if len(running) == 1 else None
        return Played(replace(state, running=running, unready=unready, result=result))


class NoOptions(Struct, frozen=True):
    pass


class Pedal(Struct, frozen=True):
    down: bool


class Road(Struct, frozen=True):
    riders: tuple[int, ...]
    pedalling: frozenset[int] = frozenset()
    ticks: int = 0
    result: Result | None = None


class Ride(Rules):
    """Real time, for two to four who come and go."""

    id = "ride"
    options_type, state_type, move_type = NoOptions, Road, Pedal
    tick_seconds = 0.05

    def __init__(self):
        self.bots = {"normal": lambda view, seat, rng: {"down": True}}

    def seating(self, options):
        return Seating(2, 4, drop_in=True)

    def start(self, options, seats, rng):
        return Road(seats)

    def standing(self, state):
        return Standing(result=state.result) if state.result else Standing(to_move=state.riders)

    def view(self, state, seat):
        return {"tick": state.ticks, "riders": state.riders, "pedalling": sorted(state.pedalling)}

    def move(self, state, seat, move, rng):
        pedalling = state.pedalling | {seat} if move.down else state.pedalling - {seat}
        return Played(replace(state, pedalling=pedalling), fleeting=True)

    def tick(self, state, rng):
        return Played(replace(state, ticks=state.ticks + 1), fleeting=True)

    def timeout(self, state, rng):
        return Played(state)

    def arrive(self, state, seat, rng):
        return Played(replace(state, riders=(*state.riders, seat)))

    def depart(self, state, seat, why):
        riders = tuple(s for s in state.riders if s != seat)
        result = Result(riders[0], why) if len(riders) == 1 else None
        return Played(replace(state, riders=riders, result=result))


ALL_GAMES = {**GAMES, "race": Race(), "ride": Ride()}
