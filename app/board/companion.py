"""The board link and its wires, as the rest of the server sees them."""

import logging
from collections.abc import Callable, Sequence

import trio

from actors import board_link
from actors.board_link import Addresses, Board, BoardLink, Describe
from actors.mailbox import Mailbox, ask
from actors.refusal import RefusedError
from actors.supervision import GaveUpError, supervise
from app import addresses
from app.board.wifi_wire import Announcer
from app.news import BoardChanged, Tell
from app.settings import Settings

log = logging.getLogger(__name__)

_DESCRIBE_DEADLINE = 0.5


class Companion:
    def __init__(self, settings: Settings, port: int, urls: Callable[[], Sequence[str]]) -> None:
        self._settings, self._port, self._urls = settings, port, urls
        self._inbox = Mailbox[board_link.Message](board_link.INBOX_SIZE)
        self.onlooker = None if settings.board == "off" else self._inbox.offer

    async def describe(self) -> Board | None:
        try:
            return await ask(self._inbox, Describe(), _DESCRIBE_DEADLINE)
        except RefusedError:
            return None

    async def note_addresses(self, urls: Sequence[str]) -> None:
        await self._inbox.send(Addresses(urls))

    async def run(self, tell: Tell) -> None:
        """Whatever happens here, the games go on."""
        try:
            if self._settings.board != "off":
                await supervise("The board link", lambda: self._run_link(tell))
        except GaveUpError as error:
            log.error("%s. Playing on without the board.", error)
        self._inbox.close()

    async def _run_link(self, tell: Tell) -> None:
        from app.board import usb_wire  # with pyserial, which `--board off` does without

        inbox, host = self._inbox, self._settings.host
        named = None if self._settings.board == "auto" else self._settings.board
        async with trio.open_nursery() as nursery:
            link = BoardLink(inbox, self._urls(), lambda board: tell(BoardChanged(board)))
            nursery.start_soon(link.run)
            nursery.start_soon(usb_wire.keep_linked, inbox, named)
            if named is None and not addresses.is_loopback(host):
                nursery.start_soon(Announcer(inbox, host, self._port).run)
