"""The map editor of Tanks, and the lobby's choice of maps."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.detours import Call
from tests.browser.map_easel import Easel, enter_tanks
from tests.browser.party import Party
from tests.browser.phone import Phone
from tests.drawn_maps import LOPSIDED, OTHER, as_text, drawn

MAPS = "/api/games/tanks/maps"
READY = "На этой карте можно играть!"
HOSTILE = "../<img src=x \"&lt;'"
_FITS = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth <= innerWidth && scrollHeight <= innerHeight;
}"""
_FIRST_ROWS = """({ model }) => new Promise(resolve => Object.defineProperty(model, "room", {
    get: () => window.room,
    set(room) {
        window.room = room;
        window.firstRows ??= room?.view?.rows;
    },
}, resolve(void (window.room = model.room))))"""
_HAND_OVER = """([kind, text]) => {
    const data = new DataTransfer();
    if (kind === "paste") data.setData("text/plain", text);
    else data.items.add(new File([text], "Брошенная.txt"));
    document.body.dispatchEvent(kind === "paste"
        ? new ClipboardEvent(kind, { clipboardData: data, bubbles: true })
        : new DragEvent(kind, { dataTransfer: data, bubbles: true }));
}"""


def key(phone: Phone, *keys: str) -> None:
    for one in keys:
        phone.page.keyboard.press(one)


def test_a_map_is_drawn_by_finger_mouse_and_keys_then_mended_saved_and_played(party: Party) -> None:
    phone = party.phone((320, 568))
    room = enter_tanks(party, phone)
    page, easel = phone.page, Easel(phone)
    expect(page.get_by_role("img", name="План карты «Двор»")).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(one => one.name).join()")
    assert "/lobby/lobby.js" in loaded
    assert "/editor/" not in loaded
    phone.tap("Нарисовать свою")

    # Two leaps of a finger make an unbroken corner, on the brush's grid.
    easel.swipe((7, 7), (16, 7), (16, 16))
    corner = [("#", 6, 6, 17, 8), ("#", 15, 6, 17, 17)]
    assert easel.rows == drawn(*corner)

    # A browser may spend the tap that follows a quick stroke on stopping a fling.
    steel = phone.button("Сталь").bounding_box()
    easel.swipe(*[(x, 7) for x in range(6, 18, 2)])
    easel.touch("touchStart", {"x": steel["x"] + 20, "y": steel["y"] + 20})
    easel.touch("touchEnd")
    expect(phone.button("Сталь")).to_have_attribute("aria-pressed", "true")

    easel.drag((0, 42), (7, 42), (7, 49))
    expect(easel.verdict).to_contain_text("Сталь отрезала часть поля")
    assert page.locator(".map-fault").evaluate(
        "path => ['x', 'y', 'width', 'height'].map(side => Math.round(path.getBBox()[side]))"
    ) == [0, 44, 6, 6]
    assert easel.verdict.evaluate("line => line.scrollHeight - line.clientHeight") <= 1
    easel.verdict.evaluate("line => line.style.fontSize = '20px'")
    assert page.evaluate(_FITS)
    easel.verdict.evaluate("line => line.style.fontSize = ''")
    assert violations(phone) == []
    party.tolerate("status of 400")
    phone.tap("Играть")
    expect(phone.notice).to_contain_text("Сталь отрезала часть поля")

    russian_z = {"key": "я", "code": "KeyZ", "ctrlKey": True}
    easel.field.dispatch_event("keydown", russian_z)
    expect(easel.verdict).to_have_text(READY)
    easel.press("Вернуть")
    assert "@" in easel.rows[49]
    easel.press("Отмена", "Зеркало", "Лево-право", "Отразить нарисованное")
    walls = [*corner, ("#", 32, 6, 43, 8), ("#", 32, 6, 34, 17)]
    assert easel.rows == drawn(*walls)

    # The ruler forgives a wobble, and the mirror doubles the line.
    easel.press("Кисть", "1×1", "Фигура", "Линия")
    easel.swipe((3, 30), (9, 36), (14, 31))
    walls += [("@", 3, 30, 14, 30), ("@", 35, 30, 46, 30)]
    assert easel.rows == drawn(*walls)

    # Two fingers magnify, and draw nothing.
    near, far = easel.points((14, 12), (16, 12)), easel.points((9, 12), (21, 12))
    easel.touch("touchStart", near[0])
    easel.touch("touchStart", *near)
    easel.touch("touchMove", *far)
    easel.touch("touchEnd")
    expect(phone.button("Лупа")).to_have_attribute("aria-pressed", "true")
    easel.press("Ластик")
    easel.swipe((15, 10))
    walls += [(".", 15, 10, 15, 10), (".", 34, 10, 34, 10)]
    assert easel.rows == drawn(*walls)

    easel.press("Зеркало", "Нет", "Фигура", "Блок")
    easel.field.focus()
    key(phone, "ArrowRight")
    expect(phone.spoken).to_have_text("Столбец 17, строка 11: кирпич")
    key(phone, "2", "Space", "ArrowRight", "ArrowDown", "Space")
    expect(phone.spoken).to_have_text("Столбец 18, строка 12: сталь")
    picture = drawn(*walls, ("@", 16, 10, 17, 11))
    assert easel.rows == picture

    easel.name.fill(HOSTILE)
    phone.tap("Сохранить")
    expect(phone.notice).to_contain_text(f"«{HOSTILE}» сохранена")
    expect(phone.notice).to_contain_text("200")
    phone.tap("Ещё")
    with page.expect_download() as download:
        phone.tap("Скачать файл")
    assert download.value.suggested_filename == "img src x lt.txt"
    assert Path(download.value.path()).read_bytes() == as_text(picture).encode()
    phone.tap("Очистить поле")
    assert easel.rows == drawn()

    # Both the draft and the way back from clearing it outlive a reload.
    expect(phone.dialog).to_be_hidden()
    page.reload()
    easel.press("Отмена")
    expect(easel.name).to_have_value(HOSTILE)
    phone.resize((568, 320))
    assert page.evaluate(_FITS)

    phone.run("model.js", _FIRST_ROWS)  # before the bots break anything
    phone.tap("Играть")
    phone.expect_screen("match")
    assert tuple(page.evaluate("firstRows")) == picture
    state = party.rival(role="spectator", room=room).state
    assert state["map"]["name"] == HOSTILE
    assert [seat["bot"] for seat in state["seats"] if seat] == [False, True, True, True]
    assert [one["name"] for one in party.http.get(MAPS).json()["maps"][5:]] == [HOSTILE]


def test_a_guest_imports_a_map_loses_nothing_and_plays_it_apart(party: Party) -> None:
    room = party.new_room(game="tanks")
    owner = party.rival(room=room)
    for number in range(16):
        body = {"sessionToken": owner.token, "name": f"№{number}", "rows": OTHER}
        assert party.http.post(MAPS, json=body).json()["ok"]
    phone = party.phone()
    enter_tanks(party, phone, room=room)
    page, easel = phone.page, Easel(phone)

    # Only the thumbnails in sight are fetched.
    phone.tap("Все карты")
    expect(phone.button("Двор").locator("canvas")).to_be_visible()
    oldest = phone.button("№0")
    fetched = f"performance.getEntriesByType('resource').filter(e => e.name.includes('{MAPS}/'))"
    assert page.evaluate(f"{fetched}.length") < 16
    oldest.scroll_into_view_if_needed()
    expect(oldest.locator("canvas")).to_be_visible()
    oldest.tap()
    expect(easel.name).to_have_value("№0")
    expect(easel.verdict).to_have_text(READY)

    def choose_file(name: str, content: bytes) -> None:
        with page.expect_file_chooser() as chooser:
            phone.tap("Загрузить файл")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    party.tolerate("status of 400", "ERR_FAILED")
    phone.tap("Ещё")
    expect(phone.dialog).to_contain_text("Хранятся 200 последних")
    choose_file("short.txt", as_text(LOPSIDED[:49]).encode())
    expect(phone.notice).to_contain_text("Строк в карте: 49")
    assert easel.rows == OTHER
    choose_file("Лабиринт.txt", "\r\n".join(LOPSIDED).encode("utf-16"))  # Notepad's "Unicode"
    expect(easel.name).to_have_value("Лабиринт")
    expect(phone.dialog).to_be_hidden()
    assert easel.rows == LOPSIDED
    for kind, name in (("drop", "Брошенная"), ("paste", "")):
        page.evaluate(_HAND_OVER, [kind, as_text(drawn(("@", 10, 0, 10, 49)))])
        expect(easel.name).to_have_value(name)
    expect(easel.verdict).to_contain_text("Сталь отрезала")

    # A verdict that comes late is dropped, and a lost one is asked for again.
    held: list[Call] = []
    phone.detours.add("/maps/check", held.append, once=True)
    with page.expect_request("**/maps/check"):
        easel.swipe((30, 30))
    easel.press("Отмена", "Отмена", "Отмена")
    expect(easel.verdict).to_have_text(READY)
    with page.expect_event("requestfinished", lambda request: request.url.endswith("/check")):
        held[0].let_through()
    phone.tap("Ещё")
    expect(phone.dialog).to_be_visible()
    key(phone, "Escape")
    expect(phone.dialog).to_be_hidden()
    expect(easel.verdict).to_have_text(READY)
    phone.detours.add("/maps/check", Call.lose)
    easel.swipe((40, 4))
    expect(easel.verdict).to_contain_text("Сервер не отвечает")
    phone.detours.remove("/maps/check")
    expect(easel.verdict).to_have_text(READY)
    picture = easel.rows

    page.go_back()
    phone.tap("Рисовать дальше", "Играть", "Предложить ведущему")
    expect(phone.notice).to_contain_text("предложена в чате")
    assert "«Лабиринт»" in owner.state["chat"][-1]["text"]

    owner.command("start")
    phone.expect_screen("match")
    expect(phone.notice).to_contain_text("рисунок ждёт в редакторе")
    owner.command("reset", confirm=True)
    phone.tap("Рисовать дальше")
    assert easel.rows == picture

    phone.tap("Играть", "В своей комнате")
    phone.expect_screen("match")
    assert phone.room != room
    assert [seat["name"] for seat in owner.state["seats"] if seat] == ["Боря"]
    phone.run("session.js", "({ command }) => command('reset', { confirm: true })")
    expect(page.locator(".map-name")).to_have_text("Лабиринт")
    phone.tap("Выбрать карту")
    expect(phone.button("Лабиринт")).to_have_attribute("aria-current", "true")
    phone.tap("Крепость")
    expect(page.locator(".map-name")).to_have_text("Крепость")

    # Back among the company as a spectator, whom a match does not disturb.
    phone.tap(f"Вернуться в комнату {room}")
    expect(page.locator(".map-name")).to_have_text("Двор")
    phone.tap("Рисовать дальше")
    expect(easel.field).to_be_visible()
    owner.command("vacate", seat=1, bot=True)
    owner.command("start")
    phone.tap("Закрыть редактор: идёт матч")
    phone.expect_screen("match")


def test_the_lobby_names_a_map_only_in_russian_and_explains_a_replaced_one(party: Party) -> None:
    room = party.new_room(game="tanks")
    owner = party.rival(room=room)
    phone = party.phone()
    page, name = phone.page, phone.page.locator(".map-name")
    held: list[Call] = []
    phone.detours.add("/maps/yard", held.append, once=True)
    with page.expect_request("**/maps/yard"):
        enter_tanks(party, phone, room=room)
    expect(name).to_be_empty()
    expect(page.locator(".map-unknown")).to_be_empty()
    held[0].let_through()
    expect(name).to_have_text("Двор")

    page.goto("about:blank")
    body = {"sessionToken": owner.token, "name": "Старая"}
    first = party.http.post(MAPS, json={**body, "rows": OTHER}).json()["map"]["id"]
    owner.command("config", options={"map": first})
    assert party.http.post(MAPS, json={**body, "rows": LOPSIDED}).json()["ok"]
    party.tolerate("status of 404")
    phone.open(f"r/{room}")
    expect(name).to_have_text("Старая")
    expect(page.locator(".map-unknown")).to_contain_text("уже нет в списке")
