"""A walk through every screen, for the tests that look at them all."""

from collections.abc import Iterator

from playwright.sync_api import expect

from tests.browser.party import Party
from tests.browser.phone import OWN, Phone

WIDE_NAME = "Ш" * 20


def every_screen(party: Party) -> Iterator[tuple[str, Phone]]:
    """Yields each screen's name and the phone that shows it. Everyone has the widest name."""
    party.http.post("/api/rooms", json={"game": "battleship", "name": WIDE_NAME})
    phone = party.phone().open()
    expect(phone.page.locator(".listing")).to_be_visible()
    yield "join", phone

    rival = party.duel(phone, WIDE_NAME, WIDE_NAME)
    phone.fire(rival.own_cells("S")[0])
    phone.fire(rival.own_cells(".")[-1])
    rival.fire(phone.cells(OWN, "вода")[0])
    phone.await_turn()
    phone.aim(rival.own_cells("S")[0])
    yield "play", phone

    spectator = party.phone().join(WIDE_NAME, "Наблюдать")
    yield "watch", spectator

    phone.tap("Меню")
    yield "menu", phone

    phone.tap("Закрыть")
    rival.command("resign")
    rival.command("rematch")
    expect(phone.page.locator(".votes")).to_be_visible()
    yield "result", phone

    phone.tap("В лобби")
    expect(phone.page.locator(".url")).to_be_visible()
    yield "lobby", phone
