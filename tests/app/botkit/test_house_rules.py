"""A bot in an ordinary room, under the administrator and in the queue."""

import pytest

from app.client import Table
from tests.app.botkit.visit import SMALL, HeldBot, Visit, owner
from tests.app.host import hosting, pass_time

TALL = {**SMALL, "width": 7, "height": 7}


@pytest.mark.parametrize("is_on_its_way", [False, True])
async def test_a_move_is_kept_through_a_pause(tmp_path, monkeypatch, is_on_its_way):
    held, send, pauses = HeldBot(tmp_path, monkeypatch), Table.send, [True] * is_on_its_way

    async def overtaken_by_a_pause(table, frame):
        if frame["type"] == "move" and pauses:
            await host.client.post("admin/house", admin, paused=pauses.pop())
        await send(table, frame)

    monkeypatch.setattr(Table, "send", overtaken_by_a_pause)
    async with hosting() as host, owner(host) as (room, table):
        admin = await host.admin_token()
        await host.client.post("admin/house", admin, chatOff=True)
        async with Visit(host.port, room, held.file).running() as visit:
            await table.command("autoplay", on=True)
            await table.command("start")
            await held.is_asked()
            if not is_on_its_way:
                await host.client.post("admin/house", admin, paused=True)
            held.may_answer.set()
            await visit.says("Paused by the administrator.")
            await host.client.post("admin/house", admin, paused=False)
            await visit.says("Match 1")
            await table.until(lambda state: state["result"])
    assert visit.said[1:3] == ["Paused by the administrator.", "The pause is over."]
    assert len(held.turns) == "".join(table.state["view"]["rows"]).count("1")


async def test_it_drives_on_after_a_pause(tmp_path, monkeypatch):
    held = HeldBot(tmp_path, monkeypatch)
    held.may_answer.set()
    async with hosting() as host, owner(host, "tanks", {}) as (room, table):
        admin = await host.admin_token()
        async with Visit(host.port, room, held.file).running() as visit:
            await table.command("start")
            await held.is_asked()
            await host.client.post("admin/house", admin, paused=True)
            await visit.says("Paused by the administrator.")
            asked = len(held.turns)
            await host.client.post("admin/house", admin, paused=False)
            await held.is_asked(asked + 2)
    assert visit.said[1:3] == ["Paused by the administrator.", "The pause is over."]


async def beat_the_leftmost(table):
    """Spoils the first column, which a `HeldBot` fills, and then stacks four in another."""
    seat = table.state["you"]["seat"]
    while not (await table.until(lambda state: state["turn"] == seat or state["result"]))["result"]:
        first = [row[0] for row in table.state["view"]["rows"]]
        await table.move({"column": 3 if str(seat) in first or first[-2] == "." else 0})


async def test_it_gives_way_to_the_queue_and_gets_its_turn_again(tmp_path, monkeypatch):
    held = HeldBot(tmp_path, monkeypatch)
    held.may_answer.set()
    async with (
        hosting() as host,
        owner(host, options=TALL) as (room, table),
        Visit(host.port, room, held.file).running() as visit,
    ):
        boris = await host.client.join("Боря", room=room)
        await host.command(boris, "queue")
        await table.command("start")
        await beat_the_leftmost(table)
        await table.command("rematch")
        await visit.says("waiting in the queue")
        await host.command(boris, "resign")
        await table.until(lambda state: state["result"] == {"winner": 0, "reason": "resigned"})
        await table.command("reset", confirm=True)
        await visit.says("in seat 1", times=2)
    assert visit.said[1] == "Match 1: lost."


async def test_a_bot_that_owns_the_room_starts_it_from_the_queue_too(tmp_path, monkeypatch):
    held = HeldBot(tmp_path, monkeypatch)
    held.may_answer.set()
    async with hosting() as host:
        room = (await host.client.post("rooms", game="connect4", options=TALL))["room"]
        async with (
            Visit(host.port, room, held.file).running(),
            host.client.connect(await host.client.join("Аня", room=room)) as table,
        ):
            await host.command(await host.client.join("Боря", room=room), "queue")
            await beat_the_leftmost(table)
            await table.command("rematch", accept=False)
            await table.until(lambda state: state["phase"] == "IN_PROGRESS")
            assert [seat["name"] for seat in table.state["seats"]] == ["Боря", "Аня"]


@pytest.mark.parametrize("sees_the_result", [False, True])
async def test_it_queues_again_after_losing_on_time(
    tmp_path, monkeypatch, mock_clock, sees_the_result
):
    mock_clock.rate, held = 1, HeldBot(tmp_path, monkeypatch)
    timed = {**SMALL, "turnSeconds": 10}
    async with (
        hosting() as host,
        owner(host, options=timed) as (room, table),
        Visit(host.port, room, held.file).running() as visit,
        host.client.connect(await host.client.join("Боря", room=room)) as boris,
    ):
        await boris.command("queue")
        await table.command("autoplay", on=True)
        await table.command("start")
        await held.is_asked()
        while not (await table.command("chat", text="?"))["result"]:
            await pass_time(mock_clock, 11)
        assert table.state["result"] == {"winner": 0, "reason": "timeout"}
        if sees_the_result:
            held.may_answer.set()
            await visit.says("Match 1: lost (timeout).")
        await table.command("reset", confirm=True)
        held.may_answer.set()
        await table.until(lambda state: [one["name"] for one in state["queue"]] == ["Bot"])
    assert not any("freed" in line for line in visit.said)


async def test_a_match_cut_short_does_not_hide_that_the_owner_frees_its_seat():
    async with (
        hosting() as host,
        owner(host) as (room, table),
        Visit(host.port, room).running() as visit,
    ):
        await table.command("start")
        await table.until(lambda state: state["turn"] == 0)
        await table.command("reset", confirm=True)
        await table.command("config", game="stacks")
        await visit.says("stacks")
        await table.command("vacate", seat=1)
        await visit.says("The room's owner has freed this bot's seat.")


@pytest.mark.parametrize("decree", ["close", "members/{bot}/remove"])
async def test_it_stays_out_once_the_administrator_puts_it_out(decree):
    async with hosting() as host:
        admin = await host.admin_token()
        async with Visit(host.port).running(may_fail=True) as visit:
            (bot,) = (await host.client.get("admin/overview", admin))["rooms"][0]["members"]
            await host.client.post(f"admin/rooms/main/{decree.format(bot=bot['id'])}", admin)
            await visit.says("Error")
        assert visit.said[1:] == [
            "Error: This bot was removed from room main, or the room was closed."
        ]
        assert (await host.client.info())["rooms"][0]["freeSeats"] == 2
