"""The ways to the screens of Planes, against a person and against the desktop program."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.party import Party
from tests.browser.phone import ENEMY, Phone
from tests.browser.rival import Rival, position

LAYOUT = [
    {"x": 2, "y": 0, "dir": "up"},
    {"x": 7, "y": 0, "dir": "up"},
    {"x": 2, "y": 9, "dir": "down"},
]
HEADS = ["В-1", "З-1", "В-10"]
"""Of `LAYOUT`, which leaves the bottom right quarter open."""


def start_placing(party: Party, phone: Phone, name: str = "Аня", rival_name: str = "Боря") -> Rival:
    """The rival has seat 0. The phone has seat 1, and is offered `LAYOUT` when it first asks."""
    code = party.new_room(game="planes", options={"turnSeconds": 0})
    rival = party.rival(rival_name, room=code)
    offer = {"ok": True, "code": "OK", "move": {"place": LAYOUT}}
    phone.detours.add("/layouts/random", lambda call: call.answer(offer), once=True)
    phone.join(name, path=f"r/{code}")
    rival.command("start")
    expect(phone.page.locator(".moorings .plane")).to_have_count(3)
    return rival


def drop(rival: Rival, cell: str) -> None:
    x, y = position(cell)
    rival.command("move", move={"x": x, "y": y})


def bomb(phone: Phone, cell: str, outcome: str) -> None:
    """In the phone's turn, once that comes."""
    assert phone.await_turn()
    phone.aim(cell)
    phone.tap("Огонь")
    phone.expect_cell(cell, outcome, ENEMY)


class Desktop:
    """The desktop program's end of the line."""

    def __init__(self, connection: socket.socket) -> None:
        connection.settimeout(20)
        self._connection = connection
        self._lines = connection.makefile(encoding="ascii")

    def say(self, *lines: str) -> None:
        self._connection.sendall("".join(f"{line}\r\n" for line in lines).encode())

    def hear(self) -> str:
        return self._lines.readline().strip()

    def answer(self, word: str) -> None:
        """To the bomb that has been dropped."""
        self.hear()
        self.say(word, "continue")
        assert self.hear() == "continue"

    def bomb(self, where: str) -> str:
        self.say(where, "continue")
        answer = self.hear()
        assert self.hear() == "continue"
        return answer

    def hang_up(self) -> None:
        self._lines.close()
        self._connection.close()


@contextmanager
def answering(listener: socket.socket) -> Iterator[Desktop]:
    """Takes the server's call, and loses the toss."""
    listener.settimeout(20)
    desktop = Desktop(listener.accept()[0])
    try:
        desktop.say("0")
        desktop.hear()
        yield desktop
    finally:
        desktop.hang_up()
