"""Everything that can happen to a room. Commands have the shape that they have on the wire."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from actors import tokens
from actors.room.model import MemberId, Mode, Regime
from actors.room.records import MapRecord

Role: TypeAlias = Literal["player", "spectator", "display"]
CommandId: TypeAlias = Annotated[str, Meta(max_length=64)]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0)]
Pin: TypeAlias = Annotated[str, Meta(max_length=64)]


class Command(Struct, frozen=True, kw_only=True, rename="camel"):
    game_id: str
    command_id: CommandId | None = None


class Config(Command, frozen=True):
    mode: Mode | None = None
    options: dict[str, Any] | None = None
    game: str | None = None


class ConfigWithMap(Config, frozen=True, kw_only=True):
    """With the stored map that its options name. No client can send this: the host adds it."""

    found: MapRecord


class Start(Command, frozen=True):
    pass


class Move(Command, frozen=True):
    move: dict[str, Any]
    ply: int | None = None


class Resign(Command, frozen=True):
    pass


class Rematch(Command, frozen=True):
    accept: bool = True


class Reset(Command, frozen=True):
    confirm: bool


class Sit(Command, frozen=True):
    pass


class Stand(Command, frozen=True):
    pass


class Queue(Command, frozen=True):
    on: bool = True


class ClearScores(Command, frozen=True):
    confirm: bool


class Vacate(Command, frozen=True):
    seat: SeatNumber
    bot: bool = False
    level: str | None = None


class Autoplay(Command, frozen=True):
    on: bool
    level: str | None = None


class Chat(Command, frozen=True, kw_only=True):
    text: Annotated[str, Meta(max_length=300)]
    game_id: Any = None


class Privacy(Command, frozen=True):
    """An empty `pin` removes it."""

    pin: Pin | None = None
    spectators: bool | None = None


class PlugIn(Command, frozen=True):
    """Add a joystick: with the `key` that it has, or with a new one made from `secret`."""

    name: str
    key: str | None = None
    secret: str = ""

    def key_at(self, version: int) -> str:
        """A repeated command is answered with its first version, and so with the same key."""
        return self.key or tokens.derive_key(self.secret, version)


class Revoke(Command, frozen=True):
    id: MemberId


class SeatJoystick(Command, frozen=True):
    id: MemberId
    seat: SeatNumber | None = None


JoystickCommand: TypeAlias = PlugIn | Revoke | SeatJoystick


class Link(Command, frozen=True):
    """From a remote program: how its connection stands. Only `connected` lets a match begin."""

    status: str


class Report(Command, frozen=True):
    """From a remote program: its word, for the rules to take on trust."""

    word: dict[str, Any]


class Order(Struct, frozen=True):
    """A command, and the member who gave it."""

    member_id: MemberId
    command: Command
    by_bot: bool = False
    """Then it is no sign that the member is there."""
    unanswered: bool = False
    """Nobody will be told its version, so a control that only the next tick shows needs none."""


class Join(Struct, frozen=True):
    name: str
    request_id: str
    role: Role | None = None
    pin: str | None = None
    as_owner: bool = False
    remote: bool = False
    booked: MemberId | None = None
    """The seat that a tournament keeps for them. Only the host, having checked, sets this."""


class Visit(Struct, frozen=True):
    """A request under a token. With a `connection`, the member stays online until its `HangUp`."""

    token_digest: str
    connection: int | None = None
    to_command: bool = False
    """A command needs no spectator's place: with none free, its sender just stays offline."""


class HangUp(Struct, frozen=True):
    """`expected_back` is for an answered poll: the next one follows at once."""

    connection: int
    expected_back: bool = False


class Leave(Struct, frozen=True):
    token_digest: str


class OfferTransfer(Struct, frozen=True):
    token_digest: str
    code_digest: str


class Claim(Struct, frozen=True):
    """Take over the member who offered this code."""

    code_digest: str
    request_id: str


class Signal(Struct, frozen=True):
    """What a joystick sends. `lobby` is for power-on."""

    key_digest: str
    position: int
    button: bool = False
    lobby: bool = False


class Release(Struct, frozen=True):
    """This joystick has been brought to another room."""

    key_digest: str


class Rename(Struct, frozen=True):
    id: MemberId
    name: str


class Mute(Struct, frozen=True):
    id: MemberId
    on: bool


class Expel(Struct, frozen=True):
    id: MemberId


class Close(Struct, frozen=True):
    pass


class Forfeit(Struct, frozen=True):
    id: MemberId


class CallTime(Struct, frozen=True):
    """A running match ends in a draw."""


class Govern(Struct, frozen=True):
    regime: Regime


Decree: TypeAlias = Rename | Mute | Expel | Close | Forfeit | CallTime | Govern
"""From above the room: from the administrator, or a tournament. No member can send one."""


class Alarm(Struct, frozen=True):
    """The moment that `timers.next_alarm` named has come."""


class StopClocks(Struct, frozen=True):
    """The rules failed on a timeout or a tick, and would only fail again."""


class DiskRefused(Struct, frozen=True):
    """A change could not be stored. That must cost no one their turn, nor freeze presence."""


Request: TypeAlias = Order | Join | Visit | Leave | OfferTransfer | Claim | Release
Asked: TypeAlias = Request | Signal | Decree
Message: TypeAlias = Asked | HangUp | Alarm | StopClocks | DiskRefused
