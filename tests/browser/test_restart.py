"""The host loses power, and the open pages are not touched."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import ENEMY, OWN, YOUR_TURN, start_match


@pytest.fixture
def server(serve, port):
    return serve("--bot-delay", "0", port=port)


def test_open_pages_carry_on_by_themselves_after_the_server_is_killed(party, server):
    party.tolerate("net::ERR_", "WebSocket connection")
    first, second = start_match(party.phone().join("Аня"), party.phone().join("Боря"))
    miss = second.cells(OWN, "вода")[0]
    first.fire(miss)
    expect(second.heading).to_have_text(YOUR_TURN)

    server.kill()
    second.expect_link("нет сети")
    expect(second.page.locator(".turn")).to_contain_text("Нет связи с сервером")
    server.start()

    for phone in (first, second):
        phone.expect_link("онлайн")
    first.expect_cell(miss, "мимо", ENEMY)
    reply = first.cells(OWN, "вода")[0]
    second.fire(reply)
    first.expect_cell(reply, "мимо", OWN)
    expect(first.heading).to_have_text(YOUR_TURN)


def test_a_newcomer_after_a_restart_is_told_that_a_seat_will_come_free(party, server):
    owner, _ = party.rival("Боря"), party.rival("Вера")
    owner.command("start")
    server.restart()
    newcomer = party.phone().join("Аня")
    expect(newcomer.page.locator(".turn")).to_contain_text("через минуту можно сесть")
