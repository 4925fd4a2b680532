"""A person at the map editor, who draws by real touches or with the mouse."""

from tests.browser.party import Party
from tests.browser.phone import Phone

Cell = tuple[int, int]

_CANVAS = """field => {
    field.querySelector("tanks-lcd").fit();  // as it would in the next frame
    return field.querySelector("canvas").getBoundingClientRect().toJSON();
}"""


def enter_tanks(party: Party, phone: Phone, name: str = "Аня", room: str = "") -> str:
    room = room or party.new_room(game="tanks")
    phone.join(name, path=f"r/{room}")
    return room


class Easel:
    def __init__(self, phone: Phone) -> None:
        self._page = phone.page
        self._devtools = phone.page.context.new_cdp_session(phone.page)
        self.field = phone.page.get_by_role("application")
        self.name = phone.page.get_by_label("Название карты")
        self.verdict = phone.page.locator(".map-verdict[aria-busy=false]")

    @property
    def rows(self) -> tuple[str, ...]:
        """What the display has been given to show."""
        return tuple(self.field.locator("tanks-lcd").evaluate("lcd => lcd.value.rows"))

    def press(self, *labels: str) -> None:
        """The editor's buttons never move, so there is no need to wait for them to settle."""
        for label in labels:
            self._page.get_by_role("button", name=label, exact=True).tap(force=True)

    def points(self, *cells: Cell) -> list[dict[str, float]]:
        box = self.field.evaluate(_CANVAS)
        side = box["width"] / 50
        return [
            {"x": box["x"] + (x + 0.5) * side, "y": box["y"] + (y + 0.5) * side} for x, y in cells
        ]

    def touch(self, kind: str, *points: dict[str, float]) -> None:
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def swipe(self, *cells: Cell) -> None:
        """As fast as can be: the page hears of no place between these."""
        first, *rest = self.points(*cells)
        self.touch("touchStart", first)
        for point in rest:
            self.touch("touchMove", point)
        self.touch("touchEnd")

    def drag(self, *cells: Cell) -> None:
        first, *rest = self.points(*cells)
        self._page.mouse.move(first["x"], first["y"])
        self._page.mouse.down()
        for point in rest:
            self._page.mouse.move(point["x"], point["y"])
        self._page.mouse.up()
