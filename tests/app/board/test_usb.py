"""The server's side of the cable, on ptys."""

import errno
import json
import os
import select
import tty
from types import SimpleNamespace

import httpx
import pytest
import serial

from actors import board_lines
from actors.board_link import Closed, Opened
from actors.mailbox import Mailbox
from app.board import ports, usb_wire
from app.problem import ProblemError
from tests.hw.rig import AT_HOME, until
from tests.hw.rig import board_in_info as info


class Socket:
    """A USB socket, whose name outlasts whatever is plugged into it."""

    def __init__(self, path):
        self.path = path

    def plug_in(self):
        self.end, self._device = os.openpty()
        tty.setraw(self._device)
        self.path.symlink_to(os.ttyname(self._device))

    def unplug(self):
        self.path.unlink()
        os.close(self.end)
        os.close(self._device)

    def next_line(self):
        line = b""
        while not line.endswith(b"\n"):
            assert select.select([self.end], [], [], 30)[0]
            line += os.read(self.end, 1)
        return json.loads(line)

    def answer(self):
        assert self.next_line() == {"t": "hello"}
        os.write(self.end, b'rst:0x15 (USB_UART_HPSYS)\r\n{"t": "hello", "fw": "1.0.0"}\r\n')
        return until(lambda: self.next_line().get("urls"))


@pytest.fixture
def usb(tmp_path):
    socket = Socket(tmp_path / "ttyACM0")
    yield socket
    if socket.path.is_symlink():
        socket.unplug()


def test_the_link_outlasts_unplugging_and_says_once_what_is_wrong(serve, usb):
    server = serve("--board", str(usb.path), speed=4)
    until(lambda: "cable" in server.log)
    assert info(server) is None
    for _ in range(2):
        usb.plug_in()
        assert usb.answer() == [server.url]
        assert info(server)["fw"] == "1.0.0"
        usb.unplug()
        until(lambda: info(server) is None)
    assert server.log.count("There is no") == 1


def test_under_a_public_address_the_board_is_still_linked_and_reported(serve, usb):
    usb.plug_in()
    server = serve("--board", str(usb.path), "--public-url", "https://example.org/games")
    assert usb.answer() == ["https://example.org/games", server.url]
    until(lambda: info(server))


def test_a_board_that_never_reads_holds_up_neither_play_nor_the_end(serve, usb):
    usb.plug_in()
    server = serve("--board", str(usb.path), "--bot-delay", "0")
    usb.answer()
    while select.select([], [usb._device], [], 0.05)[1]:
        os.write(usb._device, b"x" * 100)
    with httpx.Client(base_url=f"{server.url}/api", verify=False) as http:
        joined = http.post("/session/join", json={"name": "Аня"}).json()
        sent = {"sessionToken": joined["sessionToken"], "gameId": joined["state"]["gameId"]}
        for mode in ["bot", "pvp"] * 20:
            assert http.post("/game/config", json={**sent, "mode": mode}).json()["ok"]
    assert server.stop() == 0


def test_the_real_firmware_is_told_again_after_it_restarts(serve, board):
    rig = board(AT_HOME, may_restart=True)
    server = serve("--board", rig.chip.port)
    until(lambda: (info(server) or {}).get("reachesHost"))
    assert info(server).items() >= {"via": "usb", "mode": "station", "address": rig.address}.items()
    for name in ("settings.json", "settings.copy"):
        (rig.flash / name).write_text(json.dumps(AT_HOME, ensure_ascii=False))
    rig.restart()
    until(lambda: rig.leads_to() == f"{server.url}/")


def test_only_ports_with_the_boards_usb_id_are_touched(monkeypatch):
    devices = {
        "modem": (0x2C7C, 0x125),
        "uart": (None, None),
        "s2": (0x303A, 2),
        "c6": ports.USB_ID,
    }
    listed = [
        SimpleNamespace(device=name, vid=vid, pid=pid) for name, (vid, pid) in devices.items()
    ]
    monkeypatch.setattr(ports, "comports", lambda: listed)
    assert ports.choose(None) == "c6"
    listed.append(SimpleNamespace(device="other", vid=0x303A, pid=0x1001))
    with pytest.raises(ProblemError, match="--port c6 or other"):
        ports.choose(None)
    listed.clear()
    with pytest.raises(ProblemError, match="many only charge"):
        ports.choose(None)


async def test_another_makers_project_on_such_a_chip_is_let_go(usb, monkeypatch, nursery, caplog):
    usb.plug_in()
    monkeypatch.setattr(usb_wire, "STRANGER_AFTER", 0.01)
    monkeypatch.setattr(usb_wire, "_LONGEST_PAUSE", 0.01)
    there, inbox = [str(usb.path)], Mailbox(8)
    looks = [there, there, there, [], there]  # the second time, it is plugged in anew
    monkeypatch.setattr(ports, "plugged_in", lambda: looks.pop(0) if looks else there)
    nursery.start_soon(usb_wire.keep_linked, inbox, None)
    assert [type(await inbox.receive()) for _ in range(4)] == [Opened, Closed, Opened, Closed]
    assert looks == []
    assert "wardroom board install" in caplog.text
    ports.open_port(str(usb.path)).close()


async def test_a_joystick_on_the_cable_is_let_go_at_once_and_in_silence(board, nursery, caplog):
    rig, inbox = board(url="http://party.test/api/joystick/" + "0" * 32), Mailbox(8)
    nursery.start_soon(usb_wire.keep_linked, inbox, rig.chip.port)
    (await inbox.receive()).wire.offer(board_lines.HELLO)
    assert type(await inbox.receive()) is Closed
    assert caplog.text == ""


def test_the_port_is_opened_without_resetting_the_chip(monkeypatch):
    changes = []

    class Recording:
        def __init__(self, *arguments, **chosen):
            assert not {"rts", "dtr", "rtscts", "dsrdtr"} & set(chosen)

        def __setattr__(self, line, level):
            changes.append((line, level))

    monkeypatch.setattr(serial, "Serial", Recording)
    ports.open_port("COM3")
    assert changes == [("rts", False), ("dtr", False)]


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (serial.SerialException(errno.EACCES, "could not open port"), "usermod -aG dialout"),
        (serial.SerialException("could not open port 'COM3': PermissionError(13, ...)"), "is busy"),
        (
            serial.SerialException("could not open port 'COM3': FileNotFoundError(2, ...)"),
            "no COM3",
        ),
    ],
)
def test_errors_that_cannot_be_made_here_say_what_to_do(monkeypatch, error, advice):
    def refuse(*arguments, **chosen):
        raise error

    monkeypatch.setattr(serial, "Serial", refuse)
    with pytest.raises(ProblemError, match=advice):
        ports.open_port("COM3")
