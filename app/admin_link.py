"""The link that makes an administrator, and how `wardroom admin` finds the server."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from app import addresses

_NOTE = "listening.json"


class Listening(Struct, frozen=True):
    host: str
    port: int
    public_url: str | None

    def urls(self) -> list[str]:
        return addresses.urls(self.host, self.port, self.public_url)


def path(ticket: str) -> str:
    """After the `#`, so that it is in no proxy's log."""
    return f"admin#{ticket}"


def url(listening: Listening, ticket: str) -> str:
    return f"{listening.urls()[0].rstrip('/')}/{path(ticket)}"


def leave_note(folder: Path, listening: Listening) -> None:
    with suppress(OSError):  # the party can do without `wardroom admin`
        (folder / _NOTE).write_bytes(msgspec.json.encode(listening))


def read_note(folder: Path) -> Listening | None:
    try:
        return msgspec.json.decode((folder / _NOTE).read_bytes(), type=Listening)
    except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
        return None
