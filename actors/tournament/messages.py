"""Everything that can happen to a tournament."""

from typing import TypeAlias

from msgspec import Struct

from actors.room.messages import Govern
from actors.rules import Result
from actors.tournament.model import EntrantId


class Enter(Struct, frozen=True):
    name: str
    request_id: str
    bot: bool = False


class Visit(Struct, frozen=True):
    """A look, by an entrant or by anyone. With a `connection`, they stay for up to `seconds`."""

    token_digest: str | None = None
    connection: int | None = None
    seconds: float = 0.0


class HangUp(Struct, frozen=True):
    connection: int


class Rest(Struct, frozen=True):
    token_digest: str
    on: bool


class Start(Struct, frozen=True):
    pass


class Finish(Struct, frozen=True):
    """Bring the deadline forward to now."""


class Rename(Struct, frozen=True):
    id: EntrantId
    name: str


class Mute(Struct, frozen=True):
    id: EntrantId
    on: bool


class Remove(Struct, frozen=True):
    id: EntrantId


class Opened(Struct, frozen=True):
    """From a referee: the pairing has its room."""

    number: int
    room: str


class Ended(Struct, frozen=True):
    """From a referee: the match is stored with this result, or never will be."""

    number: int
    result: Result | None


class Beat(Struct, frozen=True):
    """The moment that `beat.next_at` named has come."""


class DiskRefused(Struct, frozen=True):
    """A beat could not be stored. Moves cannot be either, so that time is not counted."""


Ruling: TypeAlias = Start | Finish | Rename | Mute | Remove
Report: TypeAlias = Opened | Ended
Asked: TypeAlias = Enter | Visit | Rest | Ruling | Report | Govern
Message: TypeAlias = Asked | HangUp | Beat | DiskRefused
