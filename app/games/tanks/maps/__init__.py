"""The maps that come with the game."""

from app.games.tanks.grid import Rows

DEFAULT = "yard"
SHIPPED: dict[str, Rows] = {
    DEFAULT: (*["." * 50] * 7, *["......####......@@@......###......####......###..."] * 3) * 4
    + ("." * 50,) * 10
}
