"""The administrator's page: the rooms on a phone, and a tournament that gathers on a laptop."""

from playwright.sync_api import expect

from tests.browser.administrator import HostedParty, lever, person
from tests.browser.scenes import SCALE, Shot
from tests.browser.tour import Stops

PICTURES: dict[str, list[Shot]] = {
    "admin": [("rooms", (390, 780), "light"), ("tournament", (1100, 780), "dark")],
}
ENTRANTS = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя"]


def scenes(party: HostedParty) -> Stops:
    administration = party.administration
    for name in ENTRANTS[:3]:
        party.rival(name)
    administration.post("house", open=False)
    host = administration.admit(party.phone(device_scale_factor=SCALE))
    lever(host, "Выключить чат").tap()
    expect(lever(host, "Выключить чат")).to_be_checked()
    yield "rooms", host

    code = administration.post("tournaments", game="connect4", minutes=15)["tournament"]["code"]
    for name in ENTRANTS:
        party.http.post(f"/api/tournaments/{code}/enter", json={"name": name})
    host.tap("Турниры")
    expect(person(host, ENTRANTS[-1])).to_be_visible()
    host.page.get_by_role("img").evaluate("picture => picture.decode()")
    yield "tournament", host
