"""How Tanks looks and sounds: the display, the speaker, a spectator, the TV and the replay."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.party import Party
from tests.browser.phone import Phone
from tests.browser.showcase import Showcase, View, melee, tank, view_at
from tests.drawn_maps import LOPSIDED, drawn

Cell = tuple[int, int]
KILL = re.compile("Стреляет .+ — горит .+")
FITTED = """ratio => {
    const canvas = document.querySelector("canvas");
    const { width } = canvas.getBoundingClientRect();
    const box = document.querySelector("tanks-lcd").getBoundingClientRect();
    const spare = (Math.min(box.width, box.height) - width) * ratio;
    return devicePixelRatio === ratio && canvas.width % 50 === 0
        && Math.abs(width * ratio - canvas.width) < 0.1 && spare > 0 && spare < 50 + 4 * ratio;
}"""


def around(x: int, y: int, reach: int = 1) -> set[Cell]:
    span = range(-reach, reach + 1)
    return {(x + dx, y + dy) for dx in span for dy in span}


def differing(these: dict[Cell, int], those: dict[Cell, int]) -> set[Cell]:
    return {cell for cell in these if these[cell] != those[cell]}


def test_the_display_draws_the_view_in_whole_pixels_and_the_speaker_sounds_it(party: Party) -> None:
    phone = party.phone((320, 568), reduced_motion="no-preference", device_scale_factor=1)
    showcase = Showcase(phone)
    showcase.show(view_at(0, rows=LOPSIDED))
    showcase.call("laidOut")
    check_sprites(showcase)
    check_gliding(showcase)
    check_aftermath(showcase)
    check_beacon(showcase)
    check_frames_are_cheap(showcase)
    check_sharpness(showcase)
    check_sound(phone, showcase)


def check_sprites(showcase: Showcase) -> None:
    bare = showcase.cells()
    tanks = [
        tank(10, 40),
        tank(20, 40, "left"),
        None,
        tank(30, 40, "down"),
        tank(40, 40, shield=True),
    ]
    bullet = {"x": 30, "y": 20, "dir": "up", "seat": 3}
    showcase.show(view_at(1, *tanks, rows=LOPSIDED, bullets=[bullet]), own=0, still=True)
    assert not showcase.call("run", 2)["asking"]
    cells = showcase.cells()

    covered = differing(bare, cells)
    own, shielded = around(10, 40, 2), around(40, 40, 2)
    assert covered >= own
    assert covered & (shielded - around(40, 40))
    flying = {(30, 20), (30, 21), (30, 22)}
    assert covered - own - shielded - around(20, 40) - around(30, 40) == flying
    hulls = [showcase.call("hull", x, 40) for x in (10, 20, 30)]
    assert hulls == [".#. #o# #.#", ".## #o. .##", "#.# #o# .#."]
    assert len({cells[x, 40] for x in (10, 20, 30, 40)}) == 4


def check_gliding(showcase: Showcase) -> None:
    """A step on a socket, and then three at once, as by polling."""
    showcase.show(view_at(100, tank(10, 10, "right")), own=0)
    showcase.call("run", 4, 1000)
    for tick, start, end in [(102, 9, 10), (108, 10, 13)]:
        showcase.show(view_at(tick, tank(end + 1, 10, "right")), own=0)
        edges = []
        while showcase.call("run", 1, 45)["asking"]:
            edges.append(showcase.call("blackEdge", 9))
        steps = [after - before for before, after in pairwise(edges)]
        assert edges[0] == start
        assert len(steps) >= 2
        assert all(0 < step < 0.6 for step in steps)
        assert showcase.call("blackEdge", 9) == end

    ahead = "() => ({ x: 30, y: 10, dir: 'right' })"
    show = f"view => showcase.show({{ view, own: 0, forecast: {ahead} }})"
    showcase.page.evaluate(show, view_at(109, tank(14, 10, "right")))
    assert showcase.call("run", 10)["asking"]
    assert showcase.call("blackEdge", 9) == 29
    showcase.call("show", None)
    assert not showcase.call("run", 0)["asking"]


def check_aftermath(showcase: Showcase) -> None:
    showcase.show(view_at(200, tank(10, 10), rows=drawn(("#", 30, 30, 30, 30))))
    showcase.call("laidOut")
    showcase.show(view_at(201, tank(10, 10, alive=False, deaths=1)))
    showcase.call("run", 2, 250)
    during = showcase.cells()
    assert not showcase.call("run", 3, 250)["asking"]
    after = showcase.cells()

    passing = differing(during, after)
    assert passing & (around(10, 10, 3) - around(10, 10))
    assert passing & around(30, 30)
    assert passing <= around(10, 10, 3) | around(30, 30)
    wreck = {(9, 9), (11, 9), (10, 10), (9, 11), (11, 11)}
    assert {cell for cell in after if after[cell] != after[0, 0]} == wreck


def check_beacon(showcase: Showcase) -> None:
    """With reduced motion, in which a tank also moves by whole cells."""
    showcase.page.emulate_media(reduced_motion="reduce")
    showcase.show(view_at(240, tank(20, 20, "right", deaths=1)), own=0)
    showcase.call("run", 1)
    lit = showcase.cells()
    assert lit[49, 20] == lit[20, 49] != lit[49, 49]
    showcase.show(view_at(242, tank(21, 20, "right", deaths=1)), own=0)
    showcase.call("run", 1, 3000)
    assert showcase.call("blackEdge", 19) == 20
    unlit = showcase.cells()
    assert unlit[49, 20] == unlit[49, 49]
    showcase.page.emulate_media(reduced_motion="no-preference")


def check_frames_are_cheap(showcase: Showcase) -> None:
    def drive(tick: int) -> dict[str, int]:
        tanks = [tank(tick // 2 - 140, 5 + 5 * seat, "right") for seat in range(8)]
        showcase.show(view_at(tick, *tanks, rows=LOPSIDED))
        strokes: dict[str, int] = showcase.call("run", 5)
        return strokes

    assert drive(300)["fillRect"] > 0
    strokes = drive(302)
    assert strokes["fillRect"] == 0
    assert 0 < strokes["drawImage"] <= 5 * 8 * 2  # a tank is wiped, and then stamped


def check_sharpness(showcase: Showcase) -> None:
    """One page goes from screen to screen, and is turned on its side."""
    page = showcase.page
    devtools = page.context.new_cdp_session(page)
    for ratio, width, height in [(1.5, 320, 568), (2.625, 320, 568), (3, 568, 250), (1, 320, 568)]:
        screen = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": True}
        devtools.send("Emulation.setDeviceMetricsOverride", screen)
        showcase.call("laidOut")
        showcase.show(view_at(400, rows=LOPSIDED))
        showcase.call("run", 1)
        page.wait_for_function(FITTED, arg=ratio, polling=20)
        looks = {(LOPSIDED[y][x], look) for (x, y), look in showcase.cells().items()}
        assert len(looks) == len({look for _, look in looks}) == 3, ratio


def check_sound(phone: Phone, showcase: Showcase) -> None:
    def level(views: list[View], seat: int | None = 0, measure: str = "peak") -> float:
        return float(showcase.call("record", views, seat)[measure])

    def remember(key: str, value: str) -> None:
        phone.run("memory.js", f"({{ remember }}) => remember('{key}', '{value}')")

    tanks = tank(10, 10), tank(30, 30)
    lull = [view_at(tick, *tanks) for tick in range(20)]
    shot = [lull[0], view_at(1, *tanks, bullets=[{"x": 10, "y": 7, "dir": "up", "seat": 0}])]
    kill = [lull[0], view_at(6, tanks[0], tank(30, 30, alive=False, deaths=1, lostTo=[0]))]
    tune = level(lull)
    assert 0.03 < tune < 0.2
    assert level(melee(80)) < 0.9

    remember("tanks-tune", "off")
    assert level(lull) == 0
    assert level(kill) > level(shot) > tune
    assert level(shot, 0, "rms") == pytest.approx(4 * level(shot, 1, "rms"), rel=0.3)
    assert level([view_at(tick, *tanks) for tick in (3379, 3380)]) == 0
    assert level([view_at(tick, *tanks) for tick in (3399, 3400)]) > 0
    phone.page.evaluate("Object.defineProperty(document, 'hidden', { value: 1, writable: true })")
    assert level(kill) == 0
    phone.page.evaluate("document.hidden = false")
    remember("tanks-tune", "on")
    remember("muted", "yes")
    assert level(kill) == 0


def test_a_battle_is_watched_on_a_phone_and_the_tv_and_then_replayed(party: Party) -> None:
    room = party.new_room(game="tanks")
    owner = party.rival("Ж" * 16, room=room)
    people = [owner, *(party.rival(f"Мишень {seat}", room=room) for seat in range(1, 7))]
    owner.command("vacate", seat=7, bot=True, level="hard")
    owner.command("config", options={"goal": 1000})
    phone = party.phone((320, 568)).join("Вера", "Наблюдать", f"r/{room}")
    page = phone.page
    scores = page.get_by_role("list", name="Счёт").get_by_role("listitem")
    owner.command("start")

    expect(scores).to_have_count(8)
    expect(page.get_by_role("timer")).to_contain_text("2:")
    field = page.get_by_role("img", name="Поле боя").bounding_box()
    expect(page.locator(".tanks-feed [role=img]").first).to_have_accessible_name(KILL)
    expect(page.locator(".leading").first).to_contain_text("1-е место")
    assert page.get_by_role("img", name="Поле боя").bounding_box() == field
    phone.tap("Звук")
    assert phone.run("sound.js", "({ muted }) => muted()")

    phone.open(f"tv?room={room}").resize((1280, 720))
    expect(scores.first).to_contain_text("Ж" * 16)
    expect(phone.button("Музыка")).to_have_attribute("aria-pressed", "false")
    phone.tap("Музыка")
    expect(phone.button("Звук")).to_have_attribute("aria-pressed", "true")
    phone.tap("Музыка")
    assert phone.run("games/tanks/sound/switch.js", "it => it.tuneWanted()") is False
    for part in (page.locator(".way-in img"), page.locator("canvas"), scores.last):
        expect(part).to_be_in_viewport(ratio=1)
    assert page.locator("canvas").evaluate("canvas => canvas.width") >= 600
    assert violations(phone) == []

    for person in people:
        person.command("resign")
    state = owner.state
    kills = state["view"]["tanks"][7]["score"]
    leader = page.locator("tbody tr").first
    expect(leader).to_contain_text("ESP32")
    expect(leader.get_by_role("cell")).to_have_text(["1", str(kills), "0"])
    assert page.locator("tanks-lcd").bounding_box()["height"] >= 450

    phone.open(f"r/{room}").resize((667, 375))
    expect(page.get_by_role("link", name="Повтор партии")).to_be_in_viewport(ratio=1)

    phone.open(f"replay/{state['gameId']}").resize((320, 568))
    expect(page.locator(".tanks-lapse")).to_contain_text("Ускоренная запись")
    expect(page.get_by_role("timer")).to_have_text("3:00")
    steps = party.http.get(f"/api/replays/{state['gameId']}").json()["steps"]
    for step in steps:
        phone.tap("Ход вперёд")
        if "deaths" in str(step["patch"]):
            break
        expect(page.locator(".deed")).to_have_text("Бой продолжается")
    expect(page.locator(".deed")).to_have_text(KILL)
    expect(page.locator(".tanks-scores .waiting").first).to_contain_text("танк подбит")
    phone.tap("В конец")
    expect(page.locator(".tanks-scores .out")).to_have_count(7)
    assert violations(phone) == []
