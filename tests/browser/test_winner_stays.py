"""The queue for a seat, and the evening's scoreboard."""

from playwright.sync_api import Locator, expect

from tests.browser.axe import violations
from tests.browser.party import Party
from tests.browser.phone import Phone

JOIN, QUIT = "Встать в очередь", "Выйти из очереди"
FITS = """() => {
    const top = document.querySelector(".queue-bar").getBoundingClientRect().top;
    const boards = [...document.querySelectorAll("[role=grid]")];
    return boards.length > 0 && boards.every(it => it.getBoundingClientRect().bottom <= top);
}"""


def place(phone: Phone) -> Locator:
    return phone.page.locator(".queue-bar b")


def scores(phone: Phone) -> Locator:
    return phone.page.locator(".evening tbody tr")


def resign(phone: Phone) -> None:
    phone.tap("Меню", "Сдаться")
    phone.dialog.get_by_role("button", name="Сдаться").tap()


def test_a_family_of_five_takes_turns_through_two_games(party: Party) -> None:
    anya = party.phone()
    borya = party.duel(anya)
    vera = party.phone((320, 568)).join("Вера")
    expect(vera.dialog).to_contain_text("Свободных мест нет")
    vera.dialog.get_by_role("button", name=JOIN).tap()
    expect(place(vera)).to_have_text("Ваш номер в очереди: 1")
    assert vera.page.evaluate(FITS)
    assert violations(vera) == []
    gena, dasha = party.rival("Гена"), party.rival("Даша")
    for late in (gena, dasha):
        late.command("queue", on=True)
    expect(anya.page.locator(".queue-tab")).to_have_text("Очередь: Вера, Гена, Даша")

    resign(anya)
    expect(place(vera)).to_have_text("Вы играете следующую партию")
    expect(anya.page.locator(".up-next b")).to_have_text("Вера — Боря")
    expect(anya.page.get_by_role("timer", name="До следующей партии")).to_contain_text("0:")
    borya.command("rematch", accept=True)
    anya.tap("Начать сразу")
    expect(vera.notice).to_have_text("Дождались — вы за столом!")
    expect(anya.notice).to_have_text("Вы уступили место. Ваш номер в очереди: 3")

    borya.command("resign")
    anya.tap("Сменить игру", "Матрёшки")
    expect(anya.heading).to_have_text("Матрёшки")
    expect(anya.page.locator(".queue li")).to_have_text(["Даша", "Аня", "Боря"])
    expect(scores(anya)).to_have_text(["1 Вера11", "2 Боря12", "3 Аня01"])
    assert violations(anya) == []

    anya.tap("Начать игру")
    vera.expect_screen("match")
    gena.command("resign")
    expect(scores(vera)).to_have_text(["1 Вера22", "2 Боря12", "3 Аня01", "3 Гена01"])
    vera.tap("В лобби")
    expect(vera.seat(1)).to_contain_text("Даша")

    anya.tap("Обнулить счёт")
    anya.dialog.get_by_role("button", name="Обнулить счёт").tap()
    expect(scores(vera)).to_have_count(0)


def test_a_player_rotated_out_while_away_comes_back_to_the_queue_and_no_dialog(
    party: Party,
) -> None:
    anya, tv = party.phone(), party.phone((1280, 720)).open("tv")
    borya = party.duel(anya)
    party.rival("Вера").command("queue", on=True)
    expect(tv.page.locator(".queue li")).to_have_text(["Вера"])
    resign(anya)
    expect(tv.page.locator(".up-next b")).to_have_text("Вера — Боря")
    expect(scores(tv)).to_have_text(["1 Боря11", "2 Аня01"])

    anya.page.goto("about:blank")
    borya.command("rematch", accept=False)
    expect(anya.open().page.locator(".queue .own")).to_have_text("Аня")
    assert anya.run("model.js", "({ model }) => model.dialog") is None
    anya.tap("Начать игру")
    anya.tap(QUIT)
    expect(place(anya)).to_have_text("Хотите сыграть?")
    assert borya.state["queue"] == []
    anya.tap("Меню", "Счёт вечера")
    expect(anya.dialog.get_by_role("rowheader")).to_have_text(["1 Боря", "2 Аня"])
