"""A node is stopped. Its lease is longer than any wait here, so it must hand over by itself."""

import pytest
import trio

from app.client import Client, ServerRefusedError
from tests.actors.tournament.recount import assert_recounted
from tests.app.test_tournament_kill import Pupil
from tests.cluster.asking import PATIENCE, eventually, in_thread
from tests.cluster.nodes import wait_until_serving


async def test_a_stopped_node_hands_over_at_once_and_sockets_elsewhere_stay_open(pair, home, away):
    made = await home.post("rooms", game="connect4", name="Аня")
    token = await away.join("Боря", room=made["room"])
    async with away.connect(token) as table:
        before = (await table.command("chat", text="до"))["version"]
        assert await in_thread(pair.first.stop) == 0
        try:
            with trio.fail_after(PATIENCE / 2):
                await table.until(lambda state: state["version"] > before + 100)
            said = (await table.command("chat", text="после"))["chat"]
        finally:
            await in_thread(pair.first.start)
    assert [remark["text"] for remark in said] == ["до", "после"]
    await in_thread(wait_until_serving, pair.first)


async def test_a_tournament_is_played_across_both_and_outlives_its_organisers_node(pair, home):
    options = {"width": 5, "height": 5, "turnSeconds": 0}
    terms = {"game": "connect4", "minutes": 30, "options": options}
    code = (await home.post("admin/tournaments", pair.admin, **terms))["tournament"]["code"]
    pupils = [Pupil(pair.both[number % 2].url, code, number) for number in range(6)]

    async def everyone_plays_one_more():
        def played(state):
            return {row["id"]: row["played"] for row in state["standings"]}

        before = played(await eventually(lambda: home.tournament(code)))
        await eventually(
            lambda: home.tournament(
                code, until=lambda s: all(played(s)[i] > before[i] for i in before)
            )
        )

    async with trio.open_nursery() as classroom:
        for pupil in pupils:
            await classroom.start(pupil.attend)
        await home.post(f"admin/tournaments/{code}/start", pair.admin)
        await everyone_plays_one_more()

        organiser = pair.holders()[".tournaments"]
        probe = (await home.post("rooms", game="connect4"))["room"]
        node = pair.first if pair.holders()[probe] == organiser else pair.second
        await in_thread(node.stop)
        await eventually(lambda: in_thread(pair.holders), lambda h: h[".tournaments"] != organiser)
        await in_thread(node.start)
        await everyone_plays_one_more()

        await home.post(f"admin/tournaments/{code}/finish", pair.admin)
        final = await home.tournament(code, until=lambda state: state["phase"] == "FINISHED")
        classroom.cancel_scope.cancel()

    rows = pair.rows(
        "SELECT id, lineup, result FROM matches WHERE id IN (SELECT match_id FROM pairings)"
    )
    assert_recounted(final["standings"], [(lineup, result) for _, lineup, result in rows])
    results = {key: result for key, _, result in rows}
    for pupil in pupils:
        assert pupil.results_seen
        assert {key: results[key] for key in pupil.results_seen} == pupil.results_seen

    async with Client(node.url) as client:
        listed = (await client.get("admin/tournaments", pair.admin))["tournaments"]
        assert [one["code"] for one in listed] == [code]
        results = f"admin/tournaments/{code}/results.csv"
        assert len((await client.download(results, pair.admin)).splitlines()) == 1 + len(pupils)
        await client.post(f"admin/tournaments/{code}/delete", pair.admin)
        assert (await client.get("admin/tournaments", pair.admin))["tournaments"] == []
        with pytest.raises(ServerRefusedError, match="NOT_FOUND"):
            await client.tournament(code)
