"""The TV, with nobody at its controls."""

from typing import Any

from playwright.sync_api import expect

from tests.browser.party import Party
from tests.browser.phone import Phone
from tests.browser.rival import Rival
from tests.hw.rig import until


def look_around(tv: Phone) -> None:
    """What the TV does every few seconds anyway."""
    tv.run("tv/tuner.js", "({ review }) => review()")


def expect_showing(tv: Phone, scene: str, room: str) -> None:
    expect(tv.page.locator(".tv")).to_have_class(f"tv on-{scene}")
    expect(tv.page.locator(".way-in .hint")).to_contain_text(room)


def match_in(party: Party, room: str) -> list[Rival]:
    players = [party.rival(name, room=room) for name in ("Боря", "Вера")]
    players[0].command("start")
    return players


def test_the_tv_follows_the_action_and_finds_its_way_back_after_a_restart(
    party: Party, server: Any
) -> None:
    party.tolerate("net::ERR_", "401", "WebSocket")
    match_in(party, party.new_room())[0].command("privacy", spectators=False)
    tv = party.phone((1280, 720))
    tv.page.clock.install()
    expect_showing(tv.open("tv"), "lobby", "Общая комната")
    token = tv.run("memory.js", "({ recall }) => recall('tv:').split(' ')[1]")

    players = match_in(party, first := party.new_room(options={"turnSeconds": 600}))
    with tv.page.expect_response("**/session/leave"):
        tv.page.clock.fast_forward(3000)
    expect_showing(tv, "match", first)
    assert party.http.post("/api/session/resume", json={"sessionToken": token}).status_code == 401
    expect(tv.page.locator(".url")).to_contain_text(f"/r/{first}")
    turn = players[0].state["turn"]
    water = players[1 - turn].own_cells(".")[0]
    players[turn].fire(water)
    players[0].say("Так-так")
    players[0].say("👍")
    expect(tv.page.locator(".float")).to_have_text("👍Боря")
    expect(tv.page.locator(".murmur li")).to_have_text("Боря Так-так")
    expect(tv.page.locator(".recent")).to_contain_text(f"{water} — мимо")
    expect(tv.page.get_by_role("timer")).to_be_visible()

    match_in(party, second := party.new_room())
    look_around(tv)
    players[0].command("resign")
    expect(tv.heading).to_have_text("Побеждает Вера")
    look_around(tv)
    expect_showing(tv, "result", first)
    tv.page.clock.fast_forward(21_000)
    expect_showing(tv, "match", second)

    server.restart()
    tv.page.evaluate("dispatchEvent(new Event('online'))")
    expect_showing(tv, "lobby", "Общая комната")


def test_a_tv_for_one_room_asks_for_the_pin_and_leaves_the_hosts_seat_alone(party: Party) -> None:
    party.tolerate("401", "403")
    host = party.phone().join("Аня", "Новая комната")
    link = host.page.get_by_role("link", name="Показать на ТВ")
    expect(link).to_have_attribute("href", f"{party.url}/tv?room={host.room}")
    host.run("session.js", "({ command }) => command('privacy', { pin: '42' })")
    match_in(party, "main")

    tv = host.tab().open(f"tv?room={host.room.lower()}")
    pin = tv.page.get_by_label("PIN-код комнаты")
    for guess in ("41", "42"):
        pin.fill(guess)
        pin.press("Enter")
        if guess == "41":
            expect(tv.page.locator("main")).to_contain_text("Неверный PIN-код")
    expect_showing(tv, "lobby", host.room)
    look_around(tv)
    for page in (tv.page, host.page):
        page.reload()
    expect_showing(tv, "lobby", host.room)
    expect(host.seat(0)).to_contain_text("это вы")

    host.run("session.js", "({ command }) => command('privacy', { spectators: false })")
    expect(tv.page.locator("main")).to_contain_text("закрыта для зрителей")


def test_a_tv_passes_over_a_full_room_and_shows_the_advice_on_reaching_it(party: Party) -> None:
    party.tolerate("503")
    match_in(party, party.new_room())
    info = {**party.http.get("/api/info").json(), "visitors": "missing"}
    full = {"ok": False, "code": "SERVER_BUSY"}
    tv = party.phone((1920, 1080))
    tv.detours.add("/api/info*", lambda call: call.answer(info))
    tv.detours.add("/session/join", lambda call: call.answer(full, status=503), once=True)
    expect(tv.open("tv").page.locator("main")).to_contain_text("нет места")
    look_around(tv)
    expect_showing(tv, "lobby", "Общая комната")
    expect(tv.page.get_by_text("Может мешать брандмауэр")).to_be_in_viewport(ratio=1)


def test_a_tv_gets_over_lost_files(party: Party) -> None:
    party.tolerate("net::ERR_")
    match_in(party, "main")
    tv = party.phone((1280, 720))
    tv.page.clock.install()
    for lost in ("**/tv.css", "**/stage.js"):
        tv.page.route(lost, lambda route: route.abort(), times=1)
    tv.open("tv")
    until(lambda: tv.page.clock.fast_forward(3000) or tv.page.locator(".seascape").count())
