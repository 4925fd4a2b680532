"""The ways to Battleship's own screens, placement and the replay, and to handle them."""

from itertools import combinations
from random import Random
from typing import Any

from playwright.sync_api import expect

from tests.browser.party import Party
from tests.browser.phone import OWN, Phone
from tests.browser.rival import COLUMNS, Rival

SIZES = [(568, 320), (844, 390), (1024, 768), (1920, 1080), (390, 844), (320, 568)]
FLEET = [
    {"x": x, "y": y, "length": length, "horizontal": True}
    for length, y, columns in [(4, 0, [0]), (3, 2, [0, 4]), (2, 4, [0, 3, 6]), (1, 6, [0, 2, 4, 6])]
    for x in columns
]
"""In ranks from the top left corner, which leaves rows 9 and 10 open."""

_MEASURE = """parts => {
    scrollTo(0, 0);
    const boxes = selector => [...document.querySelectorAll(selector)]
        .map(part => ({ ...part.getBoundingClientRect().toJSON(), name: part.className }))
        .filter(box => box.width);
    const { scrollWidth: width, scrollHeight: height } = document.documentElement;
    return { width, height, parts: boxes(parts), buttons: boxes("button, input, a") };
}"""


def start_placing(party: Party, phone: Phone, name: str = "Аня", rival_name: str = "Боря") -> Rival:
    """The rival has seat 0. The phone has seat 1, and is offered `FLEET` the first time it asks."""
    rival = party.rival(rival_name)
    rival.command("config", options={"placement": "manual"})
    offer = {"ok": True, "code": "OK", "move": {"place": FLEET}}
    phone.detours.add("/layouts/random", lambda call: call.answer(offer), once=True)
    phone.join(name)
    rival.command("start")
    expect(phone.page.locator(".moorings .hull")).to_have_count(10)
    return rival


def centre(phone: Phone, cell: str) -> tuple[float, float]:
    box = phone.cell(cell, OWN).bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Real touches, which the browser would turn into scrolling if the page let it."""

    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self._devtools = phone.page.context.new_cdp_session(phone.page)

    def drag(self, start: str, *way: str) -> None:
        self._touch("touchStart", start)
        self.slide(*way)

    def slide(self, *way: str) -> None:
        for cell in way:
            self._touch("touchMove", cell)

    def lift(self) -> None:
        self._touch("touchEnd")

    def cancel(self) -> None:
        self._touch("touchCancel")

    def _touch(self, kind: str, *cells: str) -> None:
        points = [dict(zip("xy", centre(self._phone, cell), strict=True)) for cell in cells]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def play_out(party: Party, shots: int, names: tuple[str, str] = ("Аня", "Боря")) -> str:
    """Two players shoot in earnest, until the one to move resigns. Returns the match's id."""
    players, rng = [party.rival(name) for name in names], Random(1)
    players[0].command("start")
    for _ in range(shots):
        state = players[0].state
        if state["result"]:
            break
        shooter = players[state["turn"]]
        shooter.fire(_target(shooter.state, rng))
    else:
        players[players[0].state["turn"]].command("resign")
    return str(players[0].state["gameId"])


def _target(state: dict[str, Any], rng: Random) -> str:
    rows = state["view"]["boards"][1 - state["you"]["seat"]]["rows"]
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    unknown = [cell for cell, sign in signs.items() if sign == "."]
    beside_hits = [
        (x, y)
        for x, y in unknown
        if "x" in map(signs.get, [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
    ]
    x, y = rng.choice(beside_hits or unknown)
    return f"{COLUMNS[x]}-{y + 1}"


def check_fits(phone: Phone, parts: str, *, scrolls: bool = False) -> None:
    """At every size `parts` are on the first screen and apart. Ends on the smallest phone."""
    for width, height in SIZES:
        phone.resize((width, height))
        found = phone.page.evaluate(_MEASURE, parts)
        assert found["width"] <= width
        assert scrolls or found["height"] <= height
        assert found["parts"]
        for box in found["parts"]:
            assert 0 <= box["left"] < box["right"] <= width, (width, box)
            assert 0 <= box["top"] < box["bottom"] <= height, (height, box)
        for a, b in combinations(found["parts"], 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) <= 1, (width, a, b)
        for box in found["buttons"]:
            assert min(box["width"], box["height"]) >= 44, (width, box)
