"""Everything that helps phones find the server. None of it is needed for play."""

import logging
from collections.abc import Sequence

import trio

from actors.supervision import GaveUpError, supervise
from app import addresses, mdns
from app.board.companion import Companion
from app.news import Moved, Named, NoVisitors, Tell
from app.settings import Settings
from app.web.visitors import Visitors

log = logging.getLogger(__name__)


class Outreach:
    def __init__(self, settings: Settings, port: int) -> None:
        self._settings, self._port = settings, port
        self._is_reachable = not addresses.is_loopback(settings.host)
        self._told = self.urls()
        self.companion = Companion(settings, port, self.urls)
        self.visitors = Visitors(expected=self._is_reachable and not settings.public_url)

    def urls(self) -> Sequence[str]:
        return addresses.urls(self._settings.host, self._port, self._settings.public_url)

    async def run(self, tell: Tell) -> None:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self.companion.run, tell)
            if self._is_reachable:
                nursery.start_soon(self.visitors.watch, lambda: tell(NoVisitors()))
                try:
                    await supervise("Following the address", lambda: self._follow(tell))
                except GaveUpError as error:
                    log.error("%s. Play goes on.", error)

    async def _follow(self, tell: Tell) -> None:
        async def note(urls: Sequence[str]) -> None:
            before, self._told = self._told, urls
            if urls[0] != before[0]:
                tell(Moved(urls))
            if urls != before:
                await self.companion.note_addresses(urls)

        host, port = self._settings.host, self._port
        async with trio.open_nursery() as nursery:
            nursery.start_soon(addresses.follow, self.urls, note)
            if not self._settings.cluster:  # its nodes would quarrel over the name
                nursery.start_soon(mdns.announce, host, port, lambda url: tell(Named(url)))
