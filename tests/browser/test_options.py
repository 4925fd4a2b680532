"""The options form, the turn clock and autoplay."""

import re

from playwright.sync_api import Locator, expect

from tests.browser.party import Party
from tests.browser.phone import OWN, YOUR_TURN, Phone
from tests.browser.wire import Wire
from tests.hw.rig import until


def choice(phone: Phone, option: str, value: str) -> Locator:
    return phone.page.get_by_role("group", name=option).get_by_role("button", name=value)


def seconds_left(phone: Phone) -> int:
    minutes, seconds = phone.page.get_by_role("timer").inner_text().split(":")
    return int(minutes) * 60 + int(seconds)


def test_the_owner_sets_the_options_and_the_others_read_them(party: Party) -> None:
    owner = party.phone().join("Аня")
    guest = party.phone().join("Вера", "Наблюдать")
    expect(owner.page.get_by_role("group", name="Уровень бота")).to_have_count(0)
    expect(owner.button("Начать игру")).to_be_disabled()
    owner.tap("Против ESP32")
    choice(owner, "Уровень бота", "Сильный").tap()
    choice(owner, "Расстановка", "Вручную").tap()
    choice(owner, "Время на ход", "0:30").tap()
    owner.page.get_by_role("switch", name="Попал — стреляй ещё").tap()
    expect(guest.page.locator(".terms dd")).to_have_text(["Сильный", "Вручную", "Нет", "0:30"])
    expect(choice(owner, "Время на ход", "0:30")).to_have_attribute("aria-pressed", "true")
    expect(guest.page.locator(".settings button")).to_have_count(0)


def test_an_option_that_the_page_has_never_heard_of_gets_a_control(party: Party) -> None:
    options = [
        {"name": "turnSeconds", "type": "integer", "min": 0, "max": 90},
        {"name": "weather", "type": "choice", "choices": ["calm", "storm"]},
    ]
    reply = {"ok": True, "code": "OK", "options": options}
    phone = party.phone()
    phone.detours.add("/api/games/battleship", lambda call: call.answer(reply))
    phone.join("Аня")
    expect(choice(phone, "weather", "storm")).to_be_visible()
    number = phone.page.get_by_label("Время на ход")
    number.fill("500")
    rival = party.rival()
    expect(phone.seat(1)).to_contain_text("Боря")
    expect(number).to_have_value("500")
    number.press("Enter")
    expect(number).to_have_value("90")
    assert rival.state["options"]["turnSeconds"] == 90


def test_the_clock_is_right_after_a_reload_and_a_sleep_and_warns_once(party: Party) -> None:
    phone = party.phone()
    phone.page.clock.install()
    phone.join("Аня")
    choice(phone, "Время на ход", "2:00").tap()
    rival = party.rival()
    phone.tap("Начать игру")
    phone.expect_screen("match")
    if rival.state["turn"] == 1:
        rival.fire(phone.cells(OWN, "вода")[0])
    phone.await_turn()

    # The page's own time runs ahead, so only the server can put it right.
    phone.page.clock.fast_forward(60_000)
    assert seconds_left(phone) <= 60
    phone.page.reload()
    phone.expect_link("онлайн")
    at_least = seconds_left(phone)
    assert 60 < rival.state["clock"]["remainingMs"] / 1000 <= at_least + 1
    expect(phone.page.locator(".urgent")).to_have_count(0)

    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 2)
    phone.page.clock.fast_forward((seconds_left(phone) - 9) * 1000)
    expect(phone.page.locator(".urgent .clock")).to_have_text("0:09")
    phone.page.clock.run_for(2000)
    expect(phone.page.locator(".urgent .clock")).to_have_text("0:07")
    expect(phone.spoken).to_have_text("Осталось 9 секунд")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.page.locator(".urgent")).to_have_count(0)


def test_the_time_for_placing_runs_on_when_the_rival_places(party: Party) -> None:
    rival = party.rival()
    rival.command("config", options={"placement": "manual", "turnSeconds": 60})
    phone = party.phone()
    phone.page.clock.install()
    phone.join("Аня").expect_link("онлайн")
    rival.command("start")
    expect(phone.page.locator(".moorings .hull")).to_have_count(10)
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 4)
    rival.command("move", move={"place": "random"})
    until(lambda: phone.run("model.js", "({ model }) => model.room.ply"))
    assert seconds_left(phone) <= 236

    phone.page.clock.fast_forward((seconds_left(phone) - 2) * 1000)
    phone.page.locator(".battle").wait_for()
    assert rival.state["phase"] == "IN_PROGRESS", "the page sent its layout before time ran out"


def test_a_turn_that_ran_out_is_told_with_a_socket_and_without(party: Party) -> None:
    owner = party.rival()
    live = party.phone().join("Аня")
    polling = live.tab()
    Wire(polling.page).cut()
    polling.open().expect_link("опрос")
    owner.command("config", options={"turnSeconds": 1})
    owner.command("start")
    for phone in (live, polling):
        expect(phone.notice).to_have_text(re.compile("время на ход вышло"))


def test_a_bot_plays_ones_seat_in_everyones_sight_until_it_is_taken_back(party: Party) -> None:
    phone = party.phone()
    rival = party.duel(phone)
    phone.tap("Меню", "Автопилот", "Лёгкий")
    expect(phone.heading).to_have_text("За вас играет бот")
    expect(phone.page.locator(".recent")).to_contain_text("Вы:")
    expect(phone.page.locator(".roster li").nth(1)).to_have_class("moving")
    assert rival.state["seats"][0]["autoplay"] == "easy"

    phone.tap("Вернуть управление")
    expect(phone.heading).to_have_text("Ходит Боря")
    rival.command("autoplay", on=True, level="easy")
    expect(phone.page.locator(".roster li").nth(1)).to_contain_text("автопилот")
    expect(phone.heading).to_have_text(YOUR_TURN)
    assert rival.state["seats"][0]["autoplay"] is None
