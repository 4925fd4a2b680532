"""People with accounts: at the page, and by HTTP alone."""

from typing import Any

import httpx
from playwright.sync_api import Locator, expect

from tests.browser.phone import Phone
from tests.browser.rival import Rival

PASSWORD = "семь футов под килем"


def follow(phone: Phone, *links: str) -> None:
    for name in links:
        phone.page.get_by_role("link", name=name, exact=True).last.tap()


def field(phone: Phone, label: str) -> Locator:
    return phone.page.get_by_label(label, exact=True)


def sign_in(phone: Phone, name: str, password: str = PASSWORD) -> None:
    """From the form."""
    field(phone, "Имя").fill(name)
    field(phone, "Пароль").fill(password)
    field(phone, "Пароль").press("Enter")
    expect(phone.heading).to_have_text(name)


class Holder:
    """An account without a browser."""

    def __init__(self, http: httpx.Client, name: str, way: str = "register") -> None:
        self._http = http
        self.name = name
        reply = http.post(f"/api/account/{way}", json={"name": name, "password": PASSWORD})
        self._headers = {"Authorization": f"Bearer {reply.json()['accountToken']}"}

    def post(self, path: str, **fields: object) -> Any:
        reply = self._http.post(f"/api/account/{path}", json=fields, headers=self._headers)
        assert reply.is_success, reply.text
        return reply.json()

    def join(self, room: str) -> Rival:
        rival = Rival(self._http, self.name, None, room)
        self.post("keep", tokens=[rival.token])
        return rival

    def beat(self, other: "Holder", game: str = "battleship") -> None:
        room = self._http.post("/api/rooms", json={"game": game}).json()["room"]
        winner, loser = self.join(room), other.join(room)
        winner.command("start")
        loser.command("resign")
        winner.leave()
        loser.leave()

    def draw(self, name: str, rows: tuple[str, ...]) -> None:
        room = self._http.post("/api/rooms", json={"game": "tanks"}).json()["room"]
        artist = self.join(room)
        headers = {"Authorization": f"Bearer {artist.token}"}
        drawing = {"name": name, "rows": rows}
        self._http.post("/api/games/tanks/maps", json=drawing, headers=headers).raise_for_status()
        artist.leave()
