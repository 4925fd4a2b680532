"""The page fits the phone, and is light."""

import json
import re

from playwright.sync_api import Request, expect

from tests.browser.axe import violations
from tests.browser.party import Party
from tests.browser.phone import OWN, Phone, Size
from tests.browser.tour import WIDE_NAME, every_screen

PHONES = [(320, 568), (390, 664), (390, 844), (667, 375), (844, 390)]
LARGER = [(768, 1024), (1024, 768), (1920, 1080)]
DIALOGS = ("chat", "menu", "transfer", "privacy", "levels", "history")
BUDGET_BYTES = 50_000

BOXES = """selector => JSON.stringify([...document.querySelectorAll(selector)]
    .map(part => ({ ...part.getBoundingClientRect().toJSON(), name: part.className }))
    .filter(box => box.width))"""
"""As text, which Playwright carries far faster than hundreds of objects."""


def boxes(phone: Phone, selector: str) -> list[dict[str, float]]:
    found: list[dict[str, float]] = json.loads(phone.page.evaluate(BOXES, selector))
    assert found, selector
    return found


def overlap(a: dict[str, float], b: dict[str, float]) -> bool:
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return across > 1 and down > 1


def check_match_fits(phone: Phone, width: int, height: int) -> None:
    assert phone.page.evaluate("document.documentElement.scrollHeight") <= height
    parts = boxes(phone, ".roster, .link, .bar .tool, .turn, .board, .bridge > *")
    for index, part in enumerate(parts):
        assert 0 <= part["top"] < part["bottom"] <= height, (width, height, part)
        assert not any(overlap(part, other) for other in parts[:index]), (width, height, part)
    spilled = "moves => moves.filter(move => move.scrollWidth > move.clientWidth).length"
    assert phone.page.locator(".recent li").evaluate_all(spilled) == 0
    for cell in boxes(phone, "[role=gridcell]"):
        assert abs(cell["width"] - cell["height"]) < 0.1, (width, height, cell)
    assert min(cell["width"] for cell in boxes(phone, ".big [role=gridcell]")) >= 24


def check_fits(phone: Phone, screen: str, width: int, height: int) -> None:
    where = (screen, width, height)
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= width, where
    for box in boxes(phone, "button, a, input, h1, .board, .card"):
        assert 0 <= box["left"] < box["right"] <= width, (where, box)
    for box in boxes(phone, "button, a, input"):
        assert min(box["width"], box["height"]) >= 44, (where, box)
    if screen in ("play", "watch", "autoplay"):
        check_match_fits(phone, width, height)
    if screen in DIALOGS or screen.startswith("tv"):
        for box in boxes(phone, ".dialog, .tv .card, .tv-stage > *"):
            assert 0 <= box["top"] < box["bottom"] <= height, (where, box)
    if screen == "result":
        cut_short = "cells => cells.filter(cell => cell.scrollWidth > cell.clientWidth).length"
        assert phone.page.locator("th").evaluate_all(cut_short) == 0, where


def sizes_for(screen: str) -> list[Size]:
    if screen.startswith("tv"):
        return [(1920, 1080), (1280, 720)]
    if screen in ("play", "watch"):
        return [*LARGER, *reversed(PHONES)]
    tightest = [(667, 375), (320, 568)]
    return tightest if screen in DIALOGS else [LARGER[0], LARGER[-1], *tightest]


def test_every_screen_fits_with_the_widest_names_and_passes_axe_in_either_theme(
    party: Party,
) -> None:
    for screen, phone in every_screen(party):
        for size in sizes_for(screen):
            phone.resize(size)
            check_fits(phone, screen, *size)
        assert violations(phone) == [], screen


def test_nothing_shifts_as_turns_pass_and_messages_appear(party: Party) -> None:
    phone = party.phone()
    rival = party.duel(phone, rival_name=WIDE_NAME)

    def positions() -> list[tuple[float, ...]]:
        found = boxes(phone, ".waters, .turn, .bridge button, .menu")
        return [(box["x"], box["y"], box["width"], box["height"]) for box in found]

    for size in [(320, 568), (390, 844), (667, 375)]:
        phone.resize(size)
        before = positions()
        phone.fire(rival.own_cells(".")[0])
        assert positions() == before
        rival.say("Длинная реплика. " * 10)
        rival.say("🔥")
        phone.run("model.js", "({ notify }) => notify('Длинное сообщение. '.repeat(5))")
        expect(phone.notice).to_contain_text("Длинное")
        rival.fire(phone.cells(OWN, "вода")[0])
        phone.await_turn()
        assert positions() == before


def test_everything_up_to_the_first_shot_is_within_the_weight_budget(party: Party) -> None:
    phone = party.phone(new=True)
    fetched: list[Request] = []
    phone.page.on("requestfinished", lambda request: fetched.append(request))
    phone.open().expect_link("онлайн")
    assert not [request.url for request in fetched if "battleship" in request.url]

    phone.type_name("Аня")
    phone.tap("Играть", "Против ESP32", "Начать игру")
    phone.await_turn()
    phone.fire("Д-5")
    total = sum(request.sizes()["responseBodySize"] for request in fetched)
    print(f"{total} bytes in {len(fetched)} responses")
    assert any(request.url.endswith("battleship/game.js") for request in fetched)
    unneeded = "/(tv|sheets|result|replay)/|strings/en|/account"
    assert not [request.url for request in fetched if re.search(unneeded, request.url)]
    assert 0 < total <= BUDGET_BYTES
