"""A person at the controls of a tank, and what their page then sends and is told."""

from typing import Any

from tests.browser.party import Party
from tests.browser.phone import Phone
from tests.browser.rival import Rival
from tests.drawn_maps import drawn

LANE = drawn((".", 5, 24, 44, 26), ground="@")
"""One tank wide, so whoever fires towards the other must hit."""

_UNTIL = """async ({ model }) => {
    const patience = Date.now() + 20000;
    for (;;) {
        const { room } = model, tank = room?.view?.tanks[room.you.seat];
        const sent = window.tapped?.moves, last = sent?.[sent.length - 1];
        if (CONDITION) return tank;
        if (Date.now() > patience) throw Error(JSON.stringify({ tank, last }));
        await new Promise(resume => setTimeout(resume, 25));
    }
}"""
_TAP_THE_SOCKET = """() => {
    const { send } = WebSocket.prototype, tapped = (window.tapped = { moves: [] });
    WebSocket.prototype.send = function (text) {
        const { move } = JSON.parse(text);
        if (move) tapped.moves.push(move);
        tapped.socket = this;
        send.call(this, text);
    };
}"""


def duel_in_a_lane(party: Party, phone: Phone, **options: int) -> Rival:
    """The rival, in seat 1, stands still."""
    phone.join("Аня")
    phone.page.evaluate(_TAP_THE_SOCKET)
    rival = party.rival()
    lane = {"sessionToken": rival.token, "name": "Коридор", "rows": LANE}
    chosen = {"map": party.http.post("/api/games/tanks/maps", json=lane).json()["map"]["id"]}
    config = {"game": "tanks", "options": {**chosen, **options}}
    assert phone.run("session.js", f"({{ command }}) => command('config', {config})")
    phone.tap("Начать игру")
    phone.expect_screen("match")
    return rival


def until(phone: Phone, condition: str) -> Any:
    """The condition is JavaScript over `room`, `tank`, the moves `sent` and the `last` one."""
    return phone.run("model.js", _UNTIL.replace("CONDITION", condition))


def towards(rival: Rival) -> str:
    own, other = rival.state["view"]["tanks"][:2]
    return "right" if own["x"] < other["x"] else "left"


class Thumbs:
    """Real touches, several at once."""

    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self._devtools = phone.page.context.new_cdp_session(phone.page)
        self._down: dict[int, dict[str, float]] = {}

    def put(self, thumb: int, label: str) -> None:
        """Put it on a key, or slide it there."""
        box = self._phone.button(label).bounding_box()
        assert box is not None
        self.put_at(thumb, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def put_at(self, thumb: int, x: float, y: float) -> None:
        kind = "touchMove" if thumb in self._down else "touchStart"
        self._down[thumb] = {"id": thumb, "x": x, "y": y}
        self._send(kind, list(self._down.values()))

    def lift(self, thumb: int) -> None:
        self._send("touchEnd", [self._down.pop(thumb)])

    def cancel(self) -> None:
        """As when a call comes in."""
        self._down.clear()
        self._send("touchCancel", [])

    def _send(self, kind: str, points: list[dict[str, float]]) -> None:
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
