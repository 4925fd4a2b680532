"""A family of five at one table for two: the queue, who is next, and the scoreboard."""

from playwright.sync_api import expect

from tests.browser.party import Party
from tests.browser.rival import Rival
from tests.browser.scenes import SCALE, Shot
from tests.browser.tour import Stops

PICTURES: dict[str, list[Shot]] = {
    "winner-stays": [
        ("waiting", (390, 780), "light"),
        ("next", (390, 780), "dark"),
        ("scores", (390, 780), "light"),
    ]
}


def _seated(family: list[Rival]) -> list[Rival]:
    seats = {one.state["you"]["seat"]: one for one in family}
    return [seats[0], seats[1]]


def _win(family: list[Rival], seat: int) -> None:
    """A row along the floor, while the other piles stones on top."""
    players, own, other = _seated(family), iter([2, 3, 4, 5]), iter([6, 2, 3, 3])
    while (turn := players[0].state["turn"]) is not None:
        players[turn].command("move", move={"column": next(own if turn == seat else other)})


def scenes(party: Party) -> Stops:
    code = party.new_room(game="connect4", options={"players": 2})
    family = [party.rival(name, room=code) for name in ("Мама", "Папа", "Боря", "Вера")]
    family[0].command("start")
    for child in family[2:]:
        child.command("queue", on=True)
    for winner in (0, 1, 1):
        _win(family, winner)
        for player in _seated(family):
            player.command("rematch", accept=True)
    for one in family:
        if one.state["you"]["seat"] is None:
            one.command("queue", on=False)

    anya = party.phone(device_scale_factor=SCALE).join("Аня", "Наблюдать", f"r/{code}")
    anya.tap("Встать в очередь")
    expect(anya.button("Выйти из очереди")).to_be_visible()
    for one in family:
        if one.state["you"]["seat"] is None:
            one.command("queue", on=True)
    expect(anya.page.locator(".queue-bar small")).to_contain_text(",")
    yield "waiting", anya

    _win(family, 1)
    expect(anya.page.locator(".up-next")).to_contain_text("Аня")
    yield "next", anya

    anya.tap("Меню", "Счёт вечера")
    expect(anya.dialog).to_contain_text("Победы")
    yield "scores", anya
