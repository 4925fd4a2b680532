"""Everything on the board but its processor. It answers the stand-ins in `hw/stand_ins`."""

import math
import time
from collections import deque
from typing import Any, NamedTuple, TypeAlias

from app.board.simulator.controls import Controls
from app.board.simulator.radio import AccessPoint, Station

Colour: TypeAlias = tuple[int, int, int]

DARK: Colour = (0, 0, 0)
_PLAIN_LED: Colour = (63, 40, 0)
_CTRL_C = b"\x03"
_PIXEL_PIN, _BUTTON_PIN, _PLAIN_LED_PIN = 8, 9, 15


class Ports(NamedTuple):
    address: str
    http: int
    dns: int
    link: int


class Hardware:
    def __init__(
        self, variant: str, ports: Ports, station: Station, access_point: AccessPoint
    ) -> None:
        self.variant, self.ports = variant, ports
        self.station, self.access_point = station, access_point
        self.led = deque[Colour]([DARK], maxlen=1000)
        """As it was set, each tenth of a second."""
        self.pins: dict[int, int] = {}
        self.is_button_down = False
        """BOOT."""
        self.controls = Controls()
        self.skipped = 0.0
        """Seconds added to the board's clock at its next question, but not to the watchdog's."""
        self.feeds = 0
        self.resets_at = math.inf
        self._watchdog = math.inf
        self._is_looping = self._is_interrupted = False

    def answer(self, question: list[Any]) -> object:
        """Raises `OSError` where the driver would."""
        match question:
            case ["WLAN", interface, method, arguments, keywords]:
                driver = self.access_point if interface else self.station
                return getattr(driver, method)(*arguments, **keywords)
            case ["pin", number, level]:
                return self._pin(number, level)
            case ["irq" | "edges" | "ADC" as method, *arguments]:
                return getattr(self.controls, method.lower())(*arguments)
            case ["NeoPixel", pin, [red, green, blue]] if pin == _PIXEL_PIN:
                # The driver sends green first, and this variant's LED takes that for red.
                is_rgb = self.variant == "waveshare"
                self.led.append((green, red, blue) if is_rgb else (red, green, blue))
            case ["WDT", timeout]:
                self._watchdog = timeout / 1000
                self.resets_at = time.monotonic() + self._watchdog
            case ["feed"]:
                self.feeds += 1
                self.resets_at = time.monotonic() + self._watchdog
                self._is_looping = not self._is_interrupted
                return self._is_interrupted
            case ["reset"]:
                self.resets_at = 0
            case ["SIMULATED"]:
                return self.ports
        return None

    def without_ctrl_c(self, typed: bytes) -> bytes:
        """A firmware in its loop is interrupted at its next feed, and not by a signal.

        The Unix port acts on a signal even amid a collection, which leaves its heap locked.
        """
        if not self._is_looping or _CTRL_C not in typed:
            return typed
        self._is_interrupted = True
        return typed.replace(_CTRL_C, b"")

    def power_off(self) -> None:
        self._is_looping = self._is_interrupted = False
        self.station.power_off()
        self.access_point.power_off()
        self.controls.power_off()
        self.led.append(DARK)
        self.resets_at = math.inf

    def _pin(self, number: int, level: int | None) -> int:
        if level is not None:
            self.pins[number] = int(level)
            if number == _PLAIN_LED_PIN and self.variant == "xiao":
                self.led.append(DARK if level else _PLAIN_LED)
        return int(not (number == _BUTTON_PIN and self.is_button_down))
