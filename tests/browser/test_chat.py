"""Chat and reactions."""

from playwright.sync_api import expect

from tests.browser.party import Party
from tests.browser.wire import Wire

MARKUP = "<b>привет</b> &amp; <img src=x>"


def test_chat_is_marked_unread_shown_as_text_and_outlasts_the_screens(party: Party) -> None:
    owner = party.rival()
    party.rival("Вера")
    owner.say("до вас")
    phone = party.phone((320, 568)).join("Аня", "Наблюдать")
    expect(phone.button("Чат")).to_be_visible()
    owner.say(MARKUP)
    expect(phone.spoken).to_have_text(f"Боря пишет: {MARKUP}")
    expect(phone.page.locator(".peek")).to_have_text(f"Боря {MARKUP}")
    owner.say("ау")
    phone.page.reload()
    phone.tap("Чат: 2 новых сообщения")
    said = phone.page.locator(".bubble span")
    expect(said).to_have_text(["до вас", MARKUP, "ау"])

    phone.draft.press_sequentially("Удчи")
    for _ in range(2):
        phone.draft.press("ArrowLeft")
    owner.command("start")
    for number in range(12):
        owner.say(f"№ {number}")
    phone.expect_screen("match")
    expect(phone.page.get_by_text("№ 11", exact=True)).to_be_in_viewport()
    phone.page.keyboard.type("а\n")
    expect(said.last).to_have_text("Удачи")
    expect(phone.draft).to_have_value("")

    phone.tap("🔥")
    expect(phone.page.locator(".float")).to_have_text("🔥Аня")
    expect(phone.button("Чат")).to_be_visible()
    assert owner.state["chat"][-1]["text"] == "🔥"
    assert phone.page.evaluate("document.documentElement.scrollHeight") <= 568


def test_a_message_that_is_too_long_or_refused_stays_in_the_field(party: Party) -> None:
    party.tolerate("429")
    phone = party.phone()
    Wire(phone.page).cut()
    phone.join("Аня").tap("Чат")
    phone.say("🦔" * 302)
    expect(phone.notice).to_have_text("Слишком длинно: уберите 2 знака.")
    expect(phone.draft).to_have_value("🦔" * 302)

    refusal = {"ok": False, "code": "RATE_LIMITED"}
    phone.detours.add("/game/chat?*", lambda call: call.answer(refusal, status=429), once=True)
    phone.say("🦔" * 300)
    expect(phone.notice).to_contain_text("Слишком часто")
    phone.tap("Отправить")
    expect(phone.page.locator(".bubble span")).to_have_text("🦔" * 300)
