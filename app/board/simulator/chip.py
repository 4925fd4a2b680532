"""Runs MicroPython as a board would: with a folder for flash, and restarts that keep the port."""

import json
import os
import select
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from app.board.bundle import HW
from app.board.simulator.hardware import Hardware

assert sys.platform != "win32"

import termios
import tty

HEAP = "64k"
_CONSOLE_KEPT = 64 * 1024
_encode = json.JSONEncoder(separators=(",", ":"), default=lambda raw: {"hex": raw.hex()}).encode


class Chip:
    """While it is entered, a thread carries bytes, answers the stand-ins and resets when due."""

    def __init__(
        self, micropython: str, flash: Path, hardware: Hardware, off_seconds: float = 0.1
    ) -> None:
        self._off_seconds = off_seconds
        self._micropython, self.flash, self.hardware = micropython, flash, hardware
        self.boots = 0
        self.console = bytearray()
        self._cable, self._plug = os.openpty()
        tty.setraw(self._plug)
        os.set_blocking(self._cable, False)
        self.port = os.ttyname(self._plug)
        self._is_on, self._unfinished = True, b""
        self._thread = threading.Thread(target=self._run)

    def __enter__(self) -> Self:
        self._boot()
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._is_on = False
        self.cut_power()  # which wakes the thread
        self._thread.join()
        self._halt()
        os.close(self._cable)
        os.close(self._plug)

    def cut_power(self) -> None:
        self._process.kill()

    def _run(self) -> None:
        while self._is_on:
            try:
                self._carry()
            except (OSError, EOFError):
                self.hardware.resets_at = 0
            if self._is_on and time.monotonic() >= self.hardware.resets_at:
                self._halt()
                time.sleep(self._off_seconds)
                self._boot()

    def _carry(self) -> None:
        for source in select.select([self._cable, self._usb, self._line.fileno()], [], [], 0.05)[0]:
            data = os.read(source, 4096)
            if not data:
                raise EOFError
            if source == self._line.fileno():
                self._answer(data)
                continue
            if source == self._cable:
                data = self.hardware.without_ctrl_c(data)
            with suppress(BlockingIOError):  # as on the chip, what nobody reads is lost
                os.write(self._usb if source == self._cable else self._cable, data)
            if source == self._usb:
                self._log(data)

    def _answer(self, data: bytes) -> None:
        """Questions begin with a zero byte. The rest is what the interpreter has to say."""
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        for line in lines:
            remark, _, question = line.partition(b"\0")
            self._log(remark and remark + b"\n")
            if question:
                try:
                    reply = [None, self.hardware.answer(json.loads(question))]
                except OSError as refusal:
                    reply = [str(refusal), None]
                if self.hardware.resets_at:
                    text = _encode([*reply, round(self.hardware.skipped * 1000)])
                    self._line.sendall(text.encode() + b"\n")

    def _log(self, data: bytes) -> None:
        self.console.extend(data)
        del self.console[:-_CONSOLE_KEPT]

    def _boot(self) -> None:
        self._usb, terminal = os.openpty()
        _pass_everything_but_ctrl_c(terminal)
        os.set_blocking(self._usb, False)
        self._line, their_line = socket.socketpair()
        self._unfinished = b""
        launcher = [sys.executable, "-I", "-S", str(Path(__file__).with_name("launch.py"))]
        script = ["-X", f"heapsize={HEAP}", "-i", "-c", "import power_on"]
        with their_line:
            self._process = subprocess.Popen(
                [*launcher, self._micropython, *script],
                stdin=terminal,
                stdout=terminal,
                stderr=their_line.fileno(),
                cwd=self.flash,
                env={"MICROPYPATH": str(HW / "stand_ins")},
                start_new_session=True,
            )
        os.close(terminal)
        self.boots += 1

    def _halt(self) -> None:
        self._process.kill()
        self._process.wait()
        self._line.close()
        os.close(self._usb)
        self.hardware.power_off()


def _pass_everything_but_ctrl_c(terminal: int) -> None:
    tty.setraw(terminal)
    mode = termios.tcgetattr(terminal)
    mode[tty.LFLAG] |= termios.ISIG | termios.NOFLSH
    for key in (termios.VQUIT, termios.VSUSP):
        mode[tty.CC][key] = bytes([os.fpathconf(terminal, "PC_VDISABLE")])
    termios.tcsetattr(terminal, termios.TCSANOW, mode)
