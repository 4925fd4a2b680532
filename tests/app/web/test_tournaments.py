import csv
import io

import pytest
import trio

from app.web.rates import Rate, Rates
from tests.app.admin import bearer
from tests.app.host import hosting, pass_time, refusal
from tests.app.tournaments import Arena

TEXT_MARK = "\ufe00"


@pytest.fixture
async def admin(host):
    return await host.admin_token()


@pytest.fixture
async def arena(host, admin):
    return await Arena.open(host, admin)


def why(response):
    return refusal(response)[0], response.json().get("reason")


async def test_two_people_enter_play_and_finish(host, arena):
    tokens = [await arena.enter(name) for name in ("Аня", "Боря")]
    assert why(await arena.post("seat", tokens[0])) == (409, "not_paired")
    await arena.rule("start")
    seats = [await arena.seat(token) for token in tokens]
    assert (await arena.seat(tokens[0]))["sessionToken"] == seats[0]["sessionToken"]
    assert [seat["state"]["you"]["name"] for seat in seats] == ["Аня", "Боря"]
    assert seats[0]["state"]["options"]["turnSeconds"] == 30
    assert (await arena.state())["top"]["room"] == seats[0]["room"] == seats[1]["room"]

    await host.command(seats[0]["sessionToken"], "resign")
    won = await arena.until(lambda state: state["you"]["last"], tokens[1])
    assert won["you"]["last"] == {
        "number": 1,
        "opponent": "Аня",
        "outcome": "win",
        "forfeit": False,
    }
    assert why(await arena.rule("delete")) == (409, "tournament_running")
    final = (await arena.rule("finish")).json()["tournament"]
    assert (final["phase"], final["remainingMs"]) == ("FINISHED", 0)
    assert [(row["name"], row["points"]) for row in final["standings"]] == [("Боря", 2), ("Аня", 0)]
    assert why(await arena.post("enter", name="Вера")) == (409, "tournament_over")
    assert (await host.client.info())["tournaments"] == []
    await arena.rule("delete")
    assert why(await arena.get()) == (404, "no_such_tournament")


async def test_a_poll_waits_for_a_change_or_for_its_time(mock_clock, nursery, arena):
    version, answers = (await arena.state())["version"], []

    async def poll():
        answers.append((await arena.get(version=version, wait=600)).json())

    nursery.start_soon(poll)
    await pass_time(mock_clock, 25)
    assert (answers[0]["code"], answers[0]["remainingMs"]) == ("NOT_MODIFIED", 600_000)
    async with trio.open_nursery() as waiting:
        waiting.start_soon(poll)
        await pass_time(mock_clock, 1)
        await arena.enter("Аня")
    assert answers[1]["tournament"]["entrants"] == 1


async def test_a_repeated_request_makes_no_second_entrant_or_tournament(host, admin, arena):
    first, again = [await arena.enter("Аня", requestId="1") for _ in range(2)]
    assert first == again != await arena.enter("Боря", requestId="1")
    assert (await arena.state())["entrants"] == 2
    assert len({(await Arena.open(host, admin, requestId="1")).code for _ in range(2)}) == 1


async def test_the_administrator_renames_mutes_and_removes_an_entrant(host, admin, arena):
    token = await arena.enter("Грубиян", bot=True)
    entrant = f"entrants/{(await arena.state(token))['you']['id']}"
    await arena.rule(f"{entrant}/rename", name=" <b>Гоша</b> ")
    await arena.rule(f"{entrant}/mute", on=True)
    listed = await host.http.get("/api/admin/tournaments", headers=bearer(admin))
    ((row,),) = [one["standings"] for one in listed.json()["tournaments"]]
    assert (row["name"], row["muted"], row["bot"]) == ("Гоша", True, True)
    assert "muted" not in (await arena.state())["standings"][0]
    await arena.rule(f"{entrant}/remove")
    assert why(await arena.get(token)) == (401, "not_an_entrant")
    assert why(await arena.rule(f"{entrant}/remove")) == (404, "no_such_entrant")


async def test_renaming_and_muting_in_a_room_carry_over_but_only_for_entrants(host, admin, arena):
    token, _ = await arena.enter("Грубиян"), await arena.enter("Боря")
    await arena.rule("start")
    seat = await arena.seat(token)
    watcher = await host.client.state(await host.client.join("Вера", room=seat["room"]))
    for state in (seat["state"], watcher):
        member = f"admin/rooms/{seat['room']}/members/{state['you']['id']}"
        await host.client.post(f"{member}/rename", admin, name="Гоша")
        await host.client.post(f"{member}/mute", admin, on=True)
    rows = (await arena.rule("start")).json()["tournament"]["standings"]
    assert [(row["name"], row["muted"]) for row in rows] == [("Гоша", True), ("Боря", False)]


async def test_bad_requests_are_told_their_cause(host, admin, arena):
    for terms, reason in [
        ({"game": "tanks"}, "not_for_tournaments"),
        ({"options": {"players": 3}}, "not_for_tournaments"),
        ({"game": "chess"}, "not_one_of"),
        ({"options": {"colour": 1}}, "unknown_option"),
        ({"minutes": 0}, "too_low"),
        ({"minutes": 181}, "too_high"),
        ({"minutes": "5"}, "wrong_type"),
    ]:
        wanted = {"game": "connect4", "minutes": 5, **terms}
        made = await host.http.post("/api/admin/tournaments", json=wanted, headers=bearer(admin))
        assert why(made) == (400, reason)
    assert why(await arena.post("enter", name=" ")) == (400, "name_empty")
    assert why(await arena.get(wait="nan")) == (400, "too_low")
    assert why(await arena.results(lang="de")) == (400, "not_one_of")
    assert why(await arena.rule("finish")) == (409, "tournament_not_started")
    elsewhere = await (await Arena.open(host, admin)).enter("Аня")
    for token in (None, elsewhere, admin):
        assert why(await arena.post("seat", token)) == (401, "not_an_entrant")
        assert why(await arena.post("rest", token, on=True)) == (401, "not_an_entrant")


async def test_locked_joining_keeps_out_only_newcomers(host, admin, arena):
    token = await arena.enter("Аня", requestId="1")
    await host.http.post("/api/admin/house", json={"joiningLocked": True}, headers=bearer(admin))
    assert why(await arena.post("enter", name="Боря")) == (403, "joining_locked")
    assert await arena.enter("Аня", requestId="1") == token


async def test_under_a_public_address_only_the_code_leads_to_a_tournament():
    async with hosting(public_url="https://party.test/") as host:
        admin = await host.admin_token()
        arena = await Arena.open(host, admin)
        await arena.enter("Аня")
        assert (await host.client.info())["tournaments"] == []
        (brief,) = (await host.http.get("/api/info", headers=bearer(admin))).json()["tournaments"]
        terms = {"game": "connect4", "phase": "GATHERING", "minutes": 10, "entrants": 1}
        assert brief == {"code": arena.code, **terms}


async def test_a_neighbour_who_uses_up_the_routers_rate_costs_no_entrant_their_poll(
    mock_clock, monkeypatch
):
    rates = Rates(30)
    rates.listings = Rate(1, burst=3)
    monkeypatch.setattr("app.server.Rates", lambda limit: rates)
    async with hosting(rate_limit=30) as host:
        arena = await Arena.open(host, await host.admin_token())
        tokens = [await arena.enter(f"Ученик {number}") for number in range(31)]
        lost = Arena(host.http, None, "BBBBBB")
        assert [(await lost.get("wrong")).status_code for _ in range(4)] == [404, 404, 404, 429]
        assert {refusal(await one.get("wrong"))[1] for one in (arena, lost)} == {"RATE_LIMITED"}
        assert {(await arena.get(token)).status_code for token in tokens} == {200}


async def test_the_results_are_a_spreadsheet_in_which_names_stay_text(arena):
    plain = ["Ёжик", 'Аня "А"; Б, В']
    risky = ["=1+1", "007", "1/2", "-x", "+7", "@a", "Март 2", "ИСТИНА", "'a", '"=1"', "🦔"]
    for name in plain + risky:
        await arena.enter(name)
    saved = await arena.results(lang="ru")
    assert saved.content.startswith(b"\xef\xbb\xbf")
    assert f"tournament-{arena.code}.csv" in saved.headers["Content-Disposition"]
    headings, *rows = csv.reader(io.StringIO(saved.content.decode("utf-8-sig")), delimiter=";")
    assert headings[:3] == ["Место", "Имя", "Очки"]
    assert [row[1] for row in rows] == plain + [TEXT_MARK + name for name in risky]
    assert {len(row) for row in rows} == {len(headings)}
    assert (await arena.results(lang="en")).content.startswith(b"\xef\xbb\xbfRank,Name,")


@pytest.mark.parametrize(("lang", "wrong_separator"), [("ru", ","), ("en", ";")])
async def test_no_formula_appears_in_a_file_split_at_the_other_separator(
    arena, lang, wrong_separator
):
    await arena.enter("a,=A1,b;=A1;c, @d")
    text = (await arena.results(lang=lang)).content.decode("utf-8-sig")
    cells = text.splitlines()[1].split(wrong_separator)
    assert len(cells) > 1
    assert not [cell for cell in cells if cell.lstrip().startswith(("=", "@"))]
