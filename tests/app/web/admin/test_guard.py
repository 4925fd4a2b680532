"""Every action of the administrator is refused to everyone else."""

import re
import sqlite3
from contextlib import closing
from typing import get_args

from actors.room.messages import Decree
from app.web import wire
from tests.app.admin import bearer
from tests.app.host import hosting, refusal
from tests.drawn_maps import LOPSIDED, OTHER

FROM_THE_HOST = {
    "X-Forwarded-For": "127.0.0.1",
    "X-Real-IP": "127.0.0.1",
    "Forwarded": "for=127.0.0.1;host=localhost",
    "Host": "localhost",
}
WOULD_DO = {"name": "Чужой", "on": True, "rows": OTHER, "game": "battleship", "minutes": 5}


def all_stored(folder):
    with closing(sqlite3.connect(folder / "wardroom.db")) as database:
        return list(database.iterdump())


async def outsiders(host, admin, owner, player):
    ticket, spent = [(await host.as_admin(admin, "link")).json()["link"][6:] for _ in range(2)]
    revoked = (await host.client.post("admin/claim", ticket=spent))["adminToken"]
    await host.as_admin(revoked, "sign-out")
    display = await host.client.join("", role="display")
    tokens = [owner, player, display, ticket, f"admin.{ticket}", revoked, admin[:-1]]
    return [{}, FROM_THE_HOST, *map(bearer, tokens)]


async def test_every_route_is_refused_to_all_others_and_changes_nothing(
    mock_clock, site_routes, tmp_path
):
    async with hosting(data=tmp_path) as host:
        admin, (owner, player) = await host.admin_token(), await host.match()
        drawn = await host.client.post(
            "games/tanks/maps", sessionToken=owner, name="Моя", rows=LOPSIDED
        )
        member = (await host.client.state(player))["you"]["id"]
        real = {"code": "main", "member": member, "game": "tanks", "map_id": drawn["map"]["id"]}
        others = await outsiders(host, admin, owner, player)
        before = all_stored(tmp_path), (await host.overview(admin)).json()

        admin_routes = {route for route in site_routes if route[1].startswith("/api/admin")}
        admin_routes.remove(("POST", "/api/admin/claim"))
        assert {("GET", "/api/admin/overview"), ("POST", "/api/admin/house")} < admin_routes
        for method, rule in admin_routes:
            path = re.sub(r"<(\w+)>", lambda part: real.get(part[1], "BCHK"), rule)
            sent = {"paused": True} if rule.endswith("/house") else WOULD_DO
            for headers in others:
                reply = await host.http.request(method, path, json=sent, headers=headers)
                assert (reply.status_code, reply.json().get("reason")) == (401, "admin_only"), rule
        assert (all_stored(tmp_path), (await host.overview(admin)).json()) == before


async def test_the_administrators_token_is_no_members(host):
    reply = await host.post("session/resume", sessionToken=await host.admin_token())
    assert refusal(reply) == (401, "UNAUTHORIZED")


async def test_no_decree_can_be_sent_as_a_command(host, bare):
    assert not any(issubclass(shape, Decree) for shape in wire.COMMANDS.values())
    owner = await host.client.join("Аня")
    state = (await bare.greet(owner))["state"]
    fields = {"id": state["you"]["id"], "name": "Чужой", "on": True, "gameId": state["gameId"]}
    for name in [*(decree.__name__.lower() for decree in get_args(Decree)), "remove"]:
        assert refusal(await host.command(owner, name, **fields)) == (404, "NOT_FOUND")
        await bare.send({"type": name, **fields})
        assert (await bare.receive())["type"] == "error"
    assert await host.client.state(owner) == state


async def test_a_joiner_cannot_name_a_booked_seat(host):
    anna = (await host.client.state(await host.client.join("Аня")))["you"]["id"]
    joined = await host.client.post("session/join", name="Боря", booked=anna)
    assert joined["state"]["you"]["id"] != anna
