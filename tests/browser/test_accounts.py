"""Accounts on the page: from a guest's first match to deletion, and with Telegram."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.app.admin import link_printed_by
from tests.browser.administrator import MARKUP, Administration
from tests.browser.axe import violations
from tests.browser.detours import Call
from tests.browser.holder import PASSWORD, Holder, field, follow, sign_in
from tests.browser.map_easel import Easel
from tests.browser.party import Party
from tests.browser.phone import HOST, Phone
from tests.browser.test_layout import check_fits
from tests.browser.test_proxy import proxied  # noqa: F401
from tests.drawn_maps import LOPSIDED
from tests.telegram_stand_in import TelegramStandIn

SMALL = (320, 568)
NAME = "Ж" * 20
NEW_PASSWORD = "попутного ветра"


@pytest.fixture
def telegram() -> Iterator[TelegramStandIn]:
    with TelegramStandIn() as stand_in:
        yield stand_in


@pytest.fixture
def server(request: pytest.FixtureRequest, serve: Callable[..., Any], port: int) -> Any:
    flags, env = getattr(request, "param", ["--accounts"]), {"WARDROOM_EPHEMERAL": "1"}
    if "telegram" in request.fixturenames:
        stand_in = request.getfixturevalue("telegram")
        flags = [*stand_in.flags, "--public-url", f"http://{HOST}:{port}"]
        env |= stand_in.env
    return serve(*flags, port=port, env=env)


def look(phone: Phone) -> None:
    check_fits(phone, "account", *SMALL)
    assert violations(phone) == []


def come_back(phone: Phone) -> None:
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def confirm(phone: Phone, verb: str) -> None:
    phone.dialog.get_by_role("button", name=verb, exact=True).tap()


def register_after_a_match_in_a_room_since_left(party: Party, phone: Phone) -> None:
    rival = party.duel(phone, rival_name=MARKUP)
    rival.command("resign")
    expect(phone.page.get_by_role("link", name="Регистрация")).to_be_visible()
    rival.leave()
    phone.tap("Меню", "Выйти из комнаты")
    phone.expect_screen("join")
    follow(phone, "Регистрация")
    name, password = field(phone, "Имя"), field(phone, "Пароль")
    expect(name).to_have_value("Аня")
    expect(password).to_have_attribute("autocomplete", "new-password")
    expect(phone.page.get_by_text("Telegram")).to_have_count(0)

    password.fill(PASSWORD)
    name.fill("я" * 2000)
    name.evaluate("field => field.value = field.value.slice(1) + '\\ud83e'")  # half of an emoji
    phone.tap("Создать аккаунт")
    expect(name).to_have_accessible_description(re.compile("до 20 знаков"))
    name.fill("Боря")
    phone.tap("Создать аккаунт")
    expect(name).to_have_accessible_description(re.compile("Это имя занято"))
    expect(name).to_be_focused()
    expect(password).to_have_value(PASSWORD)
    phone.tap("Показать пароль")
    expect(password).to_have_attribute("type", "text")
    look(phone)
    name.fill(NAME)
    phone.tap("Создать аккаунт")
    expect(phone.heading).to_have_text(NAME)
    expect(phone.page.locator(".account-totals dd")).to_have_text(["1", "1", "0", "0"])


def win_a_rated_match(phone: Phone, other: Holder) -> None:
    follow(phone, "К игре")
    expect(field(phone, "Ваше имя")).to_have_value(NAME)
    phone.tap("Новая комната")
    phone.expect_screen("lobby")
    rival = other.join(phone.room)
    phone.tap("Начать игру")
    phone.expect_screen("match")
    rival.command("resign")
    expect(phone.page.locator(".account-offer")).to_contain_text("Рейтинг: +16")


def read_the_records(party: Party, phone: Phone) -> None:
    expect(phone.page.locator(".account-career")).to_contain_text("1-е место")
    rating = phone.page.locator(".account-rating b").inner_text()
    look(phone)
    follow(phone, "Лидеры")
    expect(phone.page.locator("tr.own")).to_have_text(f"1{NAME} · это вы4 из 4{rating}")
    look(phone)
    party.tolerate("ERR_FAILED")
    phone.detours.add("/api/account/history", Call.lose)
    follow(phone, "Партии")
    expect(phone.page.get_by_role("main")).to_contain_text("Сервер не отвечает")
    phone.detours.remove("/api/account/history")
    matches = phone.page.locator(".matches").get_by_role("link")
    expect(matches).to_have_count(4)
    expect(matches.last).to_contain_text(f"Соперник: {MARKUP}")
    expect(matches.last).to_have_attribute("href", re.compile(rf"^{party.url}/replay/\S+$"))
    look(phone)


def test_a_guest_registers_plays_on_two_devices_and_deletes_the_account_under_a_sub_path(
    proxied: Party,  # noqa: F811
) -> None:
    party = proxied
    party.http.base_url = party.http.base_url.join("/games")
    party.tolerate("400", "401", "403")
    first, second = party.phone(SMALL), party.phone(SMALL)
    addresses: list[str] = []
    for phone in (first, second):
        phone.page.on("request", lambda request: addresses.append(request.url))
    other = Holder(party.http, "Боря")
    register_after_a_match_in_a_room_since_left(party, first)
    token = first.run("account/key.js", "key => key.accountToken()")
    win_a_rated_match(first, other)
    own = Holder(party.http, NAME, "sign-in")
    own.beat(other)
    own.beat(other)

    second.open("account#leaders")
    expect(second.page.get_by_role("rowheader")).to_have_text([NAME, "Боря"])
    follow(second, "Вход")
    sign_in(second, NAME)
    read_the_records(party, second)

    follow(second, "Настройки")
    field(second, "Нынешний пароль").fill(NEW_PASSWORD)
    field(second, "Новый пароль").fill(NEW_PASSWORD)
    second.tap("Сменить пароль")
    expect(field(second, "Нынешний пароль")).to_have_accessible_description("Неверный пароль.")
    look(second)
    field(second, "Нынешний пароль").fill(PASSWORD)
    second.tap("Сменить пароль")
    expect(second.notice).to_have_text("Новый пароль сохранён.")

    come_back(first)
    expect(first.page.locator(".account-offer")).to_contain_text("на этом устройстве завершён")
    room = first.page.url
    follow(first, "Войти в аккаунт")
    sign_in(first, NAME, NEW_PASSWORD)
    expect(first.page.get_by_role("link", name="К игре")).to_have_attribute("href", room)
    follow(first, "Настройки")
    first.tap("Выйти везде")
    confirm(first, "Выйти везде")
    expect(field(first, "Имя")).to_have_value("")
    assert first.run("account/past.js", "past => past.heldRooms()") == []

    come_back(second)
    expect(second.page.locator(".account-door")).to_contain_text("вышли везде")
    sign_in(second, NAME, NEW_PASSWORD)
    follow(second, "Настройки")
    second.tap("Удалить аккаунт")
    field(second, "Ваш пароль").fill(NEW_PASSWORD)
    look(second)
    confirm(second, "Удалить навсегда")
    expect(second.notice).to_have_text("Аккаунт удалён.")
    follow(second, "Лидеры")
    expect(second.page.get_by_role("rowheader")).to_have_text(["Боря"])

    assert [url for url in addresses if not url.startswith(f"{party.url}/")] == []
    assert [url for url in addresses if token in url or "/api/account/telegram" in url] == []


@pytest.mark.parametrize("server", [[]], indirect=True, ids=["no flags"])
def test_a_party_without_accounts_sees_and_fetches_nothing_of_them(party: Party) -> None:
    phone = party.phone()
    party.duel(phone).command("resign")
    phone.expect_screen("result")
    phone.tap("Меню")
    expect(phone.dialog).to_be_visible()
    fetched = phone.page.evaluate("performance.getEntriesByType('resource').map(one => one.name)")
    assert any("/result/" in url for url in fetched)
    assert [url for url in fetched if "account" in url] == []
    expect(phone.page.locator("[href*=account]")).to_have_count(0)
    expect(phone.open("account").page.get_by_role("main")).to_contain_text("аккаунтов нет")


def use_a_map(phone: Phone) -> None:
    follow(phone, "Карты")
    expect(phone.page.locator(".account-maps b")).to_have_text(MARKUP)
    look(phone)
    phone.tap(f"Открыть в редакторе: {MARKUP}")
    easel = Easel(phone)
    expect(easel.name).to_have_value(MARKUP)
    assert easel.rows == LOPSIDED
    phone.page.go_back()
    phone.tap("Выбрать карту")
    expect(phone.dialog.locator("section").first).to_have_text(f"Мои{MARKUP}")
    phone.open("account#maps").tap(f"Удалить: {MARKUP}")
    confirm(phone, "Удалить")
    expect(phone.page.locator(".account-maps")).to_have_count(0)


def test_telegram_makes_an_account_which_keeps_maps_and_which_the_administrator_can_reset(
    telegram: TelegramStandIn, party: Party, server: Any
) -> None:
    administration = Administration(party.http, link_printed_by(server))
    administration.post("house", open=True)
    phone = party.phone(SMALL).open("account?from=r/BKX7")
    telegram.declines = True
    phone.tap("Войти через Telegram")
    expect(phone.page.locator(".account-door")).to_contain_text("Telegram не подтвердил вход")
    telegram.declines = False
    phone.tap("Войти через Telegram")
    expect(field(phone, "Имя")).to_have_value("Аня")
    assert phone.page.url == f"{party.url}/account?from=r/BKX7#register"
    phone.tap("Создать аккаунт")
    follow(phone, "Настройки")
    phone.tap("Подтвердить в Telegram")
    field(phone, "Новый пароль").fill(PASSWORD)
    phone.tap("Задать пароль")
    expect(phone.button("Отвязать Telegram")).to_be_visible()
    phone.tap("Выйти")
    confirm(phone, "Выйти")
    phone.tap("Войти через Telegram")
    expect(phone.heading).to_have_text("Аня")

    Holder(party.http, "Аня", "sign-in").draw(MARKUP, LOPSIDED)
    use_a_map(phone)

    party.tolerate("401")
    administration.admit(phone).tap("Доступ", "Сбросить пароль")
    field(phone, "Имя аккаунта").fill("Аня")
    confirm(phone, "Сбросить пароль")
    password = phone.dialog.locator("code").inner_text()
    sign_in(phone.open("account"), "Аня", password)
    follow(phone, "Настройки")
    phone.tap("Привязать Telegram")
    field(phone, "Ваш пароль").fill(password)
    phone.tap("Привязать Telegram")
    expect(phone.notice).to_have_text("Telegram привязан.")
