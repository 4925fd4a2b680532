"""The TV's way through a tournament."""

import re
from typing import Any
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.app.admin import link_printed_by
from tests.browser.administrator import Administration
from tests.browser.axe import violations
from tests.browser.contest import Contest
from tests.browser.party import Party
from tests.browser.phone import Phone
from tests.browser.test_layout import boxes
from tests.browser.tour import WIDE_NAME

SERVER_SPEED = 8
FULL_HD = (1920, 1080)


@pytest.fixture
def admin(party: Party, server: Any) -> Administration:
    return Administration(party.http, link_printed_by(server))


def check_in_sight(tv: Phone, selector: str, within: str) -> None:
    [frame] = boxes(tv, within)
    assert frame["bottom"] <= FULL_HD[1]
    for box in boxes(tv, selector):
        assert frame["left"] <= box["left"] < box["right"] <= frame["right"], box
        assert frame["top"] <= box["top"] < box["bottom"] <= frame["bottom"], box


def test_the_tv_shows_the_way_in_then_the_top_match_then_the_podium(
    party: Party, admin: Administration
) -> None:
    contest = Contest(party, admin)
    tv = contest.show(party.phone(FULL_HD))
    link = quote(f"{party.url}/t/{contest.code}", safe="")
    qr = tv.page.get_by_alt_text("QR-код ссылки на турнир")
    expect(qr).to_have_attribute("src", f"{party.url}/qr.svg?url={link}")
    anya, borya = contest.contestant("Аня"), contest.contestant("Боря")
    expect(tv.page.locator(".arrivals li")).to_have_text(["Аня", "Боря"])
    assert violations(tv) == []

    anya.look()
    borya.look()
    contest.rule("start")
    mover = next(one for one in (anya.sit(), borya.sit()) if one.state["you"]["seat"] == 0)
    mover.command("move", move={"column": 6})
    top = tv.page.get_by_label("Главная партия")
    expect(top.locator(".recent")).to_contain_text("7")
    expect(qr).to_be_visible()
    contest.admin("house", paused=True, joiningLocked=True)
    expect(tv.page.get_by_role("timer")).to_contain_text("Пауза")
    assert violations(tv) == []

    contest.admin("house", paused=False)
    anya.rest()
    expect(top.locator(".verdict")).to_contain_text("Боря")
    # He is away by now, if the browser was slow.
    expect(tv.page.get_by_role("rowheader")).to_have_text([re.compile("^Боря"), "Аняперерыв"])

    contest.rule("finish")
    expect(tv.page.get_by_label("Призёры")).to_have_text("Боря1 2 очка")
    assert violations(tv) == []


def test_the_tv_moves_on_to_the_next_top_match(party: Party, admin: Administration) -> None:
    contest = Contest(party, admin, "stacks")
    tv = party.phone(FULL_HD)
    tv.page.clock.install()
    contest.show(tv)
    anya, borya = contest.contestant("Аня"), contest.contestant("Боря")
    contest.rule("start")
    anya.sit()
    top = tv.page.get_by_label("Главная партия")
    expect(top.locator(".roster")).to_contain_text("Аня")

    anya.rest()
    expect(top.locator(".verdict")).to_be_visible()
    borya.rest()
    vera, _ = contest.contestant("Вера"), contest.contestant("Гоша")
    vera.sit()
    tv.page.clock.run_for(5000)
    expect(top.locator(".roster")).to_contain_text("Вера")


def test_a_class_is_in_sight_in_large_type_and_a_larger_crowd_in_turns(
    party: Party, admin: Administration
) -> None:
    contest = Contest(party, admin)
    for number in range(32):
        contest.contestant(WIDE_NAME if number == 31 else f"Александра {number}")
    tv = party.phone(FULL_HD)
    tv.page.clock.install()
    contest.show(tv)
    expect(tv.page.locator(".arrivals li")).to_have_count(32)
    check_in_sight(tv, ".arrivals li", ".crowd")

    contest.admin("house", paused=True)
    contest.rule("start")
    names = tv.page.get_by_role("rowheader")
    expect(names).to_have_count(32)
    check_in_sight(tv, ".ladder tr", ".ladder")
    assert names.first.evaluate("name => parseFloat(getComputedStyle(name).fontSize)") >= 40

    for number in range(32, 45):
        contest.contestant(f"Александра {number}")
    contest.rule_on("Александра 0", "rename", name="Все пришли")
    expect(names.first).to_contain_text("Все пришли")
    shown = set()
    for _ in range(4):
        shown |= set(names.locator("bdi").all_text_contents())
        check_in_sight(tv, ".ladder tr", ".ladder")
        tv.page.clock.run_for(5000)
    assert len(shown) == 45


def test_a_tv_that_came_by_itself_goes_on_to_a_newer_tournament_and_then_home(
    party: Party, admin: Administration
) -> None:
    older = Contest(party, admin)
    tv = party.phone(FULL_HD)
    tv.page.clock.install()
    tv.open("tv")
    expect(tv.page.locator(".url")).to_contain_text(f"/t/{older.code}")

    newer = Contest(party, admin)
    tv.page.clock.fast_forward(3000)
    expect(tv.page.locator(".url")).to_contain_text(f"/t/{newer.code}")

    newer.rule("start")
    newer.rule("finish")
    expect(tv.heading).to_have_text("Турнир окончен")
    with tv.page.expect_response("**/api/info*"):
        tv.page.clock.fast_forward(3000)
    older.rule("delete")
    expect(tv.heading).to_have_text("Турнир окончен")
    tv.page.clock.fast_forward(185_000)
    expect(tv.page).to_have_url(f"{party.url}/tv")
