"""The page's socket, with the faults of a party's Wi-Fi on demand."""

import json
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Page, WebSocketRoute

Frame = dict[str, Any]


class Wire:
    """Put in place before the page opens. Until told otherwise it passes everything."""

    def __init__(self, page: Page) -> None:
        self.blocked = False
        self.loses: Callable[[Frame], bool] = lambda _: False
        self.sent: list[Frame] = []
        self._ends: list[WebSocketRoute] = []
        page.route_web_socket("**/ws?*", self._connect)

    def cut(self) -> None:
        """Close the open sockets, and let no new one through."""
        self.blocked = True
        while self._ends:
            self._ends.pop().close()

    def go_silent(self) -> None:
        """Keep the open sockets open but deliver nothing, and let no new one through."""
        self.blocked = True
        self.loses = lambda _: True

    def sent_of(self, kind: str) -> list[Frame]:
        return [frame for frame in self.sent if frame["type"] == kind]

    def _connect(self, page_end: WebSocketRoute) -> None:
        if self.blocked:
            # As behind a proxy that swallows sockets: the hello is never answered.
            page_end.on_message(lambda _: None)
            return
        server_end = page_end.connect_to_server()
        self._ends += [page_end, server_end]

        def up(text: str | bytes) -> None:
            self.sent.append(json.loads(text))
            server_end.send(text)

        def down(text: str | bytes) -> None:
            if not self.loses(json.loads(text)):
                page_end.send(text)

        page_end.on_message(up)
        server_end.on_message(down)
