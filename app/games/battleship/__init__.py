"""Russian Battleship: ten ships that may not touch, and a hit keeps the turn."""

from app.games.battleship.rules import Battleship

__all__ = ["Battleship"]
