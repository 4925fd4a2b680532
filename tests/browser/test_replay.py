"""A finished match at its link, and its review."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.detours import Call
from tests.browser.game_tour import check_fits, play_out
from tests.browser.party import Party
from tests.browser.rival import COLUMNS
from tests.browser.tour import WIDE_NAME

SHOTS = 8
NAMES = ("Аня &amp; Ко", WIDE_NAME)


def test_a_match_is_stepped_through_while_its_review_is_awaited(party: Party) -> None:
    match = play_out(party, SHOTS, NAMES)
    steps = party.http.get(f"/api/replays/{match}").json()["steps"]
    phone = party.phone((320, 568))
    page = phone.page
    held: list[Call] = []
    phone.detours.add("/review", held.append, once=True)
    slider, deed = page.get_by_role("slider"), page.locator(".deed")

    def shot(moment: int) -> tuple[str, str, str]:
        """Who fired, at which cell, of which board."""
        seat, move = steps[moment - 1]["seat"], steps[moment - 1]["move"]
        return NAMES[seat], f"{COLUMNS[move['x']]}-{move['y'] + 1}", f"Поле: {NAMES[1 - seat]}"

    phone.open(f"replay/{match}#3")
    name, cell, board = shot(3)
    expect(phone.heading).to_have_text(" — ".join(NAMES))
    expect(deed).to_contain_text(f"{name}: {cell} — ")
    expect(page.locator(".hull")).to_have_count(20)
    expect(page.locator(".effect")).to_have_count(0)
    expect(page.locator(".working")).to_be_visible()

    page.keyboard.press("ArrowLeft")
    expect(phone.cell(cell, board)).to_have_attribute("aria-label", re.compile("вода|корабль"))
    page.keyboard.press("ArrowRight")
    expect(phone.spoken).to_contain_text(f"Ход 3 из {SHOTS + 1}. {name}: {cell} — ")
    expect(page.locator(".wave")).to_have_count(1)
    phone.tap("В начало")
    expect(phone.button("Ход назад")).to_be_disabled()
    expect(page.locator(".latest")).to_have_count(0)
    slider.fill(str(SHOTS - 1))
    phone.tap("Смотреть")
    expect(deed).to_contain_text("сдаётся")
    expect(phone.button("Смотреть")).to_be_visible()
    phone.tap("Ход назад")
    expect(page).to_have_url(f"{party.url}/replay/{match}#{SHOTS}")

    party.tolerate("ERR_FAILED")
    held[0].lose()
    expect(page.locator(".review")).to_contain_text("Разбор не загрузился")
    phone.tap("Попробовать ещё раз")
    review = party.http.get(f"/api/replays/{match}/review").json()["review"]
    odds = review["steps"][SHOTS - 1]
    name, cell, board = shot(SHOTS)
    expect(page.locator(".aside")).to_contain_text(f"Шанс был {odds['chance']}%")
    spoken = (
        phone.grid(board)
        .locator("[role=gridcell]")
        .evaluate_all(
            "cells => cells.map(cell => Number(/(\\d+)%/.exec(cell.ariaLabel)?.[1] ?? 0))"
        )
    )
    assert spoken == odds["chances"]
    best = page.locator(".targeted .likeliest").get_attribute("transform") or ""
    x, y = (int(number) // 10 for number in re.findall(r"\d+", best))
    assert odds["chances"][y * 10 + x] == odds["best"]
    for seat, account in enumerate(review["seats"]):
        parts = page.locator(".account").nth(seat).locator(".amount").all_inner_texts()
        assert sum(int(part.replace("−", "-")) for part in parts) == account["hits"]

    assert violations(phone) == []
    check_fits(phone, "header, .board, .notes > *, .transport", scrolls=True)
    # A tall, narrow screen leaves the notes least room, and not every phone's font is narrow.
    page.evaluate("document.body.style.fontFamily = 'monospace'")
    phone.resize((320, 844))
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.get_by_role("switch").tap()
    expect(page.locator(".tile")).to_have_count(0)
    phone.tap("Скопировать ссылку")
    assert page.evaluate("String(getSelection())").strip() == page.url
    page.locator("button[lang=en]").tap()
    expect(phone.spoken).to_contain_text(f"Move {SHOTS} of {SHOTS + 1}")

    party.tolerate("404")
    phone.detours.add("/api/replays/*", Call.lose, once=True)
    phone.open("replay/nosuchmatch")
    expect(phone.heading).to_have_text("The match did not load")
    phone.tap("Try again")
    expect(phone.heading).to_have_text("No such match")
    assert violations(phone) == []
    page.get_by_role("link", name="To the games").tap()
    phone.expect_screen("join")
