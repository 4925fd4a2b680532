"""Tanks' display and speaker, given views by hand. `showcase.js` is the page's half."""

import json
from pathlib import Path
from random import Random
from typing import Any

from app.games.tanks import bots, maps
from app.games.tanks.controls import Move
from app.games.tanks.rules import Options, Tanks, open_battle
from tests.browser.phone import Phone

View = dict[str, Any]


class Showcase:
    def __init__(self, phone: Phone) -> None:
        self.page = phone.open().page
        phone.expect_screen("join")
        phone.run("dom.js", Path(__file__).with_suffix(".js").read_text())

    def call(self, name: str, *details: object) -> Any:
        # As text, since Playwright is slow to pass many small values.
        return self.page.evaluate(f"it => showcase.{name}(...JSON.parse(it))", json.dumps(details))

    def show(self, view: View, **picture: object) -> None:
        self.call("show", {"view": view, **picture})

    def cells(self) -> dict[tuple[int, int], int]:
        """Cells with equal numbers have equal pixels."""
        rows = json.loads(self.call("cells"))
        return {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}


def tank(x: int, y: int, way: str = "up", **fields: object) -> dict[str, Any]:
    usual = {"alive": True, "score": 0, "deaths": 0, "shield": False, "lostTo": []}
    return {"x": x, "y": y, "dir": way, **usual, **fields}


def view_at(tick: int, *tanks: object, **fields: object) -> View:
    usual = {"endsAt": 3600, "goal": 10, "rows": ["." * 50] * 50, "bullets": []}
    return {"tick": tick, "tanks": tanks, **usual, **fields}


def melee(ticks: int) -> list[View]:
    """Each view of eight bots' battle."""
    rules, rng = Tanks(), Random(1)
    battle = open_battle(Options(goal=1000), maps.SHIPPED["town"], range(8), rng)
    views = [battle.view()]
    for _ in range(ticks):
        for seat in range(8):
            if move := bots.LEVELS["normal"](views[-1], seat, rng):
                battle = rules.move(battle, seat, Move(**move), rng).state
        battle = rules.tick(battle, rng).state
        views.append(battle.view())
    return views
