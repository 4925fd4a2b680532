"""Under `--public-url`, strangers neither list nor create rooms."""

from functools import partial

import pytest
import trio
from click.testing import CliRunner

from actors.directory import Directory
from app.cli import wardroom
from tests.app.admin import bearer
from tests.app.botkit.visit import SMALL, Visit
from tests.app.host import hosting, refusal


@pytest.fixture
async def host():
    async with hosting(public_url="https://example.org/games") as running:
        yield running


@pytest.fixture
async def admin(host):
    return await host.admin_token()


@pytest.fixture
async def code(host, admin):
    room = {"game": "connect4", "options": SMALL}
    return (await host.http.post("/api/rooms", json=room, headers=bearer(admin))).json()["room"]


async def listed(host, headers=None, **query):
    info = (await host.http.get("/api/info", headers=headers, params=query)).json()
    return info["open"], [one["room"] for one in info["rooms"]]


async def test_a_stranger_sees_only_the_room_whose_code_they_have(host, admin, code):
    assert await listed(host) == (False, [])
    assert await listed(host, room=code.lower()) == (False, [code])
    assert await listed(host, room="NOPE") == (False, [])
    assert await listed(host, bearer(admin)) == (True, ["main", code])


async def test_a_strangers_info_asks_for_nothing_twice_or_in_vain(host, admin, monkeypatch):
    asked = []

    def noted(question):
        async def ask(directory):
            asked.append(question.__name__)
            return await question(directory)

        return ask

    for name in ("regime", "tournaments"):
        monkeypatch.setattr(Directory, name, noted(getattr(Directory, name)))
    await listed(host)
    assert asked == ["regime"]


async def test_no_route_tells_a_stranger_or_a_member_of_main_a_code(site_routes, host, code):
    member = await host.client.join("Чужой")
    paths = [rule for method, rule in site_routes if method == "GET" and "<" not in rule]
    assert "/api/info" in paths
    for path in paths:
        for headers in ({}, bearer(member)):
            assert f'"{code}"' not in (await host.http.get(path, headers=headers)).text, path


async def test_a_stranger_joins_by_code_but_creates_nothing(host, admin, code):
    member = await host.client.join("Аня", room=code)
    for headers in ({}, bearer(member), bearer("admin.forged")):
        made = await host.http.post("/api/rooms", json={"game": "planes"}, headers=headers)
        assert (refusal(made), made.json()["reason"]) == (
            (403, "FORBIDDEN_ROLE"),
            "host_only_rooms",
        )
    assert await listed(host, bearer(admin)) == (True, ["main", code])


async def test_the_switch_opens_both_and_closes_them_again(host, admin):
    await host.as_admin(admin, "house", open=True)
    code = (await host.client.post("rooms", game="planes"))["room"]
    assert await listed(host) == (True, ["main", code])
    await host.as_admin(admin, "house", open=False)
    assert await listed(host) == (False, [])


async def test_a_bot_from_the_kit_finds_its_room(host, code):
    async with Visit(host.port, code).running() as visit:
        assert visit.said == [f"Room {code}, connect4: in seat 0."]


async def test_the_doctor_finds_the_server(host):
    flags = ["--host", "127.0.0.1", "--port", str(host.port), "--board", "off", "--ephemeral"]
    ended = await trio.to_thread.run_sync(partial(CliRunner().invoke, wardroom, ["doctor", *flags]))
    assert "Wardroom is running" in " ".join(ended.output.split())
