"""All that one node says to another, as JSON. `Raw` parts are read by the line they are for."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Raw, Struct

from actors.room.model import MemberId, Regime
from actors.room.snapshot import Listing

NodeId: TypeAlias = str
"""Of a node for one term. An id that has lost its lease never has one again."""


class _Said(Struct, frozen=True, array_like=True, tag=True):
    pass


class Parcel(Struct, frozen=True, array_like=True):
    """One of the actors' own messages, by the name of its class."""

    kind: str
    body: Raw


class Submit(_Said, frozen=True):
    number: int
    parcel: Parcel


class Post(_Said, frozen=True):
    number: int
    parcel: Parcel


class HangUp(_Said, frozen=True):
    connection: int
    expected_back: bool


class Inspect(_Said, frozen=True):
    number: int


class Subscribe(_Said, frozen=True):
    number: int
    connection: int
    member_id: MemberId


class Follow(_Said, frozen=True):
    number: int
    follower: int


class Unfollow(_Said, frozen=True):
    follower: int


class AskOrganiser(_Said, frozen=True):
    number: int
    parcel: Parcel


class AskDirector(_Said, frozen=True):
    number: int
    code: str
    parcel: Parcel


Errand: TypeAlias = (
    Submit | Post | HangUp | Inspect | Subscribe | Follow | Unfollow | AskOrganiser | AskDirector
)


class Answer(_Said, frozen=True):
    number: int
    body: Raw


class Refused(_Said, frozen=True):
    number: int
    refusal: Raw


class Update(_Said, frozen=True):
    version: int
    frame: Raw
    connections: list[int]


class State(_Said, frozen=True):
    version: int
    frame: Raw
    connection: int


class Dismiss(_Said, frozen=True):
    connection: int


class Show(_Said, frozen=True):
    """The snapshot that later answers and offers mean."""

    snapshot: Raw


class Offer(_Said, frozen=True):
    follower: int


class DismissFollower(_Said, frozen=True):
    follower: int


class Standings(_Said, frozen=True):
    """The content of that tournament's later pictures, or `null` if there will be none."""

    code: str
    content: Raw


Outcome: TypeAlias = (
    Answer | Refused | Update | State | Dismiss | Show | Offer | DismissFollower | Standings
)


class Call(_Said, frozen=True):
    """To the holder of `name`. A line's first call opens it."""

    line: int
    name: str
    errand: Errand


class Close(_Said, frozen=True):
    line: int


class Back(_Said, frozen=True):
    """From the holder."""

    line: int
    outcome: Outcome


class Card(Struct, frozen=True):
    """What every node knows of a room. The tournaments' card is blank."""

    listing: Listing | None = None
    keys: Mapping[str, str] = {}


class Cards(_Said, frozen=True):
    """Of what the sender runs. `None` is for what it runs no longer."""

    cards: Mapping[str, Card | None]


class NewRegime(_Said, frozen=True):
    regime: Regime


class Echo(_Said, frozen=True):
    """From a node to itself, to prove that it can still speak and hear."""


class Farewell(_Said, frozen=True):
    """The sender has given up its lease."""


Item: TypeAlias = Call | Close | Back | Cards | NewRegime | Echo | Farewell


class Batch(Struct, frozen=True, array_like=True):
    sender: NodeId
    items: list[Item]
