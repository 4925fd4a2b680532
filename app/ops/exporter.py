"""Serves `/metrics` on a port of its own, one request to a connection."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus

import h11
import trio
from prometheus_client import generate_latest

from actors.directory import Directory
from actors.refusal import RefusedError
from actors.room.snapshot import Listing
from app import addresses
from app.listening import listen
from app.ops.metrics import LogCounter, Metrics
from app.web.front_door import FrontDoor
from app.web.readiness import Readiness

log = logging.getLogger(__name__)

MOST_SCRAPERS = 16
_SCRAPE_DEADLINE = 10.0
_ROOMS_DEADLINE = 2.0
_LAG_EVERY = 0.1
_ACCEPT_PAUSE = 0.1
_TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"

_Scrape = Callable[[], Awaitable[bytes]]


class Exporter:
    def __init__(self, sock: trio.socket.SocketType) -> None:
        self.metrics = Metrics()
        self.url = f"{addresses.url(*sock.getsockname()[:2])}/metrics"
        self._listener = trio.SocketListener(sock)
        self._turn_at_door = trio.Lock()

    async def run(self, directory: Directory, front_door: FrontDoor, readiness: Readiness) -> None:
        scrape = partial(self._scrape, directory, front_door, readiness)
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._measure_lag)
            for _ in range(MOST_SCRAPERS):
                nursery.start_soon(self._take_callers, scrape)

    async def _measure_lag(self) -> None:
        while True:
            due = trio.current_time() + _LAG_EVERY
            await trio.sleep_until(due)
            self.metrics.lag.observe(trio.current_time() - due)

    async def _take_callers(self, scrape: _Scrape) -> None:
        while True:
            try:
                async with self._turn_at_door:
                    stream = await self._listener.accept()
                async with stream:
                    with trio.move_on_after(_SCRAPE_DEADLINE):
                        await _answer(stream, scrape)
            except (OSError, trio.BrokenResourceError):  # it has gone, or we lack descriptors
                await trio.sleep(_ACCEPT_PAUSE)
            except Exception:
                log.exception("A scrape failed")

    async def _scrape(
        self, directory: Directory, front_door: FrontDoor, readiness: Readiness
    ) -> bytes:
        metrics = self.metrics
        listings: list[Listing] = []
        # The other figures matter most when the rooms do not answer.
        with trio.move_on_after(_ROOMS_DEADLINE), suppress(RefusedError):
            listings = await directory.listings()
        for check, has_passed in (await readiness.verdict()).items():
            metrics.ready.labels(check).set(has_passed)
        metrics.count_rooms(listings)
        metrics.journal_waiting.set(directory.journal.waiting)
        metrics.sockets.set(front_door.sockets)
        metrics.connections.set(front_door.capacity.count)
        metrics.connection_limit.set(front_door.capacity.total)
        return generate_latest(metrics.registry)


@contextmanager
def exporting(host: str, port: int) -> Iterator[Exporter]:
    """Raises `ProblemError`."""
    with listen(host, port, "--metrics", "give --metrics only a port") as sock:
        exporter = Exporter(sock)
        logging.root.addHandler(counter := LogCounter(exporter.metrics))
        try:
            yield exporter
        finally:
            logging.root.removeHandler(counter)


async def _answer(stream: trio.SocketStream, scrape: _Scrape) -> None:
    status, body = HTTPStatus.NOT_FOUND, b"The metrics are at GET /metrics.\n"
    request = await _read_request(stream)
    if request is None:
        status = HTTPStatus.BAD_REQUEST
    elif (request.method, request.target.partition(b"?")[0]) == (b"GET", b"/metrics"):
        status, body = HTTPStatus.OK, await scrape()
    head = (
        f"HTTP/1.1 {status.value} {status.phrase}\r\nContent-Type: {_TEXT_FORMAT}\r\n"
        f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n"
    )
    await stream.send_all(head.encode() + body)


async def _read_request(stream: trio.SocketStream) -> h11.Request | None:
    parser = h11.Connection(h11.SERVER)
    try:
        while (event := parser.next_event()) is h11.NEED_DATA:
            parser.receive_data(await stream.receive_some())
    except h11.RemoteProtocolError:
        return None
    return event if isinstance(event, h11.Request) else None
