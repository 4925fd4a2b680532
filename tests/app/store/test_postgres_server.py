import logging
from random import Random

import httpx
import trio

from actors.supervision import MOST_RESTARTS
from tests.app.admin import bearer
from tests.app.host import hosting, refusal, sensible_move
from tests.app.store.relay import relayed
from tests.services import PostgresServer


def test_a_match_outlives_restarts_of_the_server_and_of_postgres(serve):
    with PostgresServer() as postgres:
        server = serve(env={"WARDROOM_DATABASE": postgres.new_database()})
        http, rng = httpx.Client(base_url=f"{server.url}/api", timeout=60), Random(1)

        def post(route, token=None, **fields):
            return http.post(route, json={"sessionToken": token, **fields} if token else fields)

        def state(token):
            return post("session/resume", token).json()["state"]

        def shoot():
            token = tokens[state(tokens[0])["turn"]]
            seen = state(token)
            return post("game/shot", token, gameId=seen["gameId"], **sensible_move(seen, rng))

        with http:
            tokens = [post("session/join", name=name).json()["sessionToken"] for name in "АБ"]
            post("game/start", tokens[0], gameId=state(tokens[0])["gameId"]).raise_for_status()
            shoot().raise_for_status()

            postgres.stop()
            before = state(tokens[0])["view"]
            assert refusal(shoot()) == (503, "SERVER_BUSY")
            assert state(tokens[0])["view"] == before
            postgres.start()
            shoot().raise_for_status()

            postgres.stop(abruptly=True)  # and this time nobody notices
            postgres.start()
            shoot().raise_for_status()

            before = state(tokens[0])["view"]
            server.restart()
            assert state(tokens[0])["view"] == before
            while not state(tokens[0])["result"]:
                shoot().raise_for_status()
            played = http.get("history", headers=bearer(tokens[0]))
        assert len(played.json()["matches"]) == 1
        assert "No PostgreSQL answers" in server.log
        assert postgres.password not in server.log
        assert not server.data.exists()


async def test_rooms_reload_after_lost_commits_however_many(postgres, postgres_url, caplog):
    with relayed(postgres_url, postgres.port) as (relay, url):
        async with hosting(database=url) as host:
            await host.admin_ticket()
            for _ in range(MOST_RESTARTS + 1):
                made = await host.client.post("rooms", game="battleship", name="Аня")
                token = made["sessionToken"]
                said = {"gameId": (await host.client.state(token))["gameId"], "text": "Раз"}
                said |= {"sessionToken": token, "commandId": "once"}
                relay.lose_next_answer()
                assert refusal(await host.post("game/chat", **said)) == (504, "NO_ANSWER")
                while (again := await host.post("game/chat", **said)).status_code != 200:
                    assert refusal(again)[1] == "SERVER_BUSY"  # while the room reloads
                    await trio.sleep(0.05)
                assert len((await host.client.state(token))["chat"]) == 1
    errors = [one.getMessage() for one in caplog.records if one.levelno >= logging.ERROR]
    assert all(error.startswith("The engine of room") for error in errors)
    caplog.clear()
