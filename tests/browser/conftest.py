from collections.abc import Callable, Iterator
from typing import Any

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.party import Party
from tests.browser.phone import launch
from tests.programs import require_program

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    """Ends with this folder: Playwright's event loop must be gone before trio's tests run."""
    chromium = require_program("chromium")
    with sync_playwright() as playwright:
        yield launch(playwright, str(chromium))


@pytest.fixture
def server(request: pytest.FixtureRequest, serve: Callable[..., Any]) -> Any:
    """One that a restart empties. A test module may set `SERVER_SPEED` to hurry its clock."""
    speed = getattr(request.module, "SERVER_SPEED", 1)
    return serve("--bot-delay", "0", speed=speed, env={"WARDROOM_EPHEMERAL": "1"})


@pytest.fixture
def party(browser: Browser, server: Any) -> Iterator[Party]:
    """Fails the test on any console error, uncaught exception or CSP violation."""
    party = Party(browser, server.port)
    yield party
    assert party.end() == []
