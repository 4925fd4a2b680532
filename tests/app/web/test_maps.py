import base64
import sqlite3
from contextlib import closing

import pytest

from app.games.tanks.maps import ATLAS, DEFAULT
from tests.app.host import BareSocket, hosting, refusal
from tests.drawn_maps import LOPSIDED, OTHER, SPLIT, as_text

MAPS = "games/tanks/maps"


@pytest.fixture
async def host():
    async with hosting(lang="en") as host:
        yield host


async def open_room(host, **fields):
    opened = await host.client.post("rooms", game="tanks", name="Аня", **fields)
    return opened["sessionToken"]


async def save(host, token, name="Моя", rows=LOPSIDED):
    return (await host.client.post(MAPS, sessionToken=token, name=name, rows=rows))["map"]


async def get(host, path=""):
    return await host.http.get(f"/api/{MAPS}{path}")


async def rows_played(host, token):
    """Starts a match against a friend, or reads the one that is on."""
    state = await host.client.state(token)
    if state["phase"] == "LOBBY":
        await host.client.join("Боря", room=state["room"])
        await host.command(token, "start")
    return tuple((await host.client.state(token))["view"]["rows"])


async def test_a_saved_map_is_listed_and_read_without_a_token_or_its_author(host):
    saved = await save(host, await host.client.join("Аня"), name="  <b>Моя</b>\u202e  карта ")
    card = {"id": saved["id"], "name": "Моя карта", "kind": "drawn"}
    listing = (await get(host)).json()
    yard = {"id": "yard", "name": "Yard", "kind": "shipped", "titles": {"ru": "Двор", "en": "Yard"}}
    assert (listing["maps"][0], listing["maps"][5:], listing["limit"]) == (yard, [card], 200)
    assert (await get(host, f"/{saved['id']}")).json()["map"] == {**card, "rows": [*LOPSIDED]}
    assert (await get(host, "/yard")).json()["map"] == {**yard, "rows": [*ATLAS["yard"].rows]}
    for path in (f"{MAPS}/m00000000", f"{MAPS}/%00", "games/planes/maps", "games/chess/maps"):
        assert refusal(await host.http.get(f"/api/{path}")) == (404, "NOT_FOUND")


async def test_a_check_reads_rows_or_a_file_and_a_bad_map_is_not_saved(host):
    def file(data):
        return base64.b64encode(data).decode()

    checked = await host.client.post(f"{MAPS}/check", file=file(as_text(SPLIT).encode("utf-16")))
    (fault,) = checked["faults"]
    assert (tuple(checked["rows"]), fault["reason"]) == (SPLIT, "cut_off")
    assert [9, 49] in fault["cells"]
    assert (await host.client.post(f"{MAPS}/check", rows=LOPSIDED))["faults"] == []

    token, display = await open_room(host), await host.client.join(None, role="display")
    good = {"sessionToken": token, "name": "Моя", "rows": LOPSIDED}
    for change, answer, words in [
        ({"rows": SPLIT}, (400, "BAD_REQUEST"), fault["wording"]["en"]),
        ({"rows": LOPSIDED[1:]}, (400, "BAD_REQUEST"), "49 lines"),
        ({"rows": None}, (400, "BAD_REQUEST"), "“rows”"),
        ({"rows": [1]}, (400, "BAD_REQUEST"), "“rows[0]”"),
        ({"rows": None, "file": "not base64"}, (400, "BAD_REQUEST"), "“file”"),
        ({"rows": None, "file": file(b"{\\rtf1")}, (400, "BAD_REQUEST"), "RTF"),
        ({"name": "<i></i>"}, (400, "INVALID_NAME"), "Type a name"),
        ({"sessionToken": None}, (401, "UNAUTHORIZED"), "sessionToken"),
        ({"sessionToken": display}, (403, "FORBIDDEN_ROLE"), "display"),
    ]:
        response = await host.post(MAPS, **{**good, **change})
        assert refusal(response) == answer
        assert words in response.json()["message"]
    assert len((await get(host)).json()["maps"]) == len(ATLAS)


async def test_a_map_is_chosen_for_a_new_room_or_by_either_kind_of_config(host):
    token = await host.client.join("Аня")
    assert (await host.client.state(token))["map"] is None
    mine = await save(host, token)
    chosen = {"map": mine["id"]}
    assert await rows_played(host, await open_room(host, options=chosen)) == LOPSIDED
    assert await rows_played(host, await open_room(host)) == ATLAS[DEFAULT].rows

    await host.command(token, "config", game="tanks", options=chosen)
    assert (await host.client.state(token))["map"] == {"id": mine["id"], "name": "Моя"}
    other = await save(host, token, "Другая", OTHER)
    async with await host.dial() as stream:
        socket = BareSocket(stream)
        game_id = (await socket.greet(token))["state"]["gameId"]
        await socket.send({"type": "config", "gameId": game_id, "options": {"map": other["id"]}})
        assert (await socket.receive())["patch"]["/options/map"] == other["id"]
    assert await rows_played(host, token) == OTHER


async def test_an_unknown_map_is_refused_last_and_rows_cannot_be_sent_along(host):
    token = await open_room(host)
    guest = await host.client.join("Боря", room=(await host.client.state(token))["room"])
    forged = {"id": "m00000000", "game": "tanks", "name": "x", "kind": "drawn", "author": None}
    sent = {"options": {"map": "m00000000"}, "found": {**forged, "rows": OTHER}}
    for response in (
        await host.command(token, "config", **sent),
        await host.post("rooms", game="tanks", **sent),
        await host.command(token, "config", options={"map": sent["found"]}),
    ):
        assert refusal(response) == (400, "BAD_REQUEST")
        assert "“map”" in response.json()["message"]
    assert refusal(await host.command(guest, "config", **sent)) == (403, "FORBIDDEN_ROLE")
    real = {"map": (await save(host, guest))["id"]}
    assert refusal(await host.command(guest, "config", options=real)) == (403, "FORBIDDEN_ROLE")
    await host.command(token, "start")
    for options in (sent["options"], real):
        assert refusal(await host.command(token, "config", options=options)) == (409, "WRONG_PHASE")


async def test_saving_and_checking_have_rates(mock_clock):
    async with hosting(rate_limit=50) as host:
        token = await host.client.join("Аня")
        for route, burst in ((MAPS, 120), (f"{MAPS}/check", 600)):
            sent = [await host.post(route, sessionToken=token) for _ in range(burst + 1)]
            assert [response.status_code for response in sent[-2:]] == [400, 429]


async def test_a_save_that_the_disk_refuses_is_refused_and_can_be_repeated(tmp_path):
    async with hosting(data=tmp_path) as host:
        token = await host.client.join("Аня")
        with closing(sqlite3.connect(tmp_path / "wardroom.db")) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            response = await host.post(MAPS, sessionToken=token, name="Моя", rows=OTHER)
        assert refusal(response) == (503, "SERVER_BUSY")
        assert (await save(host, token))["name"] == "Моя"


async def test_a_room_keeps_its_map_after_the_map_is_replaced(tmp_path):
    async with hosting(data=tmp_path) as host:
        token = await open_room(host)
        first = await save(host, token)
        await host.command(token, "config", options={"map": first["id"]})
        await save(host, token, rows=OTHER)
        assert (await get(host, f"/{first['id']}")).status_code == 404
        guest = await host.client.join("Боря", room=(await host.client.state(token))["room"])
    async with hosting(data=tmp_path) as host:
        for options in ({"goal": 3}, {"goal": 4, "map": first["id"]}):
            assert (await host.command(token, "config", options=options)).status_code == 200
        await host.command(token, "start")
        await host.command(guest, "resign")
        for player in (token, guest):
            await host.command(player, "rematch")
        state = await host.client.state(token)
        assert (state["phase"], state["map"]["id"]) == ("IN_PROGRESS", first["id"])
        assert tuple(state["view"]["rows"]) == LOPSIDED
