"""Accepts connections, and sees each through. Whatever one of them does ends that one alone."""

import errno
import logging
from contextlib import suppress
from functools import partial
from http import HTTPStatus

import trio

from actors.directory import Directory
from actors.refusal import Refusal, RefusedError
from app.web import handshake, language, replies, websocket, witnesses
from app.web.capacity import MOST_BEING_REFUSED, Capacity, Place
from app.web.commands import Commands
from app.web.heartbeat import Heartbeat
from app.web.hypercorn_bridge import HttpServer
from app.web.proxies import Headers, Proxies
from app.web.socket_session import SocketSession

log = logging.getLogger(__name__)

_LINGER = 2.0
_ACCEPT_PAUSE = 0.1
_OUT_OF_RESOURCES = {errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.ENOBUFS}


class FrontDoor:
    def __init__(
        self,
        http: HttpServer,
        directory: Directory,
        capacity: Capacity,
        commands: Commands,
        proxies: Proxies,
    ) -> None:
        self.capacity = capacity
        self.sockets = 0
        self._http = http
        self._directory = directory
        self._proxies = proxies
        self._commands = commands
        self._heartbeat = Heartbeat()
        self._refusals = trio.CapacityLimiter(MOST_BEING_REFUSED)

    async def run(self, listener: trio.SocketListener) -> None:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._heartbeat.run)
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
                await self._admit(stream)
        except* (OSError, trio.BrokenResourceError):
            pass  # the client has gone
        except* Exception:
            log.exception("A connection failed")

    async def _admit(self, stream: trio.SocketStream) -> None:
        peer = stream.socket.getpeername()[0]
        try:
            with self.capacity.place_for(None if self._proxies.trusts(peer) else peer) as place:
                await _linger(stream, await self._converse(stream, peer, place))
        except RefusedError as error:
            # Saying why holds a descriptor too, so under a flood we only hang up.
            with suppress(trio.WouldBlock):
                self._refusals.acquire_nowait()
                try:
                    await _linger(stream, error.refusal)
                finally:
                    self._refusals.release()

    async def _converse(self, stream: trio.SocketStream, peer: str, place: Place) -> Refusal | None:
        """Returns the refusal of an upgrade, which is still to be sent."""
        try:
            if agreed := await self._serve_until_upgrade(stream, peer, place):
                _report_upgrade("/ws", HTTPStatus.SWITCHING_PROTOCOLS, place.address or peer)
                self.sockets += 1
                try:
                    async with websocket.accept(stream, agreed, self._heartbeat) as socket:
                        await SocketSession(socket, self._directory, self._commands).run()
                finally:
                    self.sockets -= 1
        except RefusedError as error:
            status = replies.STATUS[error.refusal.code]
            _report_upgrade(witnesses.NO_ROUTE, status, place.address or peer)
            return error.refusal
        return None

    async def _serve_until_upgrade(
        self, stream: trio.SocketStream, peer: str, place: Place
    ) -> handshake.Handshake | None:
        """Apart, so that the request's headers are not kept for as long as the socket."""
        upgrade = await self._http.serve(stream, partial(self._identify, peer, place))
        if upgrade is None:
            return None
        asked_for = dict(upgrade.request.headers).get(b"accept-language", b"")
        language.note_request(asked_for.decode("latin-1"))
        return handshake.agree_to(upgrade)

    def _identify(self, peer: str, place: Place, headers: Headers) -> str:
        """A proxy's connection counts against the client whose request it last carried."""
        if self._proxies.trusts(peer):
            self.capacity.charge(place, self._proxies.client_in(headers))
        else:
            self._proxies.note_untrusted(peer, headers)
        return place.address or peer


def _report_upgrade(route: str, status: int, client: str) -> None:
    witnesses.served(witnesses.Served("GET", route, int(status), 0.0, client))


async def _linger(stream: trio.SocketStream, last_word: Refusal | None) -> None:
    """Closing with input unread resets the connection, which can destroy what we last sent."""
    with trio.move_on_after(_LINGER):
        if last_word is not None:
            await stream.send_all(replies.refused_and_closing(last_word))
        await stream.send_eof()
        async for _ in stream:
            pass
