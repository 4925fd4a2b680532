"""The games, a package each. They are pure: no trio, no I/O, no clock, no global random."""

from actors.rules import AnyRules
from app.games.battleship import Battleship
from app.games.connect4 import FourInARow
from app.games.planes import Planes
from app.games.stacks import Stacks
from app.games.tanks import Tanks

_ALL: list[AnyRules] = [
    Battleship(),
    Planes(),
    Stacks(),
    FourInARow(),
    Tanks(),
]

GAMES = {rules.id: rules for rules in _ALL}
