"""An account: registering, the profile, and the leaders."""

from playwright.sync_api import expect

from tests.browser.holder import PASSWORD, Holder, field, follow
from tests.browser.party import Party
from tests.browser.scenes import SCALE, Shot
from tests.browser.tour import Stops

FLAGS = ["--accounts"]
PICTURES: dict[str, list[Shot]] = {
    "accounts": [
        ("register", (390, 780), "light"),
        ("profile", (390, 780), "dark"),
        ("leaders", (390, 780), "light"),
    ],
}
OTHERS = ["Боря", "Вера", "Гоша", "Даша"]


def scenes(party: Party) -> Stops:
    phone = party.phone(device_scale_factor=SCALE).open("account#register")
    field(phone, "Имя").fill("Аня")
    field(phone, "Пароль").fill(PASSWORD)
    yield "register", phone

    phone.tap("Создать аккаунт")
    expect(phone.heading).to_have_text("Аня")
    own = Holder(party.http, "Аня", "sign-in")
    first, *rest = (Holder(party.http, name) for name in OTHERS)
    first.beat(own)
    own.beat(first, "stacks")
    for place, other in enumerate(rest):
        first.beat(other)
        own.beat(other)
        other.beat(rest[place - 1])
    phone.page.reload()
    expect(phone.page.locator(".account-career")).to_have_count(2)
    yield "profile", phone

    follow(phone, "Лидеры")
    expect(phone.page.get_by_role("rowheader")).to_have_count(len(OTHERS) + 1)
    yield "leaders", phone
