"""The administrator's routes for the permanent maps."""

import base64

import pytest

from app.games.tanks.maps import DEFAULT
from tests.app.host import refusal
from tests.drawn_maps import LOPSIDED, OTHER, SPLIT, as_text

MAPS = "games/tanks/maps"


@pytest.fixture
async def admin(host):
    return await host.admin_token()


async def stored(host):
    cards = (await host.http.get(f"/api/{MAPS}")).json()["maps"]
    return [(card["name"], card["kind"]) for card in cards if card["kind"] != "shipped"]


async def test_a_map_is_added_from_rows_or_a_file_renamed_and_removed(host, admin):
    added = (await host.as_admin(admin, MAPS, name="Сад", rows=LOPSIDED)).json()["map"]
    file = base64.b64encode(as_text(OTHER).encode()).decode()
    await host.as_admin(admin, MAPS, name="Поле", file=file)
    await host.as_admin(admin, f"{MAPS}/{added['id']}/rename", name="Школа")
    assert await stored(host) == [("Поле", "permanent"), ("Школа", "permanent")]

    room = await host.client.post("rooms", game="tanks", options={"map": added["id"]}, name="Аня")
    await host.as_admin(admin, f"{MAPS}/{added['id']}/remove")
    assert await stored(host) == [("Поле", "permanent")]
    assert (await host.client.state(room["sessionToken"]))["map"]["name"] == "Школа"


async def test_a_drawn_map_is_kept(host, admin):
    token = await host.client.join("Аня")
    drawn = (await host.client.post(MAPS, sessionToken=token, name="Моя", rows=OTHER))["map"]
    await host.as_admin(admin, f"{MAPS}/{drawn['id']}/keep")
    assert await stored(host) == [("Моя", "permanent")]


async def test_a_mistake_is_explained_and_changes_nothing(host, admin):
    await host.as_admin(admin, MAPS, name="Сад", rows=LOPSIDED)
    for route, fields, expected in [
        (MAPS, {"name": "Стена", "rows": SPLIT}, (400, "BAD_REQUEST")),
        (MAPS, {"name": "Пусто"}, (400, "BAD_REQUEST")),
        (MAPS, {"name": "сад", "rows": OTHER}, (400, "INVALID_NAME")),
        (f"{MAPS}/{DEFAULT}/remove", {}, (400, "BAD_REQUEST")),
        (f"{MAPS}/gone/keep", {}, (404, "NOT_FOUND")),
        ("games/planes/maps", {"name": "Небо", "rows": OTHER}, (404, "NOT_FOUND")),
    ]:
        assert refusal(await host.as_admin(admin, route, **fields)) == expected, route
    assert await stored(host) == [("Сад", "permanent")]
