"""A battle of eight tanks, on a phone and on the TV."""

from tests.browser.party import Party
from tests.browser.phone import Phone
from tests.browser.scenes import SCALE, Shot
from tests.browser.tour import Stops

PICTURES: dict[str, list[Shot]] = {
    "tanks": [("play", (360, 680), "light"), ("play", (360, 680), "dark")],
    "tanks-tv": [("tv", (1088, 612), "dark")],
}
_BUSY = """async ({ model, onUpdate }) => {
    const isBusy = ({ tick, tanks, bullets }) => tick > 200 && bullets.length > 1
        && tanks[0].alive && !tanks[0].shield && tanks.filter((tank) => tank.alive).length > 5;
    while (!isBusy(model.room.view)) await new Promise((go) => setTimeout(go, 10));
    onUpdate(() => {});
}"""


def freeze(phone: Phone) -> None:
    """At a moment when shots are flying."""
    phone.run("model.js", _BUSY)


def scenes(party: Party) -> Stops:
    room = party.new_room(game="tanks", options={"map": "town", "goal": 20})
    phone = party.phone(device_scale_factor=SCALE).join("Аня", path=f"r/{room}")
    for name in ("Боря", "Вера"):
        party.phone().join(name, path=f"r/{room}")
    tv = party.phone(device_scale_factor=SCALE).open(f"tv?room={room}")
    for seat in range(3, 8):
        phone.run("session.js", f"it => it.command('vacate', {{ seat: {seat}, bot: true }})")
    phone.tap("Начать игру")
    phone.expect_screen("match")
    tv.page.locator("canvas").wait_for()
    freeze(tv)
    freeze(phone)
    yield "play", phone
    yield "tv", tv
