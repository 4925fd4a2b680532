"""An account and its past, as clients see them."""

from msgspec import Struct

from actors.room.records import Summary
from actors.rules import Seat
from app.accounts.elo import Outcome


class GameTotals(Struct, frozen=True):
    game: str
    played: int
    wins: int
    draws: int
    losses: int
    rating: int | None
    """`None` until a match has been rated."""
    rated: int
    rank: int | None
    """`None` for one who is not listed."""


class Profile(Struct, frozen=True, rename="camel"):
    id: str
    name: str
    created_at: str
    has_password: bool
    has_telegram: bool
    sessions: int
    games: list[GameTotals]


class PlayedMatch(Summary, frozen=True, rename="camel"):
    seat: Seat
    outcome: Outcome
    rating_change: int | None
    replay: bool
    """Whether its moves are still kept."""


class OwnMap(Struct, frozen=True):
    id: str
    game: str
    name: str


class Leader(Struct, frozen=True):
    rank: int
    id: str
    name: str
    rating: int
    rated: int
    played: int
    wins: int
    draws: int
    losses: int
