"""A player's way through a tournament."""

import json
from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import Locator, expect

from tests.app.admin import link_printed_by
from tests.browser.administrator import Administration
from tests.browser.axe import violations
from tests.browser.contest import Contest, Contestant
from tests.browser.detours import Call
from tests.browser.party import Party
from tests.browser.phone import OWN, YOUR_TURN, Phone
from tests.browser.test_layout import check_fits, check_match_fits
from tests.browser.tour import WIDE_NAME

SERVER_SPEED = 8
SMALL = (320, 568)
_HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def contest(party: Party, server: Any) -> Contest:
    return Contest(party, Administration(party.http, link_printed_by(server)), "battleship")


def badge(phone: Phone) -> Locator:
    return phone.page.get_by_role("button", name="открыть таблицу")


def main(phone: Phone) -> Locator:
    return phone.page.get_by_role("main")


def rooms_remembered(phone: Phone) -> set[str]:
    keys: list[str] = phone.page.evaluate("Object.keys(localStorage)")
    return {key.split(":")[3] for key in keys if key.count(":") == 3}


def begin(contest: Contest, phone: Phone, rival_name: str = "Боря") -> Contestant:
    contest.enter(phone, "Аня")
    rival = contest.contestant(rival_name)
    contest.rule("start")
    rival.sit()
    phone.expect_screen("match")
    return rival


def shoot(phone: Phone, rival: Contestant) -> str:
    """Sees to it that the phone has the turn, and misses."""
    if rival.state["turn"] == rival.state["you"]["seat"]:
        rival.fire(phone.cells(OWN, "вода")[-1])
    expect(phone.heading).to_have_text(YOUR_TURN)
    miss = rival.own_cells(".")[0]
    phone.fire(miss)
    return miss


def test_one_scan_leads_through_match_after_match_to_the_podium(
    party: Party, contest: Contest
) -> None:
    phone = party.phone()
    rival = begin(contest, phone)
    phone.page.evaluate("window.neverReloaded = true")
    shoot(phone, rival)
    first_room = rival.state["room"]
    assert rooms_remembered(phone) == {first_room}

    rival.rest()
    expect(phone.heading).to_contain_text("Победа")
    expect(main(phone)).to_contain_text("1-е место из 2 · 2 очка")

    latecomer = contest.contestant("Вера").sit()
    expect(phone.page.locator(".roster")).to_contain_text("Вера")
    expect(badge(phone)).to_contain_text("№ 1")
    assert rooms_remembered(phone) == {latecomer.state["room"]}
    shoot(phone, latecomer)

    contest.rule("finish")
    expect(phone.heading).to_contain_text("Ничья")
    phone.tap("Итоги")
    expect(phone.heading).to_have_text("Турнир окончен")
    expect(main(phone)).to_contain_text("1-е место из 3 · 3 очка")
    expect(phone.page.get_by_label("Призёры").locator("bdi")).to_have_text(["Аня", "Вера"])
    assert rooms_remembered(phone) == set()
    assert phone.page.evaluate("window.neverReloaded")
    assert phone.page.url.endswith(f"/t/{contest.code}")


def test_a_break_in_a_match_is_asked_about_and_lasts_until_the_player_is_back(
    party: Party, contest: Contest
) -> None:
    phone = party.phone()
    phone.page.clock.install()
    rival = begin(contest, phone)
    badge(phone).tap()
    expect(phone.dialog.get_by_role("rowheader")).to_contain_text(["Аня", "Боря"])
    phone.tap("Сделать перерыв")
    expect(phone.dialog).to_contain_text("засчитают поражение")
    phone.tap("Сделать перерыв")
    expect(phone.heading).to_contain_text("Поражение")
    expect(phone.button("Вернуться в игру")).to_be_visible()

    phone.page.clock.run_for(8000)
    expect(phone.heading).to_have_text("У вас перерыв")
    expect(main(phone)).to_contain_text("Прошлая партия (Боря): вы не доиграли")
    expect(phone.page.locator("td.rank")).to_have_text(["1", "–"])
    expect(main(phone)).not_to_contain_text("место из")
    phone.tap("Вернуться в игру")
    rival.sit()
    phone.expect_screen("match")


def test_a_phone_that_is_put_away_is_not_paired_until_it_is_taken_out(
    party: Party, contest: Contest
) -> None:
    phone = contest.enter(party.phone(), "Аня")
    contest.admin("house", paused=True)
    contest.rule("start")
    expect(phone.heading).to_have_text("Пауза")
    phone.page.evaluate(_HIDE, True)
    watcher = contest.scan(party.phone())
    expect(watcher.page.get_by_role("rowheader")).to_contain_text("нет в сети")
    expect(main(watcher)).to_contain_text("Турнир уже идёт, но вы успеваете: до конца 20:00")

    contest.admin("house", paused=False)
    phone.page.evaluate(_HIDE, False)
    phone.expect_screen("match")
    expect(phone.page.locator(".roster")).to_contain_text("бот")


def test_a_removed_player_and_one_with_a_dead_link_are_told_so(
    party: Party, contest: Contest
) -> None:
    party.tolerate("status of 401", "status of 403", "status of 404", "WebSocket connection")
    phone = party.phone()
    begin(contest, phone)
    contest.rule_on("Аня", "remove")
    expect(main(phone)).to_contain_text("Администратор убрал вас из турнира")
    assert rooms_remembered(phone) == set()

    contest.admin("house", joiningLocked=True)
    phone.tap("Участвовать")
    expect(phone.notice).to_contain_text("вход")
    expect(phone.page.get_by_label("Ваше имя")).to_have_value("Аня")

    contest.rule("finish")
    expect(phone.heading).to_have_text("Турнир окончен")
    contest.rule("delete")
    expect(phone.heading).to_have_text("Такого турнира нет")
    phone.open("t/%E0%A4%A")
    expect(phone.heading).to_have_text("Такого турнира нет")


def test_a_closed_room_leads_back_to_waiting(party: Party, contest: Contest) -> None:
    party.tolerate("status of 401", "status of 404", "status of 409", "WebSocket connection")
    phone = party.phone()
    room = begin(contest, phone).state["room"]
    contest.admin("house", paused=True)
    contest.admin(f"rooms/{room}/close")
    expect(main(phone)).to_contain_text("Прошлая партия (Боря) не засчитана")
    assert rooms_remembered(phone) == set()


def test_lost_answers_enter_nobody_twice_and_cost_no_match(party: Party, contest: Contest) -> None:
    def lose_the_answer(call: Call) -> None:
        party.http.post(call.url.removeprefix(party.url), json=call.body)
        call.lose()

    party.tolerate("ERR_FAILED")
    phone = party.phone()
    phone.detours.add("/enter", lose_the_answer, once=True)
    phone.detours.add("/seat", Call.lose, once=True)
    begin(contest, phone)
    assert [row["name"] for row in contest.state["standings"]] == ["Аня", "Боря"]


def test_a_second_scan_needs_no_name_and_the_tab_left_behind_spoils_nothing(
    party: Party, contest: Contest
) -> None:
    first = party.phone()
    first.page.clock.install()
    contest.enter(first, "Аня").page.evaluate(_HIDE, True)
    second = contest.scan(first.tab())
    expect(second.heading).to_have_text("Вы в турнире")
    rival = contest.contestant("Боря")
    contest.rule("start")
    room = rival.sit().state["room"]
    second.expect_screen("match")
    first.page.clock.run_for(1000)
    assert rooms_remembered(second) == {room}


def test_only_the_latest_tournaments_are_remembered(party: Party, contest: Contest) -> None:
    phone = contest.scan(party.phone())
    earlier = [{"code": f"OLD{age}", "token": "spent", "room": f"RUM{age}"} for age in range(5)]
    notes = {"entries": json.dumps(earlier), "seat:RUM3": "0", "seat:RUM4": "1"}
    phone.run("memory.js", f"it => Object.entries({notes}).forEach(note => it.remember(...note))")
    contest.enter(phone, "Аня")
    kept = json.loads(phone.run("memory.js", "it => it.recall('entries')"))
    assert [one["code"] for one in kept] == [contest.code, "OLD0", "OLD1", "OLD2", "OLD3"]
    assert rooms_remembered(phone) == {"RUM3"}


def test_every_screen_fits_a_small_phone_and_passes_axe(party: Party, contest: Contest) -> None:
    def check(screen: str) -> None:
        phone.expect_screen(screen)
        check_fits(phone, "tournament", *SMALL)
        assert violations(phone) == [], screen

    rival = contest.contestant(WIDE_NAME)
    phone = contest.scan(party.phone(SMALL))
    check("entry")
    contest.enter(phone, WIDE_NAME[:-1])
    expect(main(phone)).to_contain_text("Победа — 2 очка")
    check("between")

    rival.look()
    contest.rule("start")
    rival.sit()
    expect(badge(phone)).to_be_visible()
    phone.expect_screen("match")
    check_match_fits(phone, *SMALL)
    badge(phone).tap()
    expect(phone.dialog).to_be_visible()
    check("match")

    contest.admin("house", paused=True)
    rival.rest()
    contest.rule("finish")
    check("result")
    phone.tap("Итоги")
    check("finale")


class TestWithADisk:
    @pytest.fixture
    def server(self, serve: Callable[..., Any], port: int) -> Any:
        return serve("--bot-delay", "0", port=port, speed=SERVER_SPEED)

    def test_a_reload_and_a_killed_server_both_lead_back_to_the_match(
        self, party: Party, contest: Contest, server: Any
    ) -> None:
        party.tolerate("net::ERR_", "WebSocket connection")
        phone = party.phone()
        rival = begin(contest, phone)
        miss = shoot(phone, rival)
        phone.page.reload()
        phone.expect_cell(miss, "мимо")

        tv = contest.show(party.phone((1280, 720)))
        expect(tv.page.locator(".roster")).to_contain_text("Аня")
        server.kill()
        phone.expect_link("нет сети")
        expect(tv.page.get_by_role("timer")).to_contain_text("нет связи")
        server.start()
        rival.rest()
        expect(main(phone)).to_contain_text("1-е место из 2 · 2 очка")
        expect(tv.page.get_by_role("row", name="Аня").locator(".points")).to_have_text("2")
