"""Who holds a room, seen from nodes in the test's own process."""

from unittest.mock import AsyncMock, Mock

import pytest
import trio

from actors.room.model import Regime
from app.client import ServerRefusedError
from app.cluster import keeper
from app.cluster.adopter import Adopter
from app.settings import Settings
from app.store import database_url
from tests.app.host import hosting
from tests.cluster.asking import command, eventually, in_thread, tell_redis
from tests.cluster.test_fence import write_of

MIXED_UP = "another node has taken them, so see that all have the same --cluster"


async def test_at_the_usual_lease_a_dead_nodes_room_is_taken_within_ten_seconds(
    mock_clock, postgres, postgres_url, redis
):
    """The node's clock moves only when the test moves it, so a slow machine changes nothing."""
    async with hosting(database=postgres_url) as alone:
        made = await alone.client.post("rooms", game="connect4", name="Аня")
    postgres.run("INSERT INTO cluster VALUES ('usual')", postgres_url)
    for name in (made["room"], "main", ".tournaments"):
        postgres.run(f"INSERT INTO holders VALUES ('{name}', 'doomed')", postgres_url)
    leases = "wardroom:usual:leases"
    await tell_redis(redis, "ZADD", leases, "+inf", "doomed")

    async with hosting(database=postgres_url, cluster=redis.url) as host:
        own, own_end = await tell_redis(redis, "ZRANGE", leases, 0, 0, "WITHSCORES")
        await tell_redis(redis, "ZADD", leases, "+inf", own)  # Redis's clock does move
        seconds, microseconds = await tell_redis(redis, "TIME")
        lease = int(own_end) / 1000 - int(seconds) - int(microseconds) / 1e6
        assert lease <= Settings().cluster_lease
        mock_clock.jump(0.5)
        await host.client.get("ready")
        assert postgres.run("SELECT DISTINCT node FROM holders", postgres_url) == [("doomed",)]

        await tell_redis(redis, "ZADD", leases, 0, "doomed")
        mock_clock.jump(noticed := 1.0)
        assert (await host.client.state(made["sessionToken"]))["you"]["name"] == "Аня"
    assert Settings().cluster_lease + noticed < 10


async def test_rooms_are_loaded_in_batches_and_a_damaged_one_holds_up_no_other(
    postgres, postgres_url, redis, monkeypatch, caplog
):
    monkeypatch.setattr(keeper, "_LOADS_AT_ONCE", 4)
    codes = [letter * 4 for letter in "BCDFGHJKLM"]
    with database_url.opened(postgres_url, "alone") as alone:
        alone.commit([write_of(code) for code in codes], [])
    postgres.run("UPDATE rooms SET seats = '7' WHERE code = 'DDDD'", postgres_url)
    postgres.run("UPDATE rooms SET game = 'gone' WHERE code = 'KKKK'", postgres_url)
    postgres.run("INSERT INTO holders VALUES ('NNNN', 'died while opening it')", postgres_url)

    async with hosting(database=postgres_url, cluster=redis.url, cluster_lease=60) as host:
        info = await eventually(host.client.info, lambda info: len(info["rooms"]) == 9)
        assert {room["room"] for room in info["rooms"]} == {"main", *codes} - {"DDDD", "KKKK"}
        with pytest.raises(ServerRefusedError, match="NO_SUCH_ROOM"):
            await host.client.join("Аня", room="NNNN")
    assert sorted(caplog.messages) == [
        "Room DDDD is damaged. It stays in the database, closed.",
        "Room KKKK (gone) cannot be read. It stays in the database, closed.",
    ]


async def test_no_key_is_called_unknown_while_another_node_may_be_loading_its_room(
    autojump_clock, nursery
):
    lease = Mock(seconds=5, call_the_roll=AsyncMock(return_value={"me"}))
    registry = Mock(read=AsyncMock(return_value=(Regime(), {})))  # all have a holder already
    adopter = Adopter("me", lease, registry, Mock(held=set()), Mock())
    nursery.start_soon(adopter.run)
    for _ in range(2):
        await trio.sleep(3)
        assert not adopter.is_settled
        await trio.sleep(3)
        assert adopter.is_settled
        adopter.note_departure()


async def test_a_node_that_was_robbed_under_its_lease_acknowledges_nothing(
    postgres_url, redis, caplog
):
    """They meet in different Redis databases, so each takes the other for dead."""
    settings = {"database": postgres_url, "cluster_lease": 60}
    async with hosting(cluster=f"{redis.url}/1", **settings) as robbed:
        token = await eventually(lambda: robbed.client.join("Аня"))
        async with robbed.client.connect(token) as table:
            await table.command("chat", text="раз")
            async with hosting(cluster=f"{redis.url}/2", **settings) as robber:
                await eventually(lambda: command(robber.client, token, "chat", text="два"))
            with pytest.raises(ServerRefusedError, match=r"SERVER_BUSY|NO_ANSWER"):
                await table.command("chat", text="мимо")
        chat = (await eventually(lambda: robbed.client.state(token)))["chat"]
    assert [remark["text"] for remark in chat] == ["раз", "два"]
    assert MIXED_UP in caplog.text


async def test_a_node_looks_in_the_store_for_a_new_regime_and_for_a_robbery(
    postgres, postgres_url, redis, monkeypatch, caplog
):
    monkeypatch.setattr("app.cluster.adopter._LOOK_EVERY", 0.1)
    async with hosting(database=postgres_url, cluster=redis.url, cluster_lease=60) as host:
        token = await eventually(lambda: host.client.join("Аня"))
        postgres.run("INSERT INTO regime VALUES (1, true, false, false, false)", postgres_url)
        await eventually(lambda: host.client.state(token), lambda state: state["paused"])

        postgres.run("UPDATE holders SET node = 'robber' WHERE name <> 'main'", postgres_url)
        await eventually(lambda: in_thread(lambda: MIXED_UP in caplog.text))
        await eventually(host.client.info)
