"""From the companion board's address into a match."""

from typing import Any

from playwright.sync_api import Browser, expect

from app.board.simulator import legend
from app.board.simulator.hardware import DARK
from app.board.simulator.radio import Lease
from tests.browser.axe import violations
from tests.browser.party import Party
from tests.browser.phone import ENEMY, HOST
from tests.hw.rig import AT_HOME, HOME, PASSWORD, until


def test_a_phone_opens_the_board_lands_on_the_host_and_its_shot_lights_the_led(
    browser: Browser, serve: Any, board: Any
) -> None:
    rig = board(AT_HOME)
    server = serve("--board", rig.chip.port)
    party = Party(browser, server.port)
    phone = party.phone()
    rig.shows("idle")
    phone.page.goto(f"http://{HOST}:{rig.port}/")
    expect(phone.page).to_have_url(f"{server.url}/")
    expect(phone.page.locator(".companion")).to_contain_text(
        f"«{HOME}» · {rig.address} · сигнал -55"
    )

    phone.url = f"http://{HOST}:{rig.port}"
    rival = party.duel(phone)
    rig.shows("playing")
    led = rig.hardware.led
    until(lambda: {legend.meaning(c) if c != DARK else "" for c in list(led)[-3:]} == {"playing"})
    led.clear()
    phone.fire(phone.cells(ENEMY, "не открыта")[0])
    result = rival.state["recent"][0]["result"]
    until(lambda: any(c != DARK and legend.meaning(c) == result for c in list(led)))
    assert party.end() == []


def test_the_setup_page_joins_the_picked_network(party: Party, board: Any) -> None:
    rig = board()
    rig.hardware.access_point.lease = Lease("127.0.0.1", "255.255.255.0")
    phone = party.phone((320, 568))
    phone.page.goto(f"http://{HOST}:{rig.port}/generate_204")
    phone.page.get_by_label(HOME).check()
    phone.page.get_by_label("Пароль").fill("short")
    phone.page.keyboard.press("Enter")
    expect(phone.page.get_by_role("alert")).to_contain_text("от 8 до 63")
    expect(phone.page.get_by_label(HOME)).to_be_checked()
    assert violations(phone) == []
    phone.page.get_by_label("Пароль").fill(PASSWORD)
    phone.page.get_by_role("button", name="Подключить").tap()
    expect(phone.heading).to_contain_text("Плата в сети")


def test_the_hosts_page_says_why_no_phone_has_come_until_one_does(party: Party) -> None:
    """When the server says so is tested between namespaces, in app/test_outreach.py."""
    phone, told = party.phone(), {"visitors": "awaited"}
    phone.page.clock.install()
    phone.detours.add(
        "/api/info*", lambda call: call.answer({**party.http.get("/api/info").json(), **told})
    )
    advice = phone.join("Аня").page.locator(".alone")
    expect(advice).to_have_count(0)
    told["visitors"] = "missing"
    phone.page.clock.run_for(3000)
    for cause in ("брандмауэр", "школьной", "VPN"):
        expect(advice).to_contain_text(cause)
    assert violations(phone) == []
    told["visitors"] = "seen"
    phone.page.clock.run_for(3000)
    expect(advice).to_have_count(0)
