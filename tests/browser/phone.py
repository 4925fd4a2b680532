"""A person with a phone: what they can do on the page, in the words they see there."""

import re
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Locator, Page, Playwright, expect

from tests.browser.detours import Detours

HOST = "party.test"
"""Not `localhost`, which is a secure context and has APIs that a phone on plain HTTP lacks."""

OWN, ENEMY = "Моё поле", "Поле соперника"
YOUR_TURN = "Ваш ход"
Size = tuple[int, int]

_UNWANTED = [
    # Each context would render an address bar's pop-ups: a third of its start-up.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "InitialWebUI",
    "SpareRendererForSitePerProcess",
    "BackgroundResourceFetch",
    # This list replaces Playwright's own, of which these matter here.
    "HttpsUpgrades",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "RenderDocument",
    "Translate",
]
_THRIFT = [
    "--disable-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # A page is closed before optimised code has paid for its compiling.
    "--js-flags=--no-maglev --no-turbofan --min-semi-space-size=16",
]
_REPORT_CSP = """addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP forbade ${event.violatedDirective}`))"""


def launch(playwright: Playwright, chromium: str, *, paints: bool = True) -> Browser:
    """Unless it `paints`, pages are laid out and take touches, but give no screenshot."""
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    args = [rules, *_THRIFT, f"--disable-features={','.join(_UNWANTED)}"]
    if not paints:
        args.append("--force-gpu-mem-available-mb=0")
    return playwright.chromium.launch(executable_path=chromium, args=args)


def new_context(
    browser: Browser, size: Size = (390, 844), *, sound: bool = False, **options: Any
) -> BrowserContext:
    """Sound is for the tests that listen: even silence takes a tenth of the browser's work."""
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        **{"is_mobile": True, "has_touch": True, "reduced_motion": "reduce", **options},
    )
    context.add_init_script(_REPORT_CSP if sound else f"{_REPORT_CSP}; delete window.AudioContext")
    return context


class Phone:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self.heading = page.get_by_role("heading", level=1)
        self.link = page.locator(".link")
        self.notice = page.locator(".notices")
        self.spoken = page.get_by_role("status")
        self.dialog = page.get_by_role("dialog")
        self.draft = page.get_by_label("Сообщение", exact=True)
        self._devtools = page.context.new_cdp_session(page)
        self.detours = Detours(self._devtools)
        self.animate_at(100)

    def animate_at(self, speed: float) -> None:
        """New dialogs ignore taps for a moment, which is a CSS animation and can be hurried."""
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": speed})

    def let_go(self) -> None:
        """So that another `Phone` may take over the page."""
        if not self.page.is_closed():
            self._devtools.detach()

    def button(self, label: str) -> Locator:
        return self.page.get_by_role("button", name=label, exact=True)

    def tap(self, *labels: str) -> None:
        for label in labels:
            self.button(label).tap()

    def open(self, path: str = "") -> "Phone":
        self.page.goto(f"{self.url}/{path}")
        return self

    def type_name(self, name: str) -> None:
        self.page.get_by_label("Ваше имя").fill(name)

    def join(self, name: str, way: str = "Играть", path: str = "") -> "Phone":
        self.open(path).type_name(name)
        self.tap(way)
        self.expect_screen("lobby|match|result")
        return self

    def expect_screen(self, name: str) -> None:
        expect(self.page.locator(".screen")).to_have_class(re.compile(f"screen ({name})"))

    def run(self, module: str, function: str) -> Any:
        """Apply a JavaScript function to one of the page's modules."""
        url = f"new URL('../{module}', document.styleSheets[0].href)"
        return self.page.evaluate(f"import({url}).then({function})")

    def say(self, text: str) -> None:
        """In the open chat."""
        self.draft.fill(text)
        self.tap("Отправить")

    def tab(self) -> "Phone":
        """Another tab of the same browser."""
        return Phone(self.page.context.new_page(), self.url)

    @property
    def room(self) -> str:
        return self.page.url.partition("/r/")[2] or "main"

    def expect_link(self, words: str) -> None:
        expect(self.link).to_contain_text(words)

    def resize(self, size: Size) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        expect(self.page.locator("html")).to_have_css("--height", f"{size[1]}px")

    def seat(self, index: int) -> Locator:
        return self.page.locator(".seat").nth(index)

    def grid(self, board: str) -> Locator:
        return self.page.locator(f'[role=grid][aria-label="{board}"]')

    def cell(self, name: str, board: str = ENEMY) -> Locator:
        return self.grid(board).locator(f'[aria-label^="{name},"]')

    def cells(self, board: str, content: str) -> list[str]:
        """The names of a board's cells that a screen reader would call `content`."""
        labels: list[str] = self.page.evaluate(
            "cells => [...document.querySelectorAll(cells)].map(cell => cell.ariaLabel)",
            f'[role=grid][aria-label="{board}"] [aria-label$=", {content}"]',
        )
        return [label.split(",")[0] for label in labels]

    def expect_cell(self, name: str, content: str, board: str = ENEMY) -> None:
        expect(self.cell(name, board)).to_have_attribute("aria-label", f"{name}, {content}")

    def aim(self, name: str) -> None:
        # A board never moves, so there is no need to wait two frames for it to settle.
        self.cell(name).tap(force=True)

    def fire(self, name: str) -> None:
        """Shoot, and wait until the page shows the shot."""
        self.aim(name)
        self.page.locator(".bridge button").tap()
        self.grid(ENEMY).locator(f'[aria-label="{name}, не открыта"]').wait_for(state="detached")

    def await_turn(self) -> bool:
        """Wait until it is this player's turn (true) or the match is over (false)."""
        self.page.locator(".turn.yours, .verdict").wait_for()
        return self.heading.text_content() == YOUR_TURN


def start_match(owner: Phone, guest: Phone) -> tuple[Phone, Phone]:
    """Start from the lobby; the player who moves first comes first."""
    owner.tap("Начать игру")
    owner.expect_screen("match")
    guest.expect_screen("match")
    return (owner, guest) if owner.heading.text_content() == YOUR_TURN else (guest, owner)
