"""The actors' messages, packed for another node. Only the classes named here are ever unpacked."""

from collections.abc import Iterable
from typing import Any, get_args

import msgspec
from msgspec import Raw, Struct

from actors.room import messages
from actors.room.model import MemberId
from actors.tournament import messages as tournament_messages
from actors.tournament.model import Terms
from app.cluster.wire import Parcel

_encode = msgspec.json.Encoder().encode


def raw(value: object) -> Raw:
    return Raw(_encode(value))


def pack(message: Struct) -> Parcel:
    if isinstance(message, messages.Order):
        command = pack(message.command)
        message = _Order(message.member_id, command, message.by_bot, message.unanswered)
    return Parcel(type(message).__name__, raw(message))


class _Order(Struct, frozen=True, array_like=True):
    member_id: MemberId
    command: Parcel
    by_bot: bool
    unanswered: bool


class Open(Struct, frozen=True):
    """This and the next four are the tournaments' requests, without their reply channels."""

    terms: Terms
    request_id: str


class Find(Struct, frozen=True):
    code: str


class List(Struct, frozen=True):
    pass


class Wait(Struct, frozen=True):
    connection: int
    version: int


class Delete(Struct, frozen=True):
    pass


class _Unpacker:
    def __init__(self, kinds: Iterable[type]) -> None:
        self._decoders: dict[str, msgspec.json.Decoder[Any]] = {
            kind.__name__: msgspec.json.Decoder(kind) for kind in kinds
        }

    def __call__(self, parcel: Parcel) -> Any:
        message = self._decoders[parcel.kind].decode(parcel.body)
        if isinstance(message, _Order):
            command = _command(message.command)
            return messages.Order(message.member_id, command, message.by_bot, message.unanswered)
        return message


_command = _Unpacker(
    kind
    for kind in vars(messages).values()
    if isinstance(kind, type) and issubclass(kind, messages.Command)
)
for_room = _Unpacker([*get_args(messages.Asked), _Order])
for_organiser = _Unpacker([Open, Find, List])
for_director = _Unpacker(
    [*get_args(tournament_messages.Asked), tournament_messages.HangUp, Wait, Delete]
)
