"""What the person who runs the server should hear of while it runs."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from actors.board_link import Board
from actors.room.model import Regime


class AdminInvited(Struct, frozen=True):
    link: str | None
    """`None` if it could not be stored."""
    regime: Regime


class Moved(Struct, frozen=True):
    urls: Sequence[str]


class Named(Struct, frozen=True):
    url: str


class BoardChanged(Struct, frozen=True):
    board: Board | None


class NoVisitors(Struct, frozen=True):
    pass


class MetricsServed(Struct, frozen=True):
    url: str


class DesktopRoom(Struct, frozen=True):
    url: str
    address: str
    """Where the server listens for the desktop program, or dials it."""
    dials: bool


DesktopStatus: TypeAlias = Literal["connected", "closed", "silent", "nonsense", "roomless"]


class DesktopChanged(Struct, frozen=True):
    status: DesktopStatus


class DesktopUnreached(Struct, frozen=True):
    address: str
    cause: str


_DesktopNews: TypeAlias = DesktopRoom | DesktopChanged | DesktopUnreached
News: TypeAlias = (
    AdminInvited | Moved | Named | BoardChanged | NoVisitors | MetricsServed | _DesktopNews
)
Tell: TypeAlias = Callable[[News], object]
