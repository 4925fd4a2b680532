"""Getting into a room, and staying in it."""

from typing import Any
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.detours import Call
from tests.browser.party import Party
from tests.browser.phone import OWN, Phone

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("denied") } })"""


def expect_seated(phone: Phone, screen: str) -> None:
    phone.expect_screen(screen)
    expect(phone.page.locator(".nameplate", has_text="это вы")).to_contain_text("Аня")


def test_a_seat_outlives_a_reload_in_every_phase_and_the_tab_that_took_it(party: Party) -> None:
    phone = party.phone().join("Аня")
    phone.page.reload()
    expect_seated(phone, "lobby")

    rival = party.rival()
    phone.tap("Начать игру")
    phone.expect_screen("match")
    fleet = phone.cells(OWN, "корабль")
    phone.page.reload()
    expect_seated(phone, "match")
    assert len(fleet) == 20
    assert phone.cells(OWN, "корабль") == fleet

    if rival.state["turn"] == 1:
        rival.fire(phone.cells(OWN, "вода")[-1])
    first, phone = phone, phone.tab().open()
    deck, water = rival.own_cells("S")[0], rival.own_cells(".")[-1]
    phone.fire(water)
    first.expect_cell(water, "мимо")
    first.page.close()
    rival.fire(phone.cells(OWN, "вода")[0])
    phone.fire(deck)
    assert deck not in rival.own_cells("S")

    rival.command("resign")
    phone.page.reload()
    expect_seated(phone, "result")

    phone.tap("Сыграть ещё")
    expect(phone.seat(0)).to_contain_text("хочет ещё")
    phone.page.reload()
    expect(phone.button("Ждём ответа…")).to_be_disabled()


def test_without_local_storage_a_reload_still_keeps_the_seat(party: Party) -> None:
    phone = party.phone(new=True)
    phone.page.add_init_script(NO_STORAGE)
    phone.join("Аня", "Новая комната").page.reload()
    expect_seated(phone, "lobby")


def test_a_new_room_is_found_by_a_sloppy_code_and_in_the_list(party: Party) -> None:
    host = party.phone().join("Аня", "Новая комната")
    code = host.page.locator(".room-code").inner_text()
    link = f"{party.url}/r/{code}"
    expect(host.page).to_have_url(link)
    expect(host.page.locator(".url")).to_have_text(link)
    qr = host.page.get_by_alt_text("QR-код")
    expect(qr).to_have_attribute("src", f"{party.url}/qr.svg?url={quote(link, safe='')}")
    assert qr.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0

    guest = party.phone().open()
    guest.type_name("Боря")
    sloppy = " ".join(code.translate(str.maketrans("BCHKMPTX", "ВСНКМРТХ")).lower())
    guest.page.get_by_label("Код комнаты").fill(sloppy)
    guest.tap("Войти")
    expect(host.seat(1)).to_contain_text("Боря")

    guest.open().page.get_by_role("button", name=f"Комната {code} · Аня").tap()
    expect(guest.seat(1)).to_contain_text("это вы")


def test_a_page_opened_on_loopback_invites_to_the_address_that_phones_reach(party: Party) -> None:
    info = {**party.http.get("/api/info").json(), "urls": ["http://wifi.test:8080"]}
    phone = Phone(party.phone(new=True).page, str(party.http.base_url))
    phone.detours.add("/api/info*", lambda call: call.answer(info))
    expect(phone.join("Аня").page.locator(".url")).to_have_text("http://wifi.test:8080/")

    info["publicUrl"] = "https://tunnel.test/games"
    phone.page.reload()
    expect(phone.page.locator(".url")).to_have_text("https://tunnel.test/games/")


def test_each_mistake_on_join_gets_a_sentence_and_a_mistyped_address_the_start_page(
    party: Party,
) -> None:
    party.tolerate("400", "404")
    phone = party.phone().open("r/XXXX")
    expect(phone.page.locator(".obstacle")).to_contain_text("Такой комнаты нет")
    phone.tap("Играть")
    expect(phone.notice).to_have_text("Сначала введите имя.")
    expect(phone.page.get_by_label("Ваше имя")).to_be_focused()
    phone.type_name("я" * 21)
    phone.tap("Играть")
    expect(phone.notice).to_contain_text("от 1 до 20 знаков")
    phone.type_name("Аня")
    phone.page.get_by_label("Код комнаты").fill("XXXX")
    phone.tap("Войти")
    expect(phone.notice).to_contain_text("Такой комнаты нет")

    phone.join("Аня", path="board/sett/up")


def test_a_join_whose_reply_is_lost_takes_one_seat_and_names_stay_text(party: Party) -> None:
    def lose_reply(call: Call) -> None:
        party.http.post("/api/session/join", json=call.body)
        call.lose()

    party.tolerate("ERR_FAILED")
    phone = party.phone()
    phone.detours.add("/session/join", lose_reply, once=True)
    phone.join("Ёж 🦔")
    expect(phone.seat(0)).to_contain_text("это вы")
    expect(phone.seat(1)).to_contain_text("Свободное место")
    party.rival("<3 &amp; O'Neil")
    expect(phone.page.locator(".nameplate b")).to_have_text(["Ёж 🦔", "<3 &amp; O'Neil"])


def test_the_start_page_offers_the_way_back_to_ones_match_until_a_restart_forgets_it(
    party: Party, server: Any
) -> None:
    party.tolerate("net::ERR_", "401", "WebSocket")
    phone = party.phone().join("Аня", "Бой с ботом")
    phone.expect_screen("match")
    phone.open().page.get_by_role("button", name="Вернуться в комнату").tap()
    phone.expect_screen("match")

    server.restart()
    expect(phone.page.locator(".obstacle")).to_contain_text("Войдите заново")
    expect(phone.page.locator(".door")).to_contain_text("Общая комната")
    phone.tap("Играть")
    expect_seated(phone, "lobby")


@pytest.mark.parametrize("age", ["lacks a feature", "cannot parse the code"])
def test_an_old_browser_gets_a_sentence(party: Party, age: str) -> None:
    phone = party.phone(new=True)
    if age == "lacks a feature":
        phone.page.add_init_script("delete Promise.any")
    else:
        party.tolerate("Unexpected token")
        phone.page.route(
            "**/dom.js", lambda route: route.fulfill(body="?.", content_type="text/javascript")
        )
    expect(phone.open().page.get_by_text("Игра не запустилась")).to_be_visible()
    expect(phone.page.get_by_text("The game did not start")).to_be_visible()


def test_a_game_a_dialog_and_a_result_that_failed_to_load_come_at_the_next_try(
    party: Party,
) -> None:
    party.tolerate("ERR_FAILED")
    phone = party.phone()
    phone.page.clock.install()
    for part in ("sheets", "result"):
        phone.page.route(f"**/{part}/{part}.js", lambda route: route.abort())
    phone.open().page.route("**/battleship/game.js", lambda route: route.abort(), times=1)
    phone.type_name("Аня")
    phone.tap("Играть", "Обновить страницу")
    expect_seated(phone, "lobby")

    rival = party.rival()
    phone.tap("Начать игру")
    phone.expect_screen("match")
    phone.tap("Меню")
    expect(phone.notice).to_contain_text("Сервер не отвечает")
    phone.tap("Меню", "Закрыть")
    with phone.page.expect_event("requestfailed"):
        rival.command("resign")
    phone.page.clock.fast_forward(3000)
    phone.expect_screen("result")
