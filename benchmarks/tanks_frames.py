"""What Tanks costs a browser, and how loud it is: `python -m benchmarks.tanks_frames`."""

import math
import statistics

import click

from scripts.screenshots import own_party
from tests.browser.party import Party
from tests.browser.phone import Size
from tests.browser.showcase import Showcase, melee

SECONDS = 10
SCREENS: list[tuple[str, Size, float]] = [("", (390, 844), 3), ("tv?room=", (1920, 1080), 1)]
_TIME_FRAMES = """() => {
    const display = customElements.get("tanks-lcd").prototype;
    const { paint } = display;
    window.costs = [];
    window.offered = 0;
    const count = () => requestAnimationFrame(() => count(offered++));
    count();
    display.paint = function () {
        const start = performance.now();
        paint.call(this);
        costs.push(performance.now() - start);
    };
}"""


def frames(party: Party, path: str, size: Size, ratio: float) -> str:
    """A spectator's page, or the TV, while seven bots fight."""
    room = party.new_room(game="tanks", options={"goal": 1000, "map": "town"})
    owner = party.rival(room=room)
    for seat in range(1, 8):
        owner.command("vacate", seat=seat, bot=True)
    phone = party.phone(size, device_scale_factor=ratio, reduced_motion="no-preference")
    page = (phone.open(path + room) if path else phone.join("Вера", "Наблюдать", f"r/{room}")).page
    owner.command("start")
    page.locator(".tanks-feed [role=img]").first.wait_for()
    devtools = page.context.new_cdp_session(page)
    page.evaluate(_TIME_FRAMES)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.wait_for_timeout(SECONDS * 1000)
    spent = {it["name"]: it["value"] for it in devtools.send("Performance.getMetrics")["metrics"]}
    costs, offered = page.evaluate("[costs, offered]")
    page.close()
    owner.leave()
    return (
        f"{size[0]}×{size[1]} at {ratio}: drew {len(costs)} of {offered} frames, "
        f"median {statistics.median(costs):.1f} ms to draw; the whole page takes "
        f"{1000 * spent['TaskDuration'] / len(costs):.1f} ms of its main thread a frame"
    )


def loudness(party: Party) -> str:
    """Forty seconds of eight bots, which is once through the tune, rendered offline."""
    heard = Showcase(party.phone(new=True)).call("record", melee(800), 0)
    peak, mean = (20 * math.log10(heard[name]) for name in ("peak", "rms"))
    return f"A player hears a peak of {peak:.1f} dBFS, and {mean:.1f} dBFS RMS"


@click.command()
def main() -> None:
    """Time the frames of Tanks in Chromium, and measure its sound."""
    with own_party() as party:
        for screen in SCREENS:
            click.echo(frames(party, *screen))
        click.echo(loudness(party))


if __name__ == "__main__":
    main()
