"""Playing Tanks. The server runs in real time, so each step waits for a state, never for a time."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.party import Party
from tests.browser.phone import Phone
from tests.browser.tank_driver import Thumbs, duel_in_a_lane, towards, until

KEY_NAMES = {"left": "Влево", "right": "Вправо"}
RELEASED = "last && !last.drive && !last.fire"
STILLNESS = """() => [scrollX, scrollY, visualViewport.scale, String(getSelection()),
    document.documentElement.scrollHeight <= innerHeight]"""
BOXES = """() => ["canvas", ".tanks-pad", ".tanks-fire"].map(
    part => document.querySelector(part).getBoundingClientRect().toJSON())"""
AT_ONCE = """({ model }) => {
    const { forecast } = document.querySelector("tanks-lcd").value;
    const [server, rival] = model.room.view.tanks;
    const codes = [server.x < rival.x ? "ArrowRight" : "ArrowLeft", "Space"];
    const keys = type => codes.map(code => dispatchEvent(new KeyboardEvent(type, { code })));
    keys("keydown");
    const { x, bullet } = forecast(performance.now());
    keys("keyup");
    return [Math.abs(x - server.x) > 0, Boolean(bullet), model.room.view.bullets.length];
}"""
GAMEPAD = """([axes, pressed]) => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: pressed.includes(at) }));
    navigator.getGamepads = () => [null, { axes, buttons }];
}"""
ASKED_ABOUT_ABSENCE = """async ({ absence, askAgain }) => {
    const { room } = (await import(new URL("../model.js", document.styleSheets[0].href))).model;
    const seats = room.seats.map((seat, index) => ({ ...seat, absent: index === 1 }));
    const unbidden = absence({ ...room, seats });
    askAgain();
    return [unbidden, absence({ ...room, seats })].map(Boolean);
}"""
LISTEN_FOR_SHOTS = "({ VOICES }) => void (VOICES.shot = level => (window.shotLevel = level))"
NO_SOCKETS = """() => {
    window.WebSocket = class { close() {} };
    tapped.socket.close();
}"""


def check_layout(phone: Phone, size: tuple[int, int], least_field: int) -> None:
    phone.resize(size)
    until(phone, f"document.querySelector('canvas').clientWidth >= {least_field}")
    field, pad, fire = phone.page.evaluate(BOXES)
    for box in (field, pad, fire):
        assert 0 <= box["left"] < box["right"] <= size[0]
        assert 0 <= box["top"] < box["bottom"] <= size[1]
    if size[0] > size[1]:
        assert pad["right"] <= field["left"] < field["right"] <= fire["left"]
    else:
        assert field["bottom"] <= min(pad["top"], fire["top"])


def test_a_tank_drives_fires_and_scores_by_two_thumbs_and_then_by_keyboard(party: Party) -> None:
    phone = party.phone((320, 568))
    rival = duel_in_a_lane(party, phone, goal=1)
    thumbs, start = Thumbs(phone), until(phone, "tank")
    check_layout(phone, (320, 568), least_field=300)

    thumbs.put(0, "Вверх")
    until(phone, "tank.dir === 'up'")
    thumbs.put(1, "Огонь")
    until(phone, "last.drive === 'up' && last.fire")
    thumbs.put_at(0, 80, 60)  # far off the pad, and apart as for a zoom
    thumbs.put_at(1, 310, 560)
    thumbs.lift(1)
    until(phone, "last.drive === 'up' && !last.fire")
    assert phone.page.evaluate(STILLNESS) == [0, 0, 1, "", True]
    thumbs.cancel()
    until(phone, RELEASED)

    thumbs.put(0, "Вниз")
    thumbs.put(0, KEY_NAMES[towards(rival)])
    until(phone, f"tank.x !== {start['x']}")
    thumbs.put(1, "Огонь")
    expect(phone.heading).to_have_text("Победа!")
    thumbs.cancel()
    assert rival.state["view"]["tanks"][0]["score"] == 1
    expect(phone.notice).to_be_empty()

    expect(phone.button("Сыграть ещё")).to_be_in_viewport(ratio=1)
    rival.command("rematch")
    phone.tap("Сыграть ещё")
    start = until(phone, "room.phase === 'IN_PROGRESS' && tank")
    until(phone, RELEASED)
    check_layout(phone, (844, 390), least_field=350)
    keyboard = phone.page.keyboard
    keyboard.down("KeyW")
    keyboard.down("ArrowDown")
    until(phone, "tank.dir === 'down'")
    keyboard.up("ArrowDown")
    until(phone, "tank.dir === 'up'")
    keyboard.up("KeyW")
    # As a Russian layout reports the keys A and D.
    code, key = {"left": ("KeyA", "ф"), "right": ("KeyD", "в")}[towards(rival)]
    phone.page.dispatch_event("body", "keydown", {"code": code, "key": key})
    until(phone, f"tank.x !== {start['x']}")
    keyboard.down("Space")
    expect(phone.heading).to_have_text("Победа!")
    page = phone.page
    page.evaluate("addEventListener('keydown', event => window.scrolls = !event.defaultPrevented)")
    keyboard.down("Space")  # still held, so it repeats
    assert page.evaluate("scrolls") is False
    keyboard.up("Space")
    assert rival.state["seats"][0]["totals"]["kills"] == 2


def test_controls_answer_at_once_let_go_when_they_should_and_work_by_polling(party: Party) -> None:
    phone = party.phone()
    rival = duel_in_a_lane(party, phone, goal=99)
    page, keyboard = phone.page, phone.page.keyboard
    until(phone, "sent.length")
    assert phone.run("model.js", AT_ONCE) == [True, True, 0]

    keyboard.down("ArrowUp")
    until(phone, "sent.filter(move => move.drive === 'up').length > 1")
    page.evaluate("dispatchEvent(new Event('blur'))")
    until(phone, RELEASED)
    keyboard.down("ArrowUp")
    until(phone, "last.drive === 'up'")
    page.get_by_role("button", name="Чат").focus()
    keyboard.press("Space")
    until(phone, RELEASED)
    keyboard.up("ArrowUp")
    phone.draft.focus()
    keyboard.type("a d")
    expect(phone.draft).to_have_value("a d")
    keyboard.press("Escape")

    page.locator("canvas").hover()
    page.mouse.down()
    phone.button("Вниз").hover()  # in passing: it is released elsewhere
    until(phone, "last.drive === 'down'")
    page.mouse.move(100, 100)
    page.mouse.up()
    until(phone, RELEASED)

    page.evaluate(GAMEPAD, [[0.3, 0.2], [0]])
    until(phone, "last.fire && !last.drive")
    page.evaluate(GAMEPAD, [[0.3, 0.9], []])
    until(phone, "tank.dir === 'down' && !last.fire")
    page.evaluate(GAMEPAD, [[0, 0], [12]])
    until(phone, "tank.dir === 'up'")
    page.evaluate("delete navigator.getGamepads")
    until(phone, RELEASED)

    page.evaluate(NO_SOCKETS)
    expect(page.get_by_text("Связь медленная")).to_be_visible()
    keyboard.press("ArrowDown")
    until(phone, "tank.dir === 'down'")
    keyboard.press("ArrowLeft")
    until(phone, "tank.dir === 'left'")

    page.reload()
    phone.expect_link("онлайн")
    phone.button("Вверх").tap()
    until(phone, "tank.dir === 'up'")
    phone.run("session.js", "({ command }) => command('autoplay', { on: true })")
    expect(phone.button("Огонь")).to_have_count(0)
    phone.run("games/tanks/sound/voices.js", LISTEN_FOR_SHOTS)
    until(phone, "window.shotLevel === 1")  # no longer foreseen, so heard when the server shows it
    phone.tap("Вернуть управление")
    expect(phone.button("Огонь")).to_be_visible()
    assert violations(phone) == []
    rival.command("resign")
    expect(phone.heading).to_have_text("Победа!")


def test_a_spectator_joins_a_running_fight_resigns_and_comes_back(party: Party) -> None:
    room = party.new_room(game="tanks")
    owner, *_ = [party.rival(f"Игрок {number}", room=room) for number in range(7)]
    owner.command("start")
    phone = party.phone((1280, 720), is_mobile=False, has_touch=False).open(f"r/{room}")
    expect(phone.page.locator(".door")).to_contain_text("Идёт партия · Свободно 1 место")
    phone.type_name("Аня")
    phone.button("Наблюдать").click()
    phone.button("В бой").click()
    expect(phone.page.get_by_text("Ехать — стрелки или WASD")).to_be_visible()
    expect(phone.button("Огонь")).to_be_hidden()
    phone.page.keyboard.press("KeyS")
    until(phone, "room.you.seat === 7 && tank.dir === 'down'")
    assert phone.run("sheets/absence.js", ASKED_ABOUT_ABSENCE) == [False, True]

    phone.run("session.js", "({ command }) => command('resign')")
    expect(phone.page.locator(".tanks-sidelines")).to_contain_text("Вы сдались")
    assert owner.state["phase"] == "IN_PROGRESS"
    phone.button("Снова в бой").click()
    until(phone, "room.you.seat === 7 && tank")
    assert phone.notice.text_content() == ""
    phone.page.keyboard.press("KeyA")
    until(phone, "tank.dir === 'left'")


def test_a_friend_gets_into_a_fight_whose_seats_are_held_by_bots(party: Party) -> None:
    room = party.new_room(game="tanks")
    owner = party.rival(room=room)
    owner.command("config", mode="bot")
    owner.command("start")
    phone = party.phone().join("Аня", "Наблюдать", f"r/{room}")
    expect(phone.page.locator(".tanks-sidelines")).to_contain_text("Бот уступит вам место")
    phone.tap("В бой")
    expect(phone.button("Огонь")).to_be_visible()
