"""Planes, from placing to the replay: against a person, and against the desktop program."""

import re
import socket
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.detours import Call
from tests.browser.game_tour import Finger, check_fits
from tests.browser.party import Party
from tests.browser.phone import OWN, Phone
from tests.browser.planes_tour import HEADS, LAYOUT, answering, bomb, drop, start_placing
from tests.browser.rival import Rival
from tests.browser.tour import WIDE_NAME

KEPT = "JSON.stringify([{ ...localStorage }, history.state]).includes('dir')"
PLACING_RUNS_OUT = """async ({ report }) => {
    const { model } = await import(new URL("../model.js", document.styleSheets[0].href));
    report(model.room, model.room, [{ type: "turn_timed_out", seat: null }]);
}"""
"""The real clock would take a minute."""
FALLING = "не открыта, бомба летит"


@pytest.fixture
def listener() -> Iterator[socket.socket]:
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening


@pytest.fixture
def server(serve: Callable[..., Any], port: int, listener: socket.socket) -> Any:
    """It has a room for the desktop program, which it calls at `listener`."""
    call = ("--desktop-dial", f"127.0.0.1:{listener.getsockname()[1]}")
    return serve("--bot-delay", "0", *call, port=port, env={"WARDROOM_EPHEMERAL": "1"})


def expect_plane(phone: Phone, head: str, nose: str) -> None:
    phone.expect_cell(head, f"кабина. Кабина на {head}, носом {nose}.", OWN)


def place_by_touch_and_keys(phone: Phone, rival: Rival) -> None:
    page, finger = phone.page, Finger(phone)
    advice = page.locator(".advice")
    finger.drag("В-9", "Г-8", "Д-6")
    finger.lift()
    expect(advice).to_have_text(re.compile(r"нельзя занимать одну клетку: Г-.4$"))
    expect(page.locator(".afoul")).to_have_count(2)
    expect(page.locator(".alarm")).to_have_count(1)
    phone.button("Готово").tap(force=True)
    expect(phone.notice).to_contain_text("Пока нельзя")
    assert rival.state["view"]["placed"] == [False, False]

    finger.drag("Д-6", "З-8", "К-10")  # The edge stops it.
    finger.lift()
    expect_plane(phone, "З-10", "вниз")
    phone.cell("З-9", OWN).tap()
    expect_plane(phone, "Ж-8", "влево")
    phone.cell("Д-7", OWN).tap()
    page.reload()
    expect_plane(phone, "Г-7", "влево")
    assert page.evaluate(KEPT)
    phone.tap("Готово")
    expect(phone.heading).to_have_text("Ждём соперника")

    phone.cell("Г-7", OWN).press("Enter")
    for key in ("ArrowRight", "ArrowDown", "r", "Enter"):
        page.keyboard.press(key)
    expect_plane(phone, "Е-7", "вверх")
    expect(advice).to_contain_text("прежняя расстановка")
    phone.tap("Готово")
    expect(phone.button("Принято")).to_be_disabled()
    rival.command("move", move={"place": LAYOUT})
    phone.expect_cell("Е-7", "кабина", OWN)
    assert not page.evaluate(KEPT)


def replay(phone: Phone, first_bomb: int) -> None:
    page = phone.page
    page.locator(".review-link").tap()
    expect(page.locator(".funnel").last).to_have_attribute(
        "aria-label", re.compile(r": 44\s758; \d")
    )
    expect(page.locator(".account").last).to_contain_text("4 бомбы. Сбито: 3,")
    expect(page.locator(".plane")).to_have_count(6)
    page.get_by_role("slider").fill(str(first_bomb))
    expect(page.locator(".deed")).to_contain_text("И-7 — мимо")
    expect(page.locator(".aside")).to_contain_text("Вариантов: 66 816 → 44 758.")
    expect(page.locator(".targeted .likeliest")).to_have_count(1)
    page.get_by_role("button", name="Самая полезная бомба").last.tap()
    expect(page.locator(".deed")).to_contain_text("сбит")
    assert violations(phone) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_match_is_placed_played_with_a_hint_shown_on_tv_and_replayed(party: Party) -> None:
    phone = party.phone((320, 568))
    page = phone.page
    rival = start_placing(party, phone, WIDE_NAME, WIDE_NAME)
    place_by_touch_and_keys(phone, rival)
    raids = iter(["В-2", "З-1", "А-1"])
    if rival.state["turn"] == 0:
        drop(rival, "А-10")
    first_bomb = rival.state["ply"] + 1

    line = page.locator(".bridge .hint")
    phone.tap("Подсказка")
    expect(line).to_have_text("Вариантов: 66 816")
    assert phone.await_turn()
    phone.cell("И-5").press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(line).to_have_text(re.compile(r"И-7: кабина \d+%"))
    page.keyboard.press("Enter")
    expect(line).to_have_text("Вариантов: 44 758")
    drop(rival, next(raids))
    bomb(phone, HEADS[0], "сбит")
    expect(page.locator(".big .after-destroyed .smoke")).to_have_count(3)
    expect(page.locator(".odds")).to_have_count(2)
    expect(page.locator('.ghost[transform^="translate(25 5) "]')).to_have_count(1)
    expect(page.locator('[aria-label*="по подсказке кабина"]')).to_have_count(2)
    expect(page.locator(".big .plane")).to_have_count(0)
    drop(rival, next(raids))
    expect(page.locator(".mini .downed")).to_have_count(1)
    assert violations(phone) == []
    check_fits(phone, ".turn, .board, .gauges, .bridge .hint, .triggers > *")
    expect(page.locator(".recent li", has_text="Вы:")).not_to_be_in_viewport()
    expect(page.locator(".recent li", has_text=WIDE_NAME)).to_be_in_viewport()
    phone.tap("Подсказка")
    expect(page.locator(".ghost")).to_have_count(0)

    tv = phone.tab().open(f"tv?room={phone.room}").page
    expect(tv.get_by_role("img", name="В строю 2 самолёта")).to_have_count(2)
    bomb(phone, HEADS[1], "сбит")
    expect(tv.locator(".callout")).to_have_text(f"{HEADS[1]} — сбит")
    expect(tv.locator(".plane")).to_have_count(0)
    drop(rival, next(raids))
    assert phone.await_turn()
    phone.aim(HEADS[2])
    phone.aim(HEADS[2])
    expect(page.locator(".verdict")).to_contain_text("Сбит последний самолёт.")
    expect(page.locator(".downed")).to_have_count(4)
    expect(tv.locator(".plane")).to_have_count(6)
    tv.close()
    replay(phone, first_bomb)


def test_the_desktop_program_is_awaited_doubted_and_blamed(
    party: Party, listener: socket.socket
) -> None:
    with answering(listener) as desktop:
        rooms = party.http.get("/api/info").json()["rooms"]
        path = next(f"r/{room['room']}" for room in rooms if room["game"] == "planes")
        phone = party.phone().join("Аня", path=path)
        page = phone.page
        recent = page.locator(".recent li")
        phone.tap("Нет", "Начать игру", "Готово")  # No turn clock.
        assert desktop.hear() == "ok"
        phone.run("news.js", PLACING_RUNS_OUT)
        expect(phone.notice).to_have_text("Время вышло, но соперник ещё не готов. Ждём.")
        desktop.say("ok")

        bomb(phone, "А-1", FALLING)
        expect(phone.heading).to_have_text("Ждём ответа")
        expect(page.locator(".bomb")).to_have_count(1)
        desktop.answer("hit")  # No plane can reach a corner.
        expect(recent).to_have_text(["Desktop: ответ — ранен", "Вы: А-1 — ранен"])
        expect(page.locator(".big .after-hit .latest")).to_have_count(1)
        expect(page.locator(".bomb")).to_have_count(0)
        desktop.bomb("-1,-1")
        expect(recent).to_have_text(["Desktop: пропуск", "Вы: А-1 — ранен"])

        party.tolerate("ERR_FAILED")
        phone.detours.add("/api/hint", Call.lose, once=True)
        phone.tap("Подсказка")
        expect(page.locator(".bridge .hint")).to_have_text("Подсказка не пришла")
        page.reload()
        expect(page.locator(".misfit")).to_contain_text("не подходит ни одна расстановка")
        phone.tap("Подсказка", "Меню", "Автопилот", "Обычный")
        expect(page.locator(".bomb")).to_have_count(1)
        desktop.say("banana")
        expect(page.locator(".verdict")).to_contain_text("чего не может быть в игре")
    expect(page.locator(".withheld")).to_be_visible()
    listener.close()
    expect(page.locator(".votes")).to_have_text("Ждём связи с программой.")
    expect(page.locator(".plane")).to_have_count(3)

    page.locator("button[lang=en]").tap()
    expect(page.locator(".verdict")).to_contain_text("makes no sense")
    page.locator(".review-link").tap()
    expect(page.locator(".review")).to_contain_text("After bomb 1 the rival’s answers stopped")
    for deed in ("Аня: A-1 — falling", "Desktop: answers A-1 — hit", "Desktop: no bomb"):
        phone.tap("One move forward")
        expect(page.locator(".deed")).to_have_text(deed)
    page.keyboard.press("End")
    expect(page.locator(".deed")).to_have_text("Desktop: breaks the protocol")
