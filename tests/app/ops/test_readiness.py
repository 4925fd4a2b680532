from functools import partial

import trio

from actors.directory import Directory
from actors.journal import StoreError
from app.store.admin_table import SqlAdminTable
from app.web import readiness
from app.web.readiness import Readiness
from tests.app.host import hosting, refusal


async def test_a_server_whose_database_fails_is_alive_but_not_ready(mock_clock, monkeypatch):
    def fail(table):
        raise StoreError("It is gone.")

    async with hosting(lang="en") as host:
        assert (await host.client.get("ready"))["checks"] == {"database": True, "rooms": True}
        with monkeypatch.context() as patch:
            patch.setattr(SqlAdminTable, "regime", fail)
            mock_clock.jump(readiness.FRESH_FOR)
            response = await host.http.get("/api/ready")
            assert refusal(response) == (503, "SERVER_BUSY")
            assert response.json()["checks"] == {"database": False, "rooms": True}
            assert response.json()["message"].endswith("No answer from: database.")
            assert (await host.http.get("/api/health")).status_code == 200
        mock_clock.jump(readiness.FRESH_FOR)
        assert (await host.http.get("/api/ready")).status_code == 200


async def test_actors_that_do_not_answer_fail_at_the_deadline(autojump_clock):
    verdict = await Readiness(readiness.checks_of(Directory())).verdict()
    assert verdict == {"database": False, "rooms": False}
    assert trio.current_time() == readiness.DEADLINE


async def test_each_check_has_its_own_verdict_and_a_fault_is_logged_once(autojump_clock, caplog):
    async def says_no():
        return False

    async def raises():
        raise ConnectionError

    checks = {"no": says_no, "raises": raises, "hangs": trio.sleep_forever}
    ready = Readiness({**checks, "fine": partial(trio.sleep, 1)})
    for _ in range(2):
        assert await ready.verdict() == {**dict.fromkeys(checks, False), "fine": True}
        await trio.sleep(readiness.FRESH_FOR)
    assert caplog.messages == ["The readiness check of the raises failed."]


async def test_a_crowd_that_hammers_and_hangs_up_causes_one_check_at_a_time(autojump_clock):
    began, verdicts = [], []

    async def check():
        began.append(trio.current_time())
        await trio.sleep(0.5)

    ready = Readiness({"slow": check})

    async def hammer():
        while trio.current_time() < 2.9:
            with trio.move_on_after(0.125):
                verdicts.append(await ready.verdict())
                await trio.sleep_forever()

    async with trio.open_nursery() as nursery:
        for _ in range(20):
            nursery.start_soon(hammer)
    assert began == [0, 1.5]
    assert len(verdicts) > 100
    assert all(verdict == {"slow": True} for verdict in verdicts)
