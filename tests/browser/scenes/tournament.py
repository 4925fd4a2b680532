"""A class of thirty, a few rounds into a tournament of Four in a Row."""

from collections import defaultdict
from random import Random

from playwright.sync_api import expect

from tests.browser.administrator import HostedParty
from tests.browser.contest import Contest, Contestant
from tests.browser.scenes import SCALE, Shot
from tests.browser.tour import Stops

PICTURES: dict[str, list[Shot]] = {
    "tournament": [("wall", (1280, 720), "light"), ("match", (360, 720), "dark")]
}

CLASS = """Боря Вера Гоша Даша Егор Женя Зоя Илья Катя Лёва Маша Никита Оля Петя Рита Саша Тимур
Ульяна Федя Юля Яна Артём Василиса Глеб Дима Ева Кирилл Лиза Миша""".split()  # noqa: SIM905
_ROUNDS = 4
_COLUMNS = [3, 3, 4, 2, 2, 4, 1, 5, 3, 4]


def tables(pupils: list[Contestant]) -> list[list[Contestant]]:
    """Those of each room, once all are paired. One who is alone there plays the phone."""
    for pupil in pupils:
        pupil.look()
    by_room = defaultdict(list)
    for pupil in pupils:
        by_room[pupil.sit().state["room"]].append(pupil)
    return list(by_room.values())


def scenes(party: HostedParty) -> Stops:
    contest = Contest(party, party.administration, width=7, height=6, turnSeconds=60)
    anya = contest.enter(party.phone(device_scale_factor=SCALE), "Аня")
    pupils = [contest.contestant(name) for name in CLASS]
    contest.rule("start")
    luck = Random(1)
    for _ in range(_ROUNDS):
        for table in tables(pupils):
            luck.choice(table).command("resign")

    last_round = tables(pupils)
    for table in last_round:
        by_seat = {pupil.state["you"]["seat"]: pupil for pupil in table}
        for column in _COLUMNS:
            if mover := by_seat.get(table[0].state["turn"]):
                mover.command("move", move={"column": column})
            else:
                expect(anya.page.locator(".turn.yours")).to_be_visible()
                move = {"move": {"column": column}}
                anya.run("session.js", f"it => it.command('move', {move})")
    yield "match", anya

    tv = contest.show(party.phone(device_scale_factor=SCALE))
    expect(tv.page.locator(".feature .four-stage")).to_be_visible()
    tv.page.wait_for_function("[...document.images].every(image => image.complete)")
    yield "wall", tv
