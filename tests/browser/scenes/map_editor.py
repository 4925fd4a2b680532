"""The gallery of maps, a map being drawn with the mirror, and one that cannot be played."""

from playwright.sync_api import expect

from tests.browser.map_easel import Easel, enter_tanks
from tests.browser.party import Party
from tests.browser.scenes import SCALE, Shot
from tests.browser.tour import Stops

PICTURES: dict[str, list[Shot]] = {
    "map-editor": [
        ("gallery", (360, 680), "light"),
        ("drawing", (360, 680), "light"),
        ("fault", (360, 680), "dark"),
    ],
}


def scenes(party: Party) -> Stops:
    phone = party.phone(device_scale_factor=SCALE)
    enter_tanks(party, phone)
    phone.tap("Выбрать карту")
    expect(phone.button("Карьер").locator("canvas")).to_be_visible()
    yield "gallery", phone

    phone.tap("Чистое поле", "Зеркало", "Лево-право")
    easel = Easel(phone)
    easel.name.fill("Кот")
    easel.name.blur()
    easel.swipe((24, 13), (16, 13), (7, 4), (7, 34), (16, 43), (24, 43))
    easel.swipe((0, 30), (13, 30))
    easel.swipe((19, 34), (19, 37), (24, 37))
    phone.tap("Сталь")
    easel.swipe((16, 19), (16, 22))
    easel.swipe((24, 30))
    expect(easel.verdict).to_contain_text("можно играть")
    yield "drawing", phone

    easel.swipe((0, 40), (10, 40), (10, 49))
    expect(easel.verdict).to_contain_text("Сталь отрезала")
    yield "fault", phone
