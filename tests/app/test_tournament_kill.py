"""A class plays a tournament on a real server process, which is killed half-way."""

import json
import sqlite3
from contextlib import closing, suppress
from random import Random

import httpx
import trio
import trio_websocket

from app.client import Client, ServerRefusedError
from app.games import GAMES
from tests.actors.tournament.recount import assert_recounted
from tests.app.admin import link_printed_by

_SETBACKS = (
    httpx.TransportError,
    trio_websocket.HandshakeError,
    trio_websocket.ConnectionClosed,
    ServerRefusedError,
)


class Pupil:
    """Does what a phone does: polls the tournament, and plays each match over a socket."""

    def __init__(self, url, code, number):
        self.you = None
        self.results_seen = {}
        self.moves_up_to = 100
        """The ply from which they only sit and think."""
        self.is_thinking = trio.Event()
        self._url, self._code, self._number = url, code, number
        self._rng = Random(number)

    async def attend(self, task_status=trio.TASK_STATUS_IGNORED):
        """Entering again with the same `requestId` is a return."""
        name = f"Ученик {self._number % 29}"
        async with Client(self._url) as self._client, trio.open_nursery() as self._phone:
            self.token = await self._client.enter(self._code, name, requestId=str(self._number))
            task_status.started()
            while True:
                with suppress(*_SETBACKS):
                    await self._client.tournament(self._code, self.token, until=self._look)
                await trio.sleep(0.1)

    def walk_away(self):
        self._phone.cancel_scope.cancel()
        self.you, self.moves_up_to = {**self.you, "match": None}, 100

    def _look(self, state):
        before, self.you = self.you and self.you["match"], state["you"]
        if self.you["match"] not in (None, before):
            self._phone.start_soon(self._play, self.you["match"])

    async def _play(self, match):
        while self.you["match"] == match:
            with suppress(*_SETBACKS):
                seat = await self._client.post(f"tournaments/{self._code}/seat", self.token)
                async with self._client.connect(seat["sessionToken"]) as table:
                    await self._play_at(table)
                    return
            await trio.sleep(0.1)

    async def _play_at(self, table):
        seat = table.state["you"]["seat"]
        while not (state := await table.until(lambda s: s["result"] or s["turn"] == seat))[
            "result"
        ]:
            if state["ply"] >= self.moves_up_to:
                self.is_thinking.set()
                await table.receive()
            else:
                moves = GAMES["connect4"].legal_moves(state["view"], seat)
                await table.move(self._rng.choice(moves))
        self.results_seen[state["gameId"]] = state["result"]


async def stop_to_think(pupils):
    for pupil in pupils:
        pupil.moves_up_to, pupil.is_thinking = 2, trio.Event()
    for pupil in pupils:
        await pupil.is_thinking.wait()


def stored_matches(folder):
    with closing(sqlite3.connect(folder / "wardroom.db")) as database:
        found = database.execute("SELECT id, lineup, result FROM matches").fetchall()
    return {
        key: (json.loads(lineup), json.loads(result or "null")) for key, lineup, result in found
    }


async def test_standings_equal_a_recount_after_latecomers_leavers_and_a_kill(serve):
    server = serve("--bot-delay", "0", "--rate-limit", "30", speed=4)
    async with Client(server.url) as client, trio.open_nursery() as classroom:
        admin = await client.claim_admin(link_printed_by(server))
        options = {"width": 5, "height": 5, "turnSeconds": 0}
        terms = {"game": "connect4", "minutes": 30, "awaySeconds": 16, "options": options}
        code = (await client.post("admin/tournaments", admin, **terms))["tournament"]["code"]
        pupils = [Pupil(server.url, code, number) for number in range(31)]
        leaver, returner, *stayers = pupils

        async def until_one_more_each(some):
            def played(state):
                by_id = {row["id"]: row["played"] for row in state["standings"]}
                return [by_id[who] for who in ids]

            ids = [(await client.tournament(code, pupil.token))["you"]["id"] for pupil in some]
            before = played(await client.tournament(code))
            await client.tournament(code, until=lambda s: all(map(int.__gt__, played(s), before)))

        for pupil in pupils[:25]:
            await classroom.start(pupil.attend)
        await client.post(f"admin/tournaments/{code}/start", admin)
        await until_one_more_each(pupils[:25])
        for pupil in pupils[25:]:
            await classroom.start(pupil.attend)
        for pupil in (leaver, returner):
            await stop_to_think([pupil])
            pupil.walk_away()
        await stop_to_think(stayers[:1])

        await trio.to_thread.run_sync(server.kill)
        interrupted = {
            key for key, (_, result) in stored_matches(server.data).items() if not result
        }
        stayers[0].moves_up_to = 100
        await trio.to_thread.run_sync(server.start)

        gone = {leaver.you["id"], returner.you["id"]}
        await client.tournament(
            code, until=lambda s: gone <= {r["id"] for r in s["standings"] if r["status"] == "away"}
        )
        await classroom.start(returner.attend)
        await until_one_more_each([returner, *stayers])
        await stop_to_think([returner])
        await client.post(f"admin/tournaments/{code}/finish", admin)
        final = await client.tournament(code, until=lambda state: state["phase"] == "FINISHED")
        classroom.cancel_scope.cancel()

    server.kill()
    stored = stored_matches(server.data)
    assert_recounted(final["standings"], stored.values())
    assert len({row["name"] for row in final["standings"]}) == 31
    assert interrupted & set(stored)
    for pupil in pupils:
        assert {key: stored[key][1] for key in pupil.results_seen} == pupil.results_seen
    endings = [(lineup, result) for lineup, result in stored.values() if result["reason"] == "left"]
    losers = {lineup[1 - result["winner"]]["id"].partition("-")[0] for lineup, result in endings}
    assert losers >= gone
