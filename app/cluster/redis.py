"""One connection to Redis or Valkey. It never reconnects: its owner must know of every break.

redis-py does not run on trio, so this puts its parser, hiredis, on a trio stream.
"""

import os
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Any, TypeAlias, cast

import hiredis
import trio

from app.cluster.address import Address

Command: TypeAlias = tuple[str | bytes | int, ...]

_pack = cast("Callable[[Command], bytes]", hiredis.pack_command)  # its stub allows only one word


class RedisError(Exception):
    """The connection is of no more use. The text is a clause that says why."""


class Connection:
    """For one task at a time. After a cancellation it is of no more use either."""

    def __init__(self, stream: trio.abc.Stream) -> None:
        self._stream = stream
        self._reader = hiredis.Reader()

    async def call(self, *command: str | bytes | int) -> Any:
        await self.send([command])
        return await self.receive()

    async def send(self, commands: Sequence[Command]) -> None:
        with _explained():
            await self._stream.send_all(b"".join(map(_pack, commands)))

    async def receive(self) -> Any:
        """The next reply, or published message."""
        with _explained():
            while (reply := self._reader.gets()) is False:
                if not (data := await self._stream.receive_some()):
                    raise RedisError("it closed the connection")
                self._reader.feed(bytes(data))
        if isinstance(reply, hiredis.ReplyError):
            # The rest may quote the command, and so a password.
            raise RedisError(f"it answered {str(reply).partition(',')[0].rstrip('.')}")
        return reply


@asynccontextmanager
async def connect(address: Address) -> AsyncIterator[Connection]:
    dial = trio.open_ssl_over_tcp_stream if address.is_secure else trio.open_tcp_stream
    with _explained():
        stream = await dial(address.host, address.port)
    try:
        connection = Connection(stream)
        if address.password:
            await connection.call("AUTH", address.user or "default", address.password)
        if address.database:
            await connection.call("SELECT", address.database)
        yield connection
    finally:
        await trio.aclose_forcefully(stream)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except hiredis.ProtocolError:
        raise RedisError("what answers there is not Redis") from None
    except (OSError, trio.BrokenResourceError) as error:
        raise RedisError(_cause(error)) from None


def _cause(error: BaseException) -> str:
    """trio wraps the system's error, and for a name with several addresses groups them."""
    if isinstance(error, BaseExceptionGroup):
        return _cause(error.exceptions[0])
    if error.__cause__ is not None:
        return _cause(error.__cause__)
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno).lower()
    return str(getattr(error, "strerror", None) or "the connection broke")
