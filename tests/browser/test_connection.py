"""A bad network costs time, never a move or a seat."""

from playwright.sync_api import expect

from tests.browser.detours import Call
from tests.browser.party import Party
from tests.browser.phone import OWN, YOUR_TURN, Phone
from tests.browser.rival import Rival
from tests.browser.wire import Wire

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


def wired_duel(party: Party) -> tuple[Phone, Wire, Rival]:
    phone = party.phone()
    phone.page.clock.install()
    wire = Wire(phone.page)
    rival = party.duel(phone)
    phone.expect_link("онлайн")
    return phone, wire, rival


def stop_time(phone: Phone) -> None:
    """With no timer firing, whatever happens next was caused by the test's own step."""
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 2)


def trade_misses(phone: Phone, rival: Rival) -> None:
    phone.fire(rival.own_cells(".")[0])
    water = phone.cells(OWN, "вода")[0]
    rival.fire(water)
    phone.expect_cell(water, "мимо", OWN)


def test_a_match_goes_on_by_polling_while_the_socket_is_closed_or_silently_dead(
    party: Party,
) -> None:
    phone, wire, rival = wired_duel(party)
    wire.cut()
    phone.expect_link("опрос")
    trade_misses(phone, rival)
    trade_misses(phone, rival)
    assert wire.sent_of("move") == []

    wire.blocked = False
    phone.expect_link("онлайн")
    trade_misses(phone, rival)
    assert len(wire.sent_of("move")) == 1

    stop_time(phone)
    wire.go_silent()
    phone.page.clock.run_for(30_000)
    expect(phone.link).not_to_contain_text("онлайн")
    phone.page.clock.resume()
    phone.expect_link("опрос")
    trade_misses(phone, rival)


def test_a_shot_whose_answer_is_lost_is_sent_again_and_made_once(party: Party) -> None:
    phone, wire, rival = wired_duel(party)
    ply, deck = rival.state["ply"], rival.own_cells("S")[0]
    stop_time(phone)
    wire.go_silent()
    phone.aim(deck)
    phone.tap("Огонь")
    while rival.state["ply"] == ply:
        phone.page.evaluate("0")  # The wire moves only while Playwright is being called.
    phone.expect_cell(deck, "не открыта")

    with phone.page.expect_response("**/game/move?*") as resent:
        phone.page.clock.run_for(5000)
        phone.page.clock.resume()
    assert resent.value.request.post_data_json["commandId"] == wire.sent_of("move")[0]["commandId"]
    assert resent.value.ok
    expect(phone.page.locator(".recent")).to_contain_text(f"Вы: {deck}")
    assert rival.state["ply"] == ply + 1


def test_a_lost_update_is_made_up_for_at_the_next_one_or_on_waking(party: Party) -> None:
    phone, wire, rival = wired_duel(party)
    phone.fire(rival.own_cells(".")[0])
    stop_time(phone)
    lost_version = rival.state["version"] + 1
    wire.loses = lambda frame: frame["type"] == "update" and frame["version"] == lost_version
    first, second = phone.cells(OWN, "корабль")[:2]
    rival.fire(first)
    rival.fire(second)
    expect(phone.grid(OWN).get_by_label("корабль")).to_have_count(18)
    assert wire.sent_of("sync")

    wire.go_silent()
    water = phone.cells(OWN, "вода")[0]
    rival.fire(water)
    phone.expect_cell(water, "вода", OWN)
    phone.page.evaluate(WAKE)
    expect(phone.heading).to_have_text(YOUR_TURN)
    expect(phone.spoken).to_have_text(f"Боря: {water} — мимо. {YOUR_TURN}")


def test_another_release_reloads_the_page_once_and_a_busy_server_costs_no_seat(
    party: Party,
) -> None:
    def busy(call: Call) -> None:
        call.answer({"ok": False, "code": "SERVER_BUSY", "message": ""}, status=503)

    party.tolerate("503")
    phone, wire, rival = wired_duel(party)
    info = {**party.http.get("/api/info").json(), "release": "next"}
    phone.detours.add("/api/info*", lambda call: call.answer(info))
    loads: list[str] = []
    phone.page.on("request", lambda sent: loads.append(sent.resource_type))
    with phone.page.expect_event("load"):
        wire.cut()
    phone.expect_link("опрос")
    trade_misses(phone, rival)
    assert loads.count("document") == 1

    phone.detours.remove("/api/info*")
    phone.detours.add("/api/state?*", busy)
    phone.expect_link("нет сети")
    phone.page.reload()
    expect(phone.page.locator(".wait")).to_contain_text("На сервере сейчас нет места")

    stop_time(phone)
    phone.detours.remove("/api/state?*")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    trade_misses(phone, rival)
