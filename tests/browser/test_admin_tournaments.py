"""The host's way through a tournament, on the administrator's page."""

from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.app.admin import link_printed_by
from tests.browser.administrator import MARKUP, Administration, lever, person
from tests.browser.axe import violations
from tests.browser.party import Party


def test_the_form_offers_turn_based_games_and_sends_what_was_chosen(
    party: Party, server: Any
) -> None:
    administration = Administration(party.http, link_printed_by(server))
    host = administration.admit(party.phone((320, 568)))
    host.tap("Турниры", "Новый турнир")
    games = host.dialog.get_by_role("group", name="Игра").get_by_role("button")
    expect(games).to_have_text(["Морской бой", "Самолётики", "Матрёшки", "Четыре в ряд"])
    host.tap("Вручную", "Самолётики", "Случайная", "1:00", "Сильный")
    host.dialog.get_by_label("Сколько минут играть").fill("25")
    assert violations(host) == []
    host.tap("Создать турнир")
    expect(host.page.locator(".admin-tournament")).to_contain_text("25 минут")

    [made] = administration.get("tournaments")["tournaments"]
    assert (made["game"], made["minutes"]) == ("planes", 25)
    assert made["options"] == {"placement": "random", "turnSeconds": 60, "botLevel": "hard"}
    link = f"{party.url}/t/{made['code']}"
    expect(host.page.locator(".url")).to_have_text(link)
    expect(host.page.get_by_role("img")).to_be_in_viewport(ratio=0.9)
    picture = host.page.get_by_role("img").get_attribute("src") or ""
    assert parse_qs(urlsplit(picture).query) == {"url": [link]}
    tv = host.page.get_by_role("link", name="Показать на ТВ")
    expect(tv).to_have_attribute("href", f"{party.url}/tv?tournament={made['code']}")

    host.tap("Удалить турнир")
    host.dialog.get_by_role("button", name="Удалить турнир").tap()
    expect(host.notice).to_have_text("Турнир удалён.")
    assert administration.get("tournaments")["tournaments"] == []


def test_the_host_sorts_out_entrants_starts_pauses_finishes_and_saves_the_results(
    party: Party, server: Any
) -> None:
    administration = Administration(party.http, link_printed_by(server))
    code = administration.post("tournaments", game="connect4", minutes=10)["tournament"]["code"]
    for name in (MARKUP, "Бяка", "Лишний"):
        party.http.post(f"/api/tournaments/{code}/enter", json={"name": name}).raise_for_status()
    host = administration.admit(party.phone())
    host.tap("Турниры")
    person(host, "Лишний").tap()
    host.tap("Удалить из турнира", "Удалить")
    person(host, "Бяка").tap()
    lever(host, "Запретить писать в чат").tap()
    host.dialog.get_by_label("Имя", exact=True).fill("Боря")
    host.tap("Переименовать")
    expect(host.page.locator(".admin-person b")).to_have_text([MARKUP, "Боря"])
    expect(person(host, "Боря")).to_contain_text("без чата")

    lever(host, "Закрыть вход").tap()
    expect(host.page.locator(".admin-tournament")).to_contain_text("Вход закрыт")

    host.tap("Начать турнир")
    expect(person(host, "Боря")).to_contain_text("играет")
    assert violations(host) == []
    lever(host, "Пауза").tap()
    expect(host.page.locator(".admin-tournament")).to_contain_text("На паузе · осталось")
    host.tap("Комнаты")
    match = host.page.locator(".admin-room", has_text=f"Матч турнира {code}")
    expect(match).to_contain_text("Боря")
    expect(match.get_by_role("button")).to_have_count(0)

    host.tap("Турниры", "Завершить сейчас")
    host.dialog.get_by_role("button", name="Завершить сейчас").tap()
    expect(host.page.locator(".admin-tournament")).to_contain_text("Завершён")
    with host.page.expect_download() as download:
        host.tap("Скачать итоги (CSV)")
    assert download.value.suggested_filename == f"tournament-{code}.csv"
    saved = Path(download.value.path()).read_bytes()
    assert saved == administration.results(code, "ru")
    assert "Боря" in saved.decode("utf-8-sig")


def test_a_refresh_shows_its_answer_even_if_a_later_one_has_begun(party, server):
    administration = Administration(party.http, link_printed_by(server))
    host = administration.admit(party.phone())
    host.tap("Турниры")
    overlap = """async ({ ask, refresh }) => {
        await ask("admin/tournaments", { game: "stacks", minutes: 5 });
        const [first, realFetch] = [refresh(), fetch];
        window.fetch = () => new Promise(() => {});
        refresh();
        await first;
        window.fetch = realFetch;
        return document.querySelectorAll(".admin-tournament").length;
    }"""
    assert host.run("admin/requests.js", overlap) == 1
