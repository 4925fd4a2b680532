"""Opening the client's WebSocket.

trio-websocket's own opener waits out its whole deadline when the server dies in mid-handshake,
and leaves the stream open when the server is the first to close.
"""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import httpx
import trio
from trio_websocket import ConnectionTimeout, HandshakeError, WebSocketConnection
from trio_websocket import wrap_client_stream as shake_hands

_DEADLINE = 60.0  # to open, and to close
_UNREAD_FRAMES = 1024  # while there is room for frames, pings are answered even if none is read


class _WatchedStream(trio.abc.Stream):
    """Cancels `lifetime` when the connection ends, in whichever way."""

    def __init__(self, stream: trio.abc.Stream) -> None:
        self._stream = stream
        self.lifetime = trio.CancelScope()

    async def send_all(self, data: bytes | bytearray | memoryview) -> None:
        with self._noting_a_break():
            await self._stream.send_all(data)

    async def wait_send_all_might_not_block(self) -> None:
        await self._stream.wait_send_all_might_not_block()

    async def receive_some(self, max_bytes: int | None = None) -> bytes | bytearray:
        with self._noting_a_break():
            data = await self._stream.receive_some(max_bytes)
        if not data:
            self.lifetime.cancel()
        return data

    async def aclose(self) -> None:
        self.lifetime.cancel()
        await self._stream.aclose()

    @contextmanager
    def _noting_a_break(self) -> Iterator[None]:
        try:
            yield
        except trio.BrokenResourceError:
            self.lifetime.cancel()
            raise


@asynccontextmanager
async def open_socket(url: httpx.URL) -> AsyncIterator[WebSocketConnection]:
    """`url` is an `http` or `https` one. Any failure to open is a `HandshakeError`."""
    stream = _WatchedStream(await _dial(url))
    try:
        async with trio.open_nursery() as reader:
            socket = await _upgrade(reader, stream, url)
            try:
                yield socket
            finally:
                with trio.move_on_after(_DEADLINE):
                    await socket.aclose()
            reader.cancel_scope.cancel()
    except BaseExceptionGroup as group:
        errors = [one for one in group.exceptions if not isinstance(one, trio.Cancelled)]
        error = (errors or group.exceptions)[0]
        raise error from error.__cause__
    finally:
        await trio.aclose_forcefully(stream)


async def _dial(url: httpx.URL) -> trio.abc.Stream:
    with trio.move_on_after(_DEADLINE):
        try:
            if url.scheme == "https":
                port = url.port or 443
                return await trio.open_ssl_over_tcp_stream(url.host, port, https_compatible=True)
            return await trio.open_tcp_stream(url.host, url.port or 80)
        except OSError as error:
            raise HandshakeError(str(error)) from error
    raise ConnectionTimeout


async def _upgrade(
    reader: trio.Nursery, stream: _WatchedStream, url: httpx.URL
) -> WebSocketConnection:
    with trio.move_on_after(_DEADLINE) as patience, stream.lifetime:
        return await shake_hands(
            reader,
            stream,  # type: ignore[arg-type]  # it is typed for sockets, and takes any stream
            url.netloc.decode(),
            url.raw_path.decode(),
            message_queue_size=_UNREAD_FRAMES,
        )
    if patience.cancelled_caught:
        raise ConnectionTimeout
    raise HandshakeError("The connection ended before the socket was open.")
