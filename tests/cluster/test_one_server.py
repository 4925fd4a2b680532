"""What belongs to the whole server is the same from either node."""

import pytest
import trio

from app.client import ServerRefusedError
from tests.app.host import hosting
from tests.cluster.asking import PATIENCE, command, eventually


async def test_a_request_opens_one_room_wherever_it_is_repeated(home, away):
    made = []

    async def open_room(client):
        made.append(await client.post("rooms", game="connect4", name="Аня", requestId="twice"))

    async with trio.open_nursery() as nursery:
        for client in (home, away, home, away):
            nursery.start_soon(open_room, client)
    assert len({(one["room"], one["sessionToken"]) for one in made}) == 1
    for code in ("XXXXX", ".tournaments", "\0"):
        with pytest.raises(ServerRefusedError, match="NO_SUCH_ROOM"):
            await away.join("Боря", room=code)


async def test_rooms_are_listed_and_counted_together(postgres, postgres_url, redis):
    settings = {"database": postgres_url, "cluster": redis.url, "cluster_lease": 60, "max_rooms": 7}
    opened = []

    async def fill(client):
        with pytest.raises(ServerRefusedError) as refused:  # noqa: PT012
            while True:
                opened.append((await client.post("rooms", game="connect4"))["room"])
        assert refused.value.reason == "too_many_rooms"

    async def listed(host):
        return [room["room"] for room in (await host.client.info())["rooms"]]

    async with hosting(**settings) as one:
        admin = await one.admin_token()
        async with hosting(**settings) as other:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(fill, one.client)
                nursery.start_soon(fill, other.client)
            for host in (one, other):
                codes = await eventually(lambda host=host: listed(host), lambda c: len(c) == 7)
                assert (codes[0], sorted(codes[1:])) == ("main", sorted(opened))

            for code in opened:
                await other.client.post(f"admin/rooms/{code}/close", admin)
            await eventually(lambda: listed(one), lambda codes: codes == ["main"])
            for code in opened:
                with pytest.raises(ServerRefusedError, match="NO_SUCH_ROOM"):
                    await other.client.join("Боря", room=code)
            await one.client.post("rooms", game="connect4")


async def test_a_pause_reaches_the_rooms_of_every_node(pair, home, away):
    token = (await home.post("rooms", game="connect4", name="Аня"))["sessionToken"]
    async with home.connect(token) as table:
        for paused in (True, False):
            await away.post("admin/house", pair.admin, paused=paused)
            with trio.fail_after(PATIENCE / 2):
                await table.until(lambda state, paused=paused: state["paused"] == paused)


async def test_the_administrator_sees_and_rules_a_room_of_the_other_node(pair, home, away):
    made = await home.post("rooms", game="connect4", name="Аня")
    token, route = made["sessionToken"], f"admin/rooms/{made['room']}/members"
    member = (await away.state(token))["you"]["id"]
    await away.post(f"{route}/{member}/rename", pair.admin, name="Анна")
    await away.post(f"{route}/{member}/mute", pair.admin, on=True)
    rooms = (await away.get("admin/overview", pair.admin))["rooms"]
    [[seen]] = [room["members"] for room in rooms if room["room"] == made["room"]]
    assert (seen["name"], seen["muted"]) == ("Анна", True)
    await away.post(f"{route}/{member}/remove", pair.admin)
    with pytest.raises(ServerRefusedError, match="UNAUTHORIZED"):
        await home.state(token)


async def test_a_locked_room_and_a_transfer_of_a_seat_work_from_the_other_node(home, away):
    made = await home.post("rooms", game="connect4", name="Аня", pin="1234")
    with pytest.raises(ServerRefusedError, match="WRONG_PIN"):
        await away.join("Боря", room=made["room"], pin="4321")
    old = await away.join("Боря", room=made["room"].lower(), pin="1234")
    code = (await away.post("session/transfer", old))["transferCode"]
    new = (await away.post("session/claim", transferCode=code))["sessionToken"]
    assert (await home.state(new))["you"]["seat"] == 1
    with pytest.raises(ServerRefusedError, match="UNAUTHORIZED"):
        await away.state(old)


async def test_accounts_made_at_either_node_are_rated_for_a_match(home, away):
    made = await home.post("rooms", game="stacks", name="Аня")
    tokens = [made["sessionToken"], await away.join("Боря", room=made["room"])]
    accounts = []
    for client, name, token in zip((away, home), ("Аня", "Боря"), tokens, strict=True):
        reply = await client.post(
            "account/register", name=name, password="три кита", tokens=[token]
        )
        accounts.append(reply["accountToken"])
    await command(away, tokens[0], "start")
    await command(away, tokens[1], "resign")
    standings = [(await away.get("account", one))["account"]["games"] for one in accounts]
    assert [game["rating"] for [game] in standings] == [1516, 1484]

    await home.post("account/sign-out-everywhere", accounts[0])
    with pytest.raises(ServerRefusedError, match="UNAUTHORIZED"):
        await away.get("account", accounts[0])
