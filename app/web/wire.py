"""Reads what clients send, by HTTP or socket alike, into typed values."""

from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from actors.refusal import Code, Refusal, RefusedError
from actors.room import messages
from actors.room.messages import Command, Pin, Role
from actors.room_codes import MAIN
from actors.shapes import conform

T = TypeVar("T")
Fields: TypeAlias = dict[str, Any]

MAX_BYTES = 64 * 1024
MAX_DEPTH = 16

RequestId: TypeAlias = Annotated[str, Meta(max_length=128)]


class Arrival(Struct, frozen=True, kw_only=True, rename="camel"):
    name: str | None = None
    role: Role | None = None
    pin: Pin | None = None
    request_id: RequestId | None = None


class JoinBody(Arrival, frozen=True):
    room: str | None = MAIN


class NewRoomBody(Arrival, frozen=True):
    game: str
    options: Fields | None = None


class TransferBody(Struct, frozen=True):
    link: str | None = None


class ClaimBody(Struct, frozen=True, rename="camel"):
    transfer_code: Annotated[str, Meta(max_length=64)]
    request_id: RequestId | None = None


class NameBody(Struct, frozen=True):
    name: str


class SwitchBody(Struct, frozen=True):
    on: bool


class DrawingBody(Struct, frozen=True, kw_only=True):
    rows: list[str] | None = None
    file: bytes | None = None


class NewMapBody(DrawingBody, frozen=True):
    name: str


class JoystickBody(Command, frozen=True):
    name: str | None = None
    url: Annotated[str, Meta(max_length=1000)] | None = None


class _Shot(Command, frozen=True):
    x: int
    y: int
    ply: int | None = None


class _Queue(Command, frozen=True, kw_only=True):
    on: bool = True
    game_id: Any = None


COMMANDS: dict[str, type[Command]] = {
    "config": messages.Config,
    "start": messages.Start,
    "move": messages.Move,
    "shot": _Shot,
    "resign": messages.Resign,
    "rematch": messages.Rematch,
    "reset": messages.Reset,
    "sit": messages.Sit,
    "stand": messages.Stand,
    "queue": _Queue,
    "scores": messages.ClearScores,
    "vacate": messages.Vacate,
    "autoplay": messages.Autoplay,
    "chat": messages.Chat,
    "privacy": messages.Privacy,
    "joystick": JoystickBody,
    "revoke": messages.Revoke,
    "seat": messages.SeatJoystick,
}


def parse(text: str) -> Fields:
    try:
        fields = msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        raise bad_request("not_json", detail=error) from None
    except RecursionError:
        raise bad_request("too_deep", limit=MAX_DEPTH) from None
    if not isinstance(fields, dict):
        raise bad_request("not_object")
    if text.count("{") + text.count("[") > MAX_DEPTH and _is_too_deep(fields):
        raise bad_request("too_deep", limit=MAX_DEPTH)
    return fields


def read(fields: Fields, shape: type[T]) -> T:
    value = conform(fields, shape)
    if isinstance(value, Refusal):
        raise RefusedError(value)
    return value


def command(name: str, fields: Fields) -> Command:
    sent = read(fields, COMMANDS[name])
    if isinstance(sent, _Shot):
        move = {"x": sent.x, "y": sent.y}
        return messages.Move(move, sent.ply, game_id=sent.game_id, command_id=sent.command_id)
    if isinstance(sent, _Queue):
        return messages.Queue(sent.on, game_id="", command_id=sent.command_id)
    return sent


def token(candidate: object) -> str:
    if not isinstance(candidate, str) or not candidate.strip():
        raise RefusedError(Refusal(Code.UNAUTHORIZED, "no_token"))
    return candidate.strip()


def bad_request(reason: str, **details: object) -> RefusedError:
    return RefusedError(Refusal(Code.BAD_REQUEST, reason, details))


def _is_too_deep(fields: Fields) -> bool:
    level: list[Any] = [fields]
    for _ in range(MAX_DEPTH):
        children = (
            c for node in level for c in (node.values() if isinstance(node, dict) else node)
        )
        level = [child for child in children if isinstance(child, dict | list)]
    return bool(level)
