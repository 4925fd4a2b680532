"""What players and the TV see of the administrator's doings, and of a public server."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pytest
from playwright.sync_api import Browser, expect

from tests.app.admin import link_printed_by
from tests.browser.administrator import Administration
from tests.browser.axe import violations
from tests.browser.party import Party
from tests.browser.tank_driver import duel_in_a_lane, until
from tests.hw.rig import until as until_true

FORECAST = "() => document.querySelector('tanks-lcd').value.forecast(performance.now())"


@pytest.fixture
def admin(party: Party, server: Any) -> Administration:
    return Administration(party.http, link_printed_by(server))


def enter(party: Party, code: str, name: str) -> dict[str, str]:
    """The entrant's headers."""
    reply = party.http.post(f"/api/tournaments/{code}/enter", json={"name": name})
    return {"Authorization": f"Bearer {reply.json()['entrantToken']}"}


def drop_a_stone(party: Party, code: str, entrants: list[dict[str, str]]) -> str:
    """So that their match counts. Gives its room."""
    seat = partial(party.http.post, f"/api/tournaments/{code}/seat", json={})
    until_true(lambda: seat(headers=entrants[0]).is_success)
    players = [seat(headers=headers).json() for headers in entrants]
    mover = next(one for one in players if one["state"]["turn"] == one["state"]["you"]["seat"])
    move = {"gameId": mover["state"]["gameId"], "move": {"column": 4}}
    body = {"sessionToken": mover["sessionToken"], **move}
    party.http.post("/api/game/move", json=body).raise_for_status()
    return str(mover["room"])


def test_a_pause_a_muting_a_new_name_and_a_removal_are_each_explained(
    party: Party, admin: Administration
) -> None:
    party.tolerate("401", "403")
    anya, tv = party.phone(), party.phone((1280, 720)).open("tv")
    member = f"rooms/main/members/{party.duel(anya).state['owner']}"

    admin.post("house", paused=True)
    for screen in (anya, tv):
        expect(screen.page.get_by_role("heading", name="Пауза")).to_be_visible()
    expect(anya.heading).to_have_text("После паузы ходите вы")
    assert violations(anya) == []
    anya.tap("Чат")
    admin.post(f"{member}/mute", on=True)
    expect(anya.dialog).to_contain_text("Администратор выключил вам чат.")
    expect(anya.dialog.get_by_role("button")).to_have_count(1)
    admin.post(f"{member}/mute", on=False)
    expect(anya.draft).to_be_visible()
    admin.post("house", paused=False, chatOff=True)
    expect(anya.dialog).to_contain_text("Администратор выключил чат.")
    anya.tap("Закрыть")
    anya.fire("Д-5")

    admin.post(f"{member}/rename", name="Анна")
    expect(anya.notice).to_contain_text("теперь вы Анна")
    admin.post(f"{member}/remove")
    obstacle = anya.page.locator(".obstacle")
    expect(obstacle).to_have_text("Администратор удалил вас из комнаты или закрыл её.")

    admin.post("house", joiningLocked=True)
    anya.page.reload()
    expect(anya.page.get_by_label("Ваше имя")).to_have_value("Анна")
    expect(obstacle).to_have_text("Администратор пока закрыл вход.")


def test_a_tank_is_not_foreseen_in_a_pause_and_drives_again_after_it(
    party: Party, admin: Administration
) -> None:
    phone = party.phone()
    duel_in_a_lane(party, phone)
    until(phone, "tank && last")
    assert phone.page.evaluate(FORECAST)

    admin.post("house", paused=True)
    expect(phone.page.get_by_role("heading", name="Пауза")).to_be_visible()
    assert phone.page.evaluate(FORECAST) is None

    admin.post("house", paused=False)
    until(phone, "!room.paused")
    phone.page.keyboard.down("ArrowUp")
    until(phone, "tank.dir === 'up'")
    phone.page.keyboard.up("ArrowUp")


def test_a_tournament_is_offered_on_join_and_its_match_can_be_watched_to_the_deadline(
    party: Party, admin: Administration
) -> None:
    tv = party.phone((1280, 720)).open("tv")
    expect(tv.heading).to_have_text("Морской бой")
    code = admin.post("tournaments", game="connect4", minutes=5)["tournament"]["code"]
    entrants = [enter(party, code, name) for name in ("Боря", "Вера")]
    admin.post(f"tournaments/{code}/start")
    tv.run("tv/tuner.js", "({ review }) => void review()")
    expect(tv.page).to_have_url(f"{party.url}/tv?tournament={code}&follow")
    room = drop_a_stone(party, code, entrants)

    anya = party.phone().open()
    expect(anya.page.get_by_role("link", name="К турниру")).to_be_visible()
    anya.type_name("Аня")
    anya.page.locator("#typedCode").fill(code.lower())
    anya.page.locator("#typedCode").press("Enter")
    expect(anya.page).to_have_url(f"{party.url}/t/{code}")

    anya.open()
    invitation = anya.page.get_by_role("link", name="К турниру")
    expect(invitation).to_have_attribute("href", f"{party.url}/t/{code}")
    expect(anya.page.locator(".listing")).to_have_count(0)
    anya.join("Аня", "Наблюдать", f"r/{room}").tap("Меню")
    items = anya.dialog.locator(".button")
    expect(items).to_have_text(["Мои партии", "Выйти из комнаты"])
    expect(anya.page.locator(".queue-bar")).to_have_count(0)

    admin.post(f"tournaments/{code}/finish")
    expect(anya.page.locator(".verdict")).to_contain_text("Время турнира вышло")
    expect(anya.page.locator(".crew button")).to_have_count(0)
    expect(invitation).to_be_visible()
    anya.page.get_by_role("link", name="Повтор партии").tap()
    anya.tap("В конец")
    expect(anya.page.locator(".commentary")).to_contain_text("Ничья: время турнира вышло.")


def test_on_a_public_server_a_stranger_needs_a_link_and_the_administrator_does_not(
    browser: Browser, serve: Callable[..., Any]
) -> None:
    server = serve("--ephemeral", "--public-url", "https://games.example")  # only shown
    party = Party(browser, server.port)
    teacher = Administration(party.http, link_printed_by(server)).admit(party.phone())
    teacher.join("Аня", "Новая комната")
    expect(teacher.page.locator(".url")).to_have_text(f"https://games.example/r/{teacher.room}")

    guest = party.phone().open()
    expect(guest.page.locator(".door")).to_contain_text("Свободно 2 места")
    expect(guest.page.locator(".listing, .own-room")).to_have_count(0)
    guest.open(f"tv?room={teacher.room}")
    expect(guest.page.locator(".crew")).to_contain_text("Аня")
    guest.join("Боря", path=f"r/{teacher.room}")
    expect(teacher.seat(1)).to_contain_text("Боря")
    assert party.end() == []
