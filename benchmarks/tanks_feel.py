"""How Tanks feels in the page: keys are pressed at random in a fight against seven bots.

    python -m benchmarks.tanks_feel [SECONDS]

The link's delay is added inside the page, each way. Needs Chromium.
"""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path
from random import Random
from statistics import quantiles
from time import monotonic
from typing import Any, NamedTuple

from scripts.screenshots import own_party
from tests.browser.phone import Phone

PROBE = Path(__file__).with_suffix(".js")
ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
SETUP = {"mode": "bot", "options": {"goal": 1000, "seconds": 3600, "botLevel": "easy"}}


class Conditions(NamedTuple):
    delay: int
    jitter: int
    slowdown: int = 1
    polling: bool = False


CASES = [
    Conditions(0, 0),
    Conditions(20, 20),
    Conditions(60, 60),
    Conditions(20, 20, polling=True),
    Conditions(20, 20, slowdown=4),
]


def fight(phone: Phone, conditions: Conditions, seconds: float) -> dict[str, Any]:
    page, rng = phone.page, Random(1)
    phone.animate_at(1)
    if conditions.polling:
        page.add_init_script("window.WebSocket = class { close() {} }")
    phone.open().type_name("Аня")
    phone.tap("Танки", "Новая комната")
    phone.expect_screen("lobby")
    phone.run("session.js", f"({{ command }}) => command('config', {SETUP})")
    page.evaluate(PROBE.read_text().rstrip(";\n"), conditions._asdict())
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": conditions.slowdown})
    phone.tap("Начать игру")
    phone.expect_screen("match")
    end = monotonic() + seconds
    while monotonic() < end:
        page.keyboard.press(rng.choice(ARROWS), delay=rng.uniform(60, 600))
        page.keyboard.press("Space", delay=rng.uniform(20, 80))
    seen: dict[str, Any] = page.evaluate("seen")
    page.close()
    return seen


def spread(times: list[float]) -> str:
    if len(times) < 2:
        return "not seen"
    cuts = quantiles(times, n=20)
    return f"{cuts[9]:.1f} / {cuts[18]:.1f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("seconds", nargs="?", type=float, default=60, help="of play in each case")
    seconds = parser.parse_args().seconds
    print("Times are the median / 95th percentile, in ms.")
    with own_party() as party:
        for conditions in CASES:
            phone = party.phone(device_scale_factor=2, reduced_motion="no-preference", sound=True)
            seen = fight(phone, conditions, seconds)
            print(
                f"{conditions}: {len(seen['toPaint'])} turns",
                f"key to paint {spread(seen['toPaint'])}",
                f"key to the server's view {spread(seen['toServer'])}",
                f"ticks foreseen wrongly {seen['wrong']} of {seen['ticks']}",
                f"drawn back or aside {seen['jerks']} times",
                f"a frame {spread(seen['frames'])}, {len(seen['frames']) / seconds:.0f} a second",
                f"an update and its render {spread(seen['updates'])}",
                sep="\n  ",
                flush=True,
            )


if __name__ == "__main__":
    main()
