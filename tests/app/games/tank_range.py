"""Tanks set out by hand, and played through the rules contract."""

from random import Random

from msgspec.structs import replace

from actors.shapes import conform
from app.games import GAMES
from app.games.tanks.battle import Battle, Tank, by_seat

RULES = GAMES["tanks"]


def walls(*picture, left=0, top=0, rest="."):
    """Fifty rows, with `picture` in them."""
    rows = [(rest * left + row).ljust(50, rest) for row in picture]
    return (*[rest * 50] * top, *rows, *[rest * 50] * (50 - top - len(rows)))


class Range:
    def __init__(self, *tanks, rows=None, goal=10, ends_at=3600, seed=0):
        """Each tank is `(x, y, dir)`, or `None` for a free seat."""
        lineup = {seat: Tank(*tank) for seat, tank in enumerate(tanks) if tank}
        self.state = Battle(rows=rows or walls(), goal=goal, ends_at=ends_at, tanks=by_seat(lineup))
        self.rng = Random(seed)
        self.events = []

    @property
    def view(self):
        return RULES.view(self.state, None)

    @property
    def result(self):
        return RULES.standing(self.state).result

    @property
    def bullets(self):
        return [(bullet["x"], bullet["y"]) for bullet in self.view["bullets"]]

    def each(self, field):
        return [tank[field] for tank in self.view["tanks"] if tank]

    def place(self, seat):
        return self.view["tanks"][seat]["x"], self.view["tanks"][seat]["y"]

    def change(self, seat, **fields):
        tanks = self.state.lineup() | {seat: replace(self.state.tanks[seat], **fields)}
        self.state = replace(self.state, tanks=by_seat(tanks))

    def hold(self, seat, drive=None, *, fire=False, **more):
        move = conform({"drive": drive, "fire": fire, **more}, RULES.move_type)
        return self._adopt(RULES.move(self.state, seat, move, self.rng))

    def shoot(self, *seats):
        for seat in seats:
            self.hold(seat, fire=True)
            self.hold(seat)

    def tick(self, count=1):
        return [self._adopt(RULES.tick(self.state, self.rng)) for _ in range(count)]

    def arrive(self, seat):
        return self._adopt(RULES.arrive(self.state, seat, self.rng))

    def depart(self, seat, why="left"):
        return self._adopt(RULES.depart(self.state, seat, why))

    def _adopt(self, played):
        self.state = played.state
        self.events += played.events
        return played
