"""Nodes, Redis and PostgreSQL fail under play. `under_load` checks that nothing is lost."""

import signal

import httpx
import pytest

from app.client import Client, ServerRefusedError
from tests.cluster.asking import eventually, in_thread
from tests.cluster.load import under_load
from tests.cluster.nodes import two_nodes
from tests.services import PostgresServer, RedisServer


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    with PostgresServer() as postgres, RedisServer() as redis:
        folder, database = tmp_path_factory.mktemp("failures"), postgres.new_database()
        with two_nodes(folder, database, redis.url, "--cluster-lease", "2.5") as pair:
            pair.postgres, pair.redis = postgres, redis
            yield pair


async def is_ready(node):
    async with httpx.AsyncClient(verify=False, timeout=30) as http:
        return (await http.get(f"{node.url}/api/ready")).json()["checks"]


async def test_the_rooms_of_a_killed_node_go_on_at_the_other(pair):
    async with under_load(pair) as load:
        await in_thread(pair.first.kill)
        await load.everyone_moves()
        holders = pair.holders()
        assert len({holders[room] for room in load.rooms}) == 1
        await in_thread(pair.first.start)


async def test_a_node_frozen_past_its_lease_changes_nothing_when_it_wakes(pair):
    async with under_load(pair) as load:
        frozen_as = pair.holders()[load.rooms[0]]
        pair.first.process.send_signal(signal.SIGSTOP)
        try:
            await load.everyone_moves()
            await eventually(lambda: in_thread(pair.holders), lambda h: frozen_as not in h.values())
        finally:
            pair.first.process.send_signal(signal.SIGCONT)
    assert frozen_as not in pair.holders().values()
    assert "This node has dropped its rooms: its lease ran out." in pair.first.log


async def test_without_redis_requests_are_refused_and_then_play_goes_on(pair):
    async with under_load(pair) as load:
        before = len(pair.log())
        await in_thread(lambda: pair.redis.stop(abruptly=True))
        try:
            for node in pair.both:
                await eventually(lambda node=node: is_ready(node), lambda is_: not is_["cluster"])
                async with Client(node.url) as client:
                    with pytest.raises(ServerRefusedError, match="SERVER_BUSY"):
                        await client.join("Боря", room=load.rooms[0])
            assert len(pair.log()) == before + 2, pair.log()
        finally:
            await in_thread(pair.redis.start)
    assert "room_unavailable" in load.setbacks.reasons
    for node in pair.both:
        assert "is out of reach" in node.log
        assert "This node is in the cluster again." in node.log


async def test_without_postgresql_moves_are_refused_and_then_play_goes_on(pair):
    async with under_load(pair) as load:
        await in_thread(lambda: pair.postgres.stop(abruptly=True))
        try:
            for node in pair.both:
                await eventually(lambda node=node: is_ready(node), lambda is_: not is_["database"])
                async with Client(node.url) as client:
                    with pytest.raises(ServerRefusedError, match="SERVER_BUSY"):
                        await client.post("rooms", game="battleship")
                    # Or a page would throw away the token of a room that is only out of reach.
                    with pytest.raises(ServerRefusedError, match="SERVER_BUSY"):
                        await client.state("XXXXX.secret")
        finally:
            await in_thread(pair.postgres.start)
    assert load.setbacks.reasons & {"not_stored", "room_unavailable"}
