"""The administrator's page: getting in and out, the switches, rooms, people and maps."""

import re
from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import Browser, expect

from tests.app.admin import link_printed_by
from tests.browser.administrator import MARKUP, Administration, lever, person
from tests.browser.axe import violations
from tests.browser.detours import Call
from tests.browser.party import Party
from tests.hw.rig import until

OPEN_FIELD = ("." * 50 + "\n") * 50
NOTE_PAUSES = """{
    const later = setTimeout;
    window.pauses = [];
    window.setTimeout = (run, ms) => (pauses.push(ms), later(run, ms));
}"""


@pytest.fixture
def administration(party: Party, server: Any) -> Administration:
    return Administration(party.http, link_printed_by(server))


def names_in(administration: Administration, code: str) -> list[str]:
    [room] = [one for one in administration.get("overview")["rooms"] if one["room"] == code]
    return [member["name"] for member in room["members"]]


def test_a_link_works_once_leaves_the_address_and_is_given_up_by_signing_out(
    party: Party, server: Any
) -> None:
    party.tolerate("401")
    link = "admin#" + link_printed_by(server).partition("#")[2]
    host, other = party.phone().open(link), party.phone().open("admin")
    expect(lever(host, "Пауза")).to_be_visible()
    assert host.page.url == f"{party.url}/admin"
    expect(other.page.get_by_role("main")).to_contain_text("Нужна ссылка администратора")
    expect(other.page.locator("code")).to_have_text("wardroom admin")

    other.open(link)
    expect(other.page.get_by_role("main")).to_contain_text("Ссылка уже использована")
    assert other.page.url == f"{party.url}/admin"
    assert violations(other) == []

    host.open(link)  # one's own spent link shuts nobody out
    host.page.reload()
    host.tap("Доступ", "Получить ссылку")
    expect(host.dialog.get_by_role("img")).to_have_attribute("src", re.compile("^data:"))
    other.page.goto(host.page.locator("#device-link").inner_text())
    expect(lever(other, "Пауза")).to_be_visible()

    host.tap("Закрыть", "Выйти")
    token = host.run("admin/desk.js", "({ desk }) => desk.token")
    host.dialog.get_by_role("button", name="Выйти").tap()
    expect(host.page.get_by_role("main")).to_contain_text("Вы вышли")
    bearer = {"Authorization": f"Bearer {token}"}
    assert party.http.get("/api/admin/overview", headers=bearer).status_code == 401


def test_a_tv_has_a_name_in_the_list_and_in_its_dialogs(
    party: Party, administration: Administration
) -> None:
    party.phone((1280, 720)).open("tv")
    host = administration.admit(party.phone())
    person(host, "ТВ").tap()
    host.tap("Удалить из комнаты")
    expect(host.dialog.get_by_role("heading")).to_have_text("ТВ: удалить?")


def test_a_claim_whose_answer_is_lost_is_repeated(
    party: Party, administration: Administration
) -> None:
    party.tolerate("ERR_FAILED")
    host = party.phone()

    def lose_the_answer(call: Call) -> None:
        assert party.http.post("/api/admin/claim", json=call.body).is_success
        call.lose()

    host.detours.add("/admin/claim", lose_the_answer, once=True)
    administration.admit(host)


def test_the_switches_reach_the_server_and_follow_another_administrator(
    party: Party, administration: Administration
) -> None:
    host = administration.admit(party.phone())
    expect(host.page.get_by_role("switch")).to_have_count(3)
    switches = {"Пауза": "paused", "Выключить чат": "chatOff", "Закрыть вход": "joiningLocked"}
    for label, field in switches.items():
        assert not administration.get("overview")["house"][field]
        lever(host, label).tap()
        expect(lever(host, label)).to_be_checked()
        assert administration.get("overview")["house"][field]

    administration.post("house", paused=False)
    expect(lever(host, "Пауза")).not_to_be_checked()
    host.tap("EN: English")
    expect(lever(host, "Lock joining")).to_be_checked()
    expect(host.page).to_have_title("Administrator — Wardroom")


def test_people_are_renamed_muted_and_removed_and_their_names_stay_text(
    party: Party, administration: Administration
) -> None:
    party.tolerate("400")
    code = party.new_room()
    rude = party.rival(MARKUP, room=code)
    host = administration.admit(party.phone((320, 568)))
    assert violations(host) == []
    person(host, MARKUP).tap()
    expect(host.dialog.get_by_role("heading")).to_have_text(MARKUP)
    assert host.page.locator("img").count() == 0

    name = host.dialog.get_by_label("Имя", exact=True)
    name.fill(" ")
    host.tap("Переименовать")
    expect(host.dialog.get_by_role("alert")).to_contain_text("от 1 до 20")
    assert violations(host) == []
    name.fill("Бо")
    party.rival("Вера")
    expect(person(host, "Вера")).to_be_attached()
    host.page.keyboard.type("ря\n")  # the refresh took neither the text nor the focus
    expect(person(host, "Боря")).to_be_focused()
    assert rude.state["you"]["name"] == "Боря"

    person(host, "Боря").tap()
    lever(host, "Запретить писать в чат").tap()
    expect(person(host, "Боря")).to_contain_text("без чата")
    assert rude.state["you"]["muted"]

    host.tap("Удалить из комнаты", "Отмена")
    assert names_in(administration, code) == ["Боря"]
    person(host, "Боря").tap()
    host.tap("Удалить из комнаты", "Удалить")
    expect(host.notice).to_have_text("Боря больше не участвует.")
    assert names_in(administration, code) == []


def test_one_room_in_a_hundred_is_found_and_closed_and_the_keyboard_keeps_its_place(
    party: Party, administration: Administration
) -> None:
    codes = [party.new_room() for _ in range(99)]
    party.rival("Алёна", room=codes[70])
    party.rival("Вера")
    host = administration.admit(party.phone((1280, 800)))
    rooms = host.page.locator(".admin-room")
    expect(rooms).to_have_count(100)

    person(host, "Алёна").focus()
    administration.post(f"rooms/{codes[0]}/close")
    expect(rooms).to_have_count(99)
    expect(person(host, "Алёна")).to_be_focused()

    search = host.page.get_by_role("searchbox")
    search.fill("алена")
    expect(rooms).to_have_count(1)
    host.tap(f"Закрыть комнату: Комната {codes[70]}", "Закрыть комнату")
    expect(host.page.get_by_text("Ничего не нашлось.")).to_be_visible()
    assert codes[70] not in [one["room"] for one in administration.get("overview")["rooms"]]

    search.fill("общая")
    host.tap("Освободить: Общая комната", "Освободить")
    expect(rooms).to_contain_text("Никого нет.")


def test_a_large_house_is_asked_less_often(party: Party, administration: Administration) -> None:
    overview = administration.get("overview")
    overview["rooms"] = [{**overview["rooms"][0], "room": f"R{n}"} for n in range(300)]
    host = party.phone(new=True)
    host.detours.add("/admin/overview", lambda call: call.answer(overview))
    host.page.add_init_script(NOTE_PAUSES)
    administration.admit(host)
    until(lambda: 1500 in host.page.evaluate("pauses"))


def test_maps_are_kept_added_renamed_and_deleted(
    party: Party, administration: Administration
) -> None:
    party.tolerate("400")
    drawing = {"sessionToken": party.rival().token, "name": MARKUP, "rows": OPEN_FIELD.split()}
    party.http.post("/api/games/tanks/maps", json=drawing).raise_for_status()

    def stored() -> list[tuple[str, str]]:
        maps = party.http.get("/api/games/tanks/maps").json()["maps"]
        return [(one["name"], one["kind"]) for one in maps if one["kind"] != "shipped"]

    def choose(name: str, text: str) -> None:
        with host.page.expect_file_chooser() as chooser:
            host.tap("Добавить из файла")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        host.tap("Добавить")

    host = administration.admit(party.phone())
    host.tap("Карты")
    expect(host.button(MARKUP).locator("canvas")).to_be_visible()
    assert violations(host) == []
    host.tap(MARKUP, "Сделать постоянной")
    expect(host.notice).to_have_text(f"Карта «{MARKUP}» теперь постоянная.")
    assert stored() == [(MARKUP, "permanent")]

    choose("Луг.txt", OPEN_FIELD.replace(".", "?", 1))
    expect(host.dialog.get_by_role("alert")).to_contain_text("?")
    host.tap("Закрыть")
    choose("Двор.txt", OPEN_FIELD.replace(".", "#", 1))
    expect(host.dialog.get_by_role("alert")).to_contain_text("Так называется карта из игры")
    host.dialog.get_by_label("Название").fill("Луг")
    host.tap("Добавить", "Луг")
    host.dialog.get_by_label("Название").fill("Поляна")
    host.tap("Переименовать", MARKUP, "Удалить карту", "Удалить")
    expect(host.button(MARKUP)).to_have_count(0)
    assert stored() == [("Поляна", "permanent")]


def test_a_lost_server_is_announced_and_one_that_forgot_the_key_says_so(
    party: Party, server: Any, administration: Administration
) -> None:
    party.tolerate("ERR_", "401")
    host = administration.admit(party.phone())
    outage = host.page.locator(".admin-outage")
    host.detours.add("/admin/overview", Call.lose, once=True)
    expect(outage).to_contain_text("Сервер не отвечает")
    expect(outage).to_be_empty()

    server.restart()
    expect(host.page.get_by_role("main")).to_contain_text("больше не администратор")


def test_on_the_servers_own_computer_the_links_take_the_address_that_phones_reach(
    party: Party, server: Any, administration: Administration
) -> None:
    host = party.phone(new=True)
    host.url = server.url
    administration.admit(host).tap("Доступ")
    warning = host.page.get_by_text("только на этом компьютере")
    expect(warning).to_be_visible()

    on_wifi = {**party.http.get("/api/info").json(), "urls": ["http://laptop.test:8080"]}
    host.detours.add("/api/info*", lambda call: call.answer(on_wifi))
    expect(host.page.locator("#players-link")).to_have_text("http://laptop.test:8080/")
    expect(warning).to_have_count(0)


def test_behind_a_public_address_the_host_opens_a_room_and_may_let_strangers(
    browser: Browser, serve: Callable[..., Any]
) -> None:
    server = serve("--ephemeral", "--public-url", "https://games.example/evening")  # never dialled
    party = Party(browser, server.port)
    administration = Administration(party.http, link_printed_by(server))
    host = administration.admit(party.phone())
    host.tap("Доступ")
    expect(host.page.locator("#players-link")).to_have_text("https://games.example/evening/")

    host.tap("Комнаты", "Своя комната", "Самолётики")
    host.type_name("Аня")
    host.tap("Создать и войти")
    host.expect_screen("lobby")
    expect(host.heading).to_have_text("Самолётики")
    expect(host.button("Начать игру")).to_be_visible()

    host.page.go_back()
    expect(person(host, "Аня")).to_contain_text("ведущий")
    assert not party.http.get("/api/info").json()["open"]
    lever(host, "Открыть комнаты всем").tap()
    expect(lever(host, "Открыть комнаты всем")).to_be_checked()
    assert party.http.get("/api/info").json()["open"]
    assert party.end() == []
