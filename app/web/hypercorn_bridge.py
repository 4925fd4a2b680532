"""Serves one connection's plain requests with Hypercorn, and hands it back on an upgrade to `/ws`.

Everything undocumented that we use of Hypercorn and h11 is in this module, which is why their minor
versions are pinned. Stock Hypercorn is changed in these ways:

- An upgrade is recognised once its request is parsed, so it may arrive in pieces, or after other
  requests on the same connection.
- HTTP/2 is never negotiated. No browser asks for it without TLS, and bad settings crash it.
- A send can be cancelled and has a deadline, so a client that never reads holds nothing up.
- A request that is not HTTP is refused in JSON, with the cause.
- Each request's client is judged afresh, since a proxy's connection carries those of many.
- A client that closes its sending side, as `nc` does, still gets its answer.
"""

import math
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple, TypeAlias, cast
from urllib.parse import unquote, urlsplit

import h11
import trio
from hypercorn.config import Config
from hypercorn.events import Closed, Event, RawData, Updated
from hypercorn.protocol.events import Event as StreamEvent
from hypercorn.protocol.h11 import H11Protocol
from hypercorn.trio.lifespan import Lifespan
from hypercorn.trio.tcp_server import TCPServer
from hypercorn.trio.worker_context import WorkerContext
from hypercorn.typing import AppWrapper
from hypercorn.utils import wrap_app
from quart import Quart

from actors.refusal import RefusedError
from app.web import replies, wire
from app.web.proxies import Headers

IDLE_DEADLINE = 20.0
"""For a request's head to arrive, on a new connection or a kept one."""
_SEND_DEADLINE = 20.0
_HALF_CLOSED_GRACE = 2.0
_LONGEST_HEAD = 16 * 1024

Identify: TypeAlias = Callable[[Headers], str]
"""Gives the address of a request's client, or raises `RefusedError`."""


class Upgrade(NamedTuple):
    request: h11.Request
    early_data: bytes
    """What the client sent on without waiting for the handshake."""


class HttpServer:
    def __init__(self, app: AppWrapper, config: Config) -> None:
        self._app = app
        self._config = config
        self._context = WorkerContext(max_requests=None)

    async def serve(self, stream: trio.SocketStream, identify: Identify) -> Upgrade | None:
        """Answer requests until there are no more. Closing the stream is left to the caller."""
        plain = cast("trio.SSLStream[trio.SocketStream]", stream)  # it takes both
        connection = _Connection(identify, self._app, self._config, self._context, {}, plain)
        with connection.scope:
            await connection.run()
        vars(connection).pop("protocol", None)  # a cycle, which would wait for the collector
        return connection.upgrade


@asynccontextmanager
async def running(site: Quart) -> AsyncIterator[HttpServer]:
    config = Config()
    config.keep_alive_timeout = IDLE_DEADLINE
    config.include_server_header = False
    # Quart takes each piece of a body at once. A bound would only block the reader for ever on a
    # request that was refused unread.
    config.max_app_queue_size = cast("int", math.inf)
    app = wrap_app(site, config.wsgi_max_body_size, "asgi")
    lifespan = Lifespan(app, config, {})
    async with trio.open_nursery() as nursery:
        await nursery.start(lifespan.handle_lifespan)
        await lifespan.wait_for_startup()
        yield HttpServer(app, config)
        await lifespan.wait_for_shutdown()


class _UpgradeError(Exception):
    """Unwinds Hypercorn's parser."""

    def __init__(self, upgrade: Upgrade) -> None:
        self.upgrade = upgrade


class _Parser(h11.Connection):
    """Forgives the newline that `echo` leaves after a request, as RFC 9112 asks."""

    def receive_data(self, data: bytes) -> None:
        if self.their_state is not h11.MUST_CLOSE:
            super().receive_data(data)

    def next_event(self) -> h11.Event | type[h11.NEED_DATA] | type[h11.PAUSED]:
        if self.their_state is h11.MUST_CLOSE:
            return h11.NEED_DATA  # an error now would deny a request that is being carried out
        if self.their_state is h11.IDLE:
            unread = self.trailing_data[0]
            self._receive_buffer.maybe_extract_at_most(len(unread) - len(unread.lstrip(b"\r\n")))
        return super().next_event()


class _Http1(H11Protocol):
    def __init__(self, identify: Identify, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._identify = identify
        self.connection = _Parser(h11.SERVER, max_incomplete_event_size=_LONGEST_HEAD)

    async def stream_send(self, event: StreamEvent) -> None:
        # Cancelled in mid-answer, Hypercorn would begin a second answer, a 500, and h11 raise.
        await trio.lowlevel.checkpoint_if_cancelled()
        await super().stream_send(event)

    async def _check_protocol(self, event: h11.Request) -> None:
        if not event.http_version.startswith(b"1."):
            raise wire.bad_request("bad_http", detail=f"HTTP/{event.http_version.decode()}")
        if not _has_path(event.target):
            raise wire.bad_request("bad_http", detail="illegal request target")
        self.client = (self._identify(event.headers), 0)
        # As loosely as Hypercorn reads them, so that none ever reaches its own WebSocket code.
        wants = {v.decode("latin1").strip().lower() for k, v in event.headers if k == b"upgrade"}
        if event.method.upper() == b"GET" and "websocket" in wants:
            raise _UpgradeError(Upgrade(event, self.connection.trailing_data[0]))

    async def _send_error_response(self, status_code: int) -> None:
        # Called while h11's error is being handled. After the colon it quotes the request.
        raise wire.bad_request("bad_http", detail=str(sys.exception()).partition(":")[0])


class _Connection(TCPServer):
    upgrade: Upgrade | None = None

    def __init__(self, identify: Identify, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._identify = identify
        self.scope = trio.CancelScope()
        self._answered = trio.Event()
        self._answered.set()

    async def protocol_send(self, event: Event) -> None:
        match event:
            case RawData(data):
                await self._send(data)
            case Closed():
                await self._close()
            case Updated(idle):
                self._answered.set()
                if not idle:
                    self._answered = trio.Event()
                # Quart cancels the task that has answered, which would lose the idle deadline.
                with trio.CancelScope(shield=True):
                    await super().protocol_send(event)

    async def _send(self, data: bytes) -> None:
        if not data:
            return
        try:
            with trio.fail_after(_SEND_DEADLINE):
                async with self.send_lock:
                    await self.stream.send_all(data)
        except (trio.BrokenResourceError, trio.TooSlowError):
            await self._close()

    async def _read_data(self) -> None:
        stock = self.protocol
        http = _Http1(
            self._identify,
            *(stock.app, stock.config, stock.context, stock.task_group, stock.state),
            *(stock.ssl, stock.client, stock.server, stock.send),
        )
        try:
            while data := await self.stream.receive_some():
                await http.handle(RawData(bytes(data)))
            await self._finish_half_closed(http)
        except _UpgradeError as error:
            self.upgrade = error.upgrade
        except RefusedError as error:
            await self._send(replies.refused_and_closing(error.refusal))
        except trio.BrokenResourceError:
            pass
        await self._close()

    async def _finish_half_closed(self, http: _Http1) -> None:
        await http.handle(RawData(b""))
        with trio.move_on_after(_HALF_CLOSED_GRACE):
            await self._answered.wait()

    async def _initiate_server_close(self) -> None:
        await self._close()

    async def _close(self) -> None:
        self.scope.cancel()


def _has_path(target: bytes) -> bool:
    """Quart takes this for granted."""
    path = unquote(target.decode().partition("?")[0])
    try:
        return bool(urlsplit(path).path or path.startswith("/"))
    except ValueError:
        return False
