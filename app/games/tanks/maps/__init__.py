"""The maps that come with the game, and how any other is read and judged."""

from app.games.tanks.grid import Rows
from app.games.tanks.maps.atlas import ATLAS
from app.games.tanks.maps.judging import faults
from app.games.tanks.maps.text import read

__all__ = ["ATLAS", "DEFAULT", "SHIPPED", "faults", "read"]

DEFAULT = "yard"
SHIPPED: dict[str, Rows] = {one.id: one.rows for one in ATLAS.values()}
