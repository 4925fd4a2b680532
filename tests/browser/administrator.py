"""The administrator: with a page, and without one."""

from typing import Any

import httpx
from playwright.sync_api import Browser, Locator, expect

from tests.browser.party import Party
from tests.browser.phone import Phone

MARKUP = "&lt;Ж <img src=x"
"""The server takes whole tags out of a name, and leaves this."""


class Administration:
    """By HTTP alone, to set a scene and to see what the page has done."""

    def __init__(self, http: httpx.Client, link: str) -> None:
        self._http = http
        claim = http.post("/api/admin/claim", json={"ticket": link.partition("#")[2]})
        self._headers = {"Authorization": f"Bearer {claim.json()['adminToken']}"}

    def get(self, path: str) -> Any:
        return _accepted(self._http.get(f"/api/admin/{path}", headers=self._headers))

    def post(self, path: str, **fields: object) -> Any:
        return _accepted(self._http.post(f"/api/admin/{path}", json=fields, headers=self._headers))

    def results(self, code: str, language: str) -> bytes:
        path = f"/api/admin/tournaments/{code}/results.csv?lang={language}"
        return self._http.get(path, headers=self._headers).content

    def admit(self, phone: Phone) -> Phone:
        """Open a fresh link there."""
        phone.open(self.post("link")["link"])
        expect(lever(phone, "Пауза")).to_be_visible()
        return phone


class HostedParty(Party):
    """On a server with a public address, where the administrator has let everyone in."""

    def __init__(self, browser: Browser, port: int, link: str) -> None:
        super().__init__(browser, port)
        self.administration = Administration(self.http, link)
        self.administration.post("house", open=True)

    @property
    def admin_link(self) -> str:
        """A fresh one each time."""
        return f"{self.url}/{self.administration.post('link')['link']}"


def lever(phone: Phone, name: str) -> Locator:
    return phone.page.get_by_role("switch", name=name, exact=True)


def person(phone: Phone, name: str) -> Locator:
    """Their row in a room or a tournament."""
    return phone.page.locator(".admin-person", has=phone.page.get_by_text(name, exact=True))


def _accepted(response: httpx.Response) -> Any:
    assert response.is_success, response.text
    return response.json()
