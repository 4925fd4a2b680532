"""Accepts connections, and sees each through. Whatever one of them does ends that one alone."""

import errno
import logging

import trio

from actors.directory import Directory
from actors.refusal import RefusedError
from app.web import replies, websocket
from app.web.hypercorn_bridge import HttpServer
from app.web.socket_session import SocketSession

log = logging.getLogger(__name__)

_LINGER = 2.0
_ACCEPT_PAUSE = 0.1
_OUT_OF_RESOURCES = {errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.ENOBUFS}


class FrontDoor:
    def __init__(self, http: HttpServer, directory: Directory) -> None:
        self._http = http
        self._directory = directory

    async def run(self, listener: trio.SocketListener) -> None:
        async with listener, trio.open_nursery() as nursery:
            while True:
                try:
                    nursery.start_soon(self._serve, await listener.accept())
                except OSError as error:
                    if error.errno not in _OUT_OF_RESOURCES:
                        log.warning("Could not accept a connection: %s", error)
                    await trio.sleep(_ACCEPT_PAUSE)

    async def _serve(self, stream: trio.SocketStream) -> None:
        try:
            async with stream:
                await self._converse(stream)
                await _linger(stream)
        except* (OSError, trio.BrokenResourceError):
            pass  # the client has gone
        except* Exception:
            log.exception("A connection failed")

    async def _converse(self, stream: trio.SocketStream) -> None:
        upgrade = await self._http.serve(stream)
        if upgrade is None:
            return
        try:
            async with websocket.accept(stream, upgrade) as socket:
                await SocketSession(socket, self._directory).run()
        except RefusedError as error:
            with trio.move_on_after(_LINGER):
                await stream.send_all(replies.refused_and_closing(error.refusal))


async def _linger(stream: trio.SocketStream) -> None:
    """Closing with input unread resets the connection, which can destroy our last words."""
    with trio.move_on_after(_LINGER):
        await stream.send_eof()
        async for _ in stream:
            pass
