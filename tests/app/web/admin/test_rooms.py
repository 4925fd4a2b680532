"""The administrator's routes for the house, its rooms and their members."""

import pytest

from actors.room.messages import CallTime
from app import server
from tests.app.host import hosting, refusal


async def test_the_overview_names_everyone_and_holds_no_secret(host):
    admin = await host.admin_token()
    made = await host.client.post("rooms", game="battleship", pin="secret-pin")
    first, _ = await host.match(room=made["room"], pin="secret-pin")
    await host.command(first, "chat", text="Тайна")
    seats = (await host.client.state(first))["seats"]

    seen = (await host.overview(admin)).json()
    assert set(seen) == {"ok", "code", "message", "house", "public", "rooms"}
    player = {"kind": "person", "role": "player", "online": True, "muted": False}
    assert [room["room"] for room in seen["rooms"]] == ["main", made["room"]]
    assert seen["rooms"][1] == {
        "room": made["room"],
        "game": "battleship",
        "phase": "IN_PROGRESS",
        "tournament": None,
        "locked": True,
        "members": [
            {**player, "id": seats[0]["id"], "name": "Аня", "seat": 0, "owner": True},
            {**player, "id": seats[1]["id"], "name": "Боря", "seat": 1, "owner": False},
        ],
    }


async def test_a_member_is_renamed_muted_and_removed(host, bare):
    admin, token = await host.admin_token(), await host.client.join("Грубиян")
    member = f"rooms/main/members/{(await bare.greet(token))['state']['you']['id']}"
    assert refusal(await host.as_admin(admin, f"{member}/rename", name=" ")) == (
        400,
        "INVALID_NAME",
    )
    await host.as_admin(admin, f"{member}/rename", name=" <b>Аня</b> ")
    assert (await bare.receive())["state"]["you"]["name"] == "Аня"

    await host.as_admin(admin, f"{member}/mute", on=True)
    assert (await bare.receive())["state"]["you"]["muted"]
    assert refusal(await host.command(token, "chat", text="Эй")) == (403, "FORBIDDEN_ROLE")

    await host.as_admin(admin, f"{member}/remove")
    assert ((await bare.receive())["code"], await bare.receive()) == ("UNAUTHORIZED", 4401)
    assert refusal(await host.as_admin(admin, f"{member}/remove")) == (404, "NOT_FOUND")


async def test_a_closed_room_leaves_the_overview_at_once(host):
    admin = await host.admin_token()
    made = await host.client.post("rooms", game="battleship", name="Аня")
    await host.as_admin(admin, f"rooms/{made['room'].lower()}/close")
    assert [room["room"] for room in (await host.overview(admin)).json()["rooms"]] == ["main"]
    resumed = await host.post("session/resume", sessionToken=made["sessionToken"])
    assert refusal(resumed) == (401, "UNAUTHORIZED")
    assert refusal(await host.as_admin(admin, "rooms/NOPE/close")) == (404, "NO_SUCH_ROOM")


async def test_each_switch_leaves_the_others_and_all_survive_a_restart(tmp_path):
    async with hosting(data=tmp_path) as host:
        admin, (mover, _) = await host.admin_token(), await host.match()
        for switch in ("paused", "chatOff", "joiningLocked"):
            await host.as_admin(admin, "house", **{switch: True})
        for mistake in ({"pause": False}, {"paused": "no"}):
            assert refusal(await host.as_admin(admin, "house", **mistake)) == (400, "BAD_REQUEST")
    async with hosting(data=tmp_path) as host:
        refused = [
            await host.command(mover, "shot", x=0, y=0),
            await host.command(mover, "chat", text="Эй"),
            await host.post("session/join", name="Вера"),
        ]
        assert [one.json()["reason"] for one in refused] == ["paused", "chat_off", "joining_locked"]
        assert (await host.client.info())["joiningLocked"]


@pytest.fixture
def directory(monkeypatch):
    """The server's own, for the decree that has no route."""
    directory = server.Directory()
    monkeypatch.setattr(server, "Directory", lambda: directory)
    return directory


async def test_a_match_drawn_by_time_has_a_replay_and_a_review_even_while_placing(directory):
    async with hosting() as host:
        for game, options, has_review in [
            *[(game, {"placement": "manual"}, True) for game in ("battleship", "planes")],
            ("stacks", {}, False),
            ("connect4", {"players": 2}, False),
        ]:
            made = await host.client.post("rooms", game=game, options=options, name="Аня")
            owner, room = made["sessionToken"], await directory.find(made["room"])
            await host.client.join("Боря", room=room.code)
            await host.command(owner, "start")
            await host.command(owner, "move", move={"place": "random"})
            await room.decree(CallTime())
            path = f"/api/replays/{(await host.client.state(owner))['gameId']}"
            replay = (await host.http.get(path)).json()
            assert replay["match"]["result"] == {"winner": None, "reason": "timeout"}
            assert (await host.http.get(f"{path}/review")).is_success == has_review
