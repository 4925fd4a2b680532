"""A tournament, with its administrator and those of its players who have no browser."""

from time import monotonic
from typing import Any

import httpx
from playwright.sync_api import expect

from tests.browser.administrator import Administration
from tests.browser.party import Party
from tests.browser.phone import Phone
from tests.browser.rival import Rival

_PATIENCE_S = 20


def _call(http: httpx.Client, token: str, path: str, body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    method = "GET" if body is None else "POST"
    reply = http.request(method, f"/api/{path}", json=body, headers=headers).json()
    assert reply["ok"], reply
    return reply


class Contestant(Rival):
    """It is paired only for a while after each `look`, and commands its latest room."""

    def __init__(self, http: httpx.Client, code: str, name: str) -> None:
        self._http = http
        self._path = f"tournaments/{code}"
        self._pass = _call(http, "", f"{self._path}/enter", {"name": name})["entrantToken"]
        self.token = ""

    def look(self, query: str = "") -> Any:
        return _call(self._http, self._pass, self._path + query).get("tournament")

    def sit(self) -> "Contestant":
        """Wait for the next match."""
        deadline, seen = monotonic() + _PATIENCE_S, self.look()
        while not seen["you"]["match"]:
            assert monotonic() < deadline, seen
            seen = self.look(f"?version={seen['version']}&wait=1") or seen
        self.token = _call(self._http, self._pass, f"{self._path}/seat", {})["sessionToken"]
        return self

    def rest(self, on: bool = True) -> None:
        _call(self._http, self._pass, f"{self._path}/rest", {"on": on})


class Contest:
    def __init__(
        self, party: Party, admin: Administration, game: str = "connect4", **options: object
    ) -> None:
        """Nobody forfeits by silence or, unless `options` say so, by the turn's clock."""
        self._party = party
        self.admin = admin.post
        terms = {"game": game, "minutes": 20, "awaySeconds": 600}
        made = self.admin("tournaments", **terms, options={"turnSeconds": 0, **options})
        self.code: str = made["tournament"]["code"]

    @property
    def state(self) -> Any:
        return _call(self._party.http, "", f"tournaments/{self.code}")["tournament"]

    def rule(self, action: str, **fields: object) -> None:
        self.admin(f"tournaments/{self.code}/{action}", **fields)

    def rule_on(self, who: str, action: str, **fields: object) -> None:
        [entrant] = [row["id"] for row in self.state["standings"] if row["name"] == who]
        self.rule(f"entrants/{entrant}/{action}", **fields)

    def contestant(self, name: str) -> Contestant:
        return Contestant(self._party.http, self.code, name)

    def scan(self, phone: Phone) -> Phone:
        return phone.open(f"t/{self.code}")

    def enter(self, phone: Phone, name: str) -> Phone:
        self.scan(phone).type_name(name)
        phone.tap("Участвовать")
        expect(phone.button("Участвовать")).to_be_hidden()
        return phone

    def show(self, tv: Phone, query: str = "") -> Phone:
        return tv.open(f"tv?tournament={self.code}{query}")
