"""A view, as one tank's driver reads it."""

from typing import Any, NamedTuple

from msgspec import Struct

from actors.rules import Seat
from app.games.tanks import grid
from app.games.tanks.bots.terrain import OFFSETS, Terrain, moved, terrain_of
from app.games.tanks.grid import Cells, Direction


class Piece(Struct, frozen=True):
    """A living tank."""

    x: int
    y: int
    dir: Direction
    spot: Cells
    loaded: bool
    shielded: bool

    def distance(self, other: "Piece") -> int:
        return abs(self.x - other.x) + abs(self.y - other.y)


class Intent(NamedTuple):
    drive: Direction | None = None
    aim: Direction | None = None
    """The tank fires, provided that it ends up facing this way."""


class Scene(Struct, frozen=True):
    terrain: Terrain
    me: Piece
    rivals: list[Piece]
    """The nearest first. Their seats play no part in the order."""
    crowded: Cells
    """The centres that rivals leave no room for."""

    def is_brick(self, way: Direction, cells_ahead: int) -> bool:
        return bool(moved(self.me.spot, cells_ahead * OFFSETS[way]) & self.terrain.brick)

    def after_step(self, way: Direction | None) -> Cells:
        """Where that would take the tank: nowhere new, if something is in the way."""
        ahead = moved(self.me.spot, OFFSETS[way]) if way else 0
        return ahead if ahead & self.terrain.standing and not ahead & self.crowded else self.me.spot

    def shoot(self, way: Direction) -> Intent:
        """From where it stands, if it can: a tank cannot turn without trying to step."""
        return Intent(None if way == self.me.dir else way, way)


def read(view: Any, seat: Seat) -> Scene:
    """The seat's own tank must be alive."""
    reloading = {bullet["seat"] for bullet in view["bullets"]}
    pieces = {
        n: Piece(
            t["x"], t["y"], t["dir"], grid.bit(t["x"], t["y"]), n not in reloading, t["shield"]
        )
        for n, t in enumerate(view["tanks"])
        if t and t["alive"]
    }
    me = pieces.pop(seat)
    rivals = sorted(pieces.values(), key=lambda rival: (me.distance(rival), rival.spot))
    crowded = grid.grown(grid.grown(sum(rival.spot for rival in rivals)))
    return Scene(terrain_of(tuple(view["rows"])), me, rivals, crowded)
