"""Chosen calls to the server, handed to the test in its place.

`page.route` stops every request and turns the cache off, so that the page loads for twice the work.
That is still the way to lose one of the page's own files, which may be in the cache.
"""

import json
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from playwright.sync_api import CDPSession, Error


class Call:
    """It waits until it is answered, lost or let through."""

    def __init__(self, devtools: CDPSession, paused: dict[str, Any]) -> None:
        self._devtools = devtools
        self._paused = paused
        self.url: str = paused["request"]["url"]

    @property
    def body(self) -> Any:
        return json.loads(self._paused["request"]["postData"])

    def answer(self, reply: object, status: int = 200) -> None:
        self._end(
            "fulfillRequest",
            responseCode=status,
            responseHeaders=[{"name": "Content-Type", "value": "application/json"}],
            body=b64encode(json.dumps(reply).encode()).decode(),
        )

    def lose(self) -> None:
        self._end("failRequest", errorReason="Failed")

    def let_through(self) -> None:
        self._end("continueRequest")

    def _end(self, how: str, **details: object) -> None:
        with suppress(Error):  # the page may have given it up, or be gone
            self._devtools.send(f"Fetch.{how}", {"requestId": self._paused["requestId"], **details})


class _Detour(NamedTuple):
    handle: Callable[[Call], object]
    once: bool


class Detours:
    """They end with the DevTools session. In an `ending` of a URL, `*` stands for anything."""

    def __init__(self, devtools: CDPSession) -> None:
        self._devtools = devtools
        self._watched: list[dict[str, str]] = []
        self._open: dict[str, _Detour] = {}
        devtools.on("Fetch.requestPaused", self._on_paused)

    def add(self, ending: str, handle: Callable[[Call], object], *, once: bool = False) -> None:
        self._open[ending] = _Detour(handle, once)
        self._watched.append({"urlPattern": f"*{ending}"})
        self._devtools.send("Fetch.enable", {"patterns": self._watched})

    def remove(self, ending: str) -> None:
        del self._open[ending]

    def _on_paused(self, paused: dict[str, Any]) -> None:
        call = Call(self._devtools, paused)
        for ending, detour in self._open.items():
            if fnmatchcase(call.url, f"*{ending}"):
                if detour.once:
                    self.remove(ending)
                detour.handle(call)
                return
        call.let_through()
