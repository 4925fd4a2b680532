"""What the terminal shows while the server runs."""

import io
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import assert_never

import click

from actors.room.model import Regime
from app import addresses
from app.board import report
from app.news import (
    AdminInvited,
    BoardChanged,
    DesktopChanged,
    DesktopRoom,
    DesktopStatus,
    DesktopUnreached,
    MetricsServed,
    Moved,
    Named,
    News,
    NoVisitors,
)

_WHITE_ON_BLACK = "\x1b[97;40m"  # whatever the terminal's theme, or cameras see a negative
_PLAIN = "\x1b[0m"

_NO_VISITORS = """
No other device has connected yet. If phones cannot open the address:
  - A firewall may be in the way. `wardroom doctor` shows how to open it.
  - Guest, school and hotel Wi-Fi often keeps devices apart. Put this computer
    and the phones on a phone's hotspot, or on the companion board's network.
  - A VPN, here or on the phone, may hide the local network. Turn it off.
  - The phone may be on mobile data or another Wi-Fi."""

_DESKTOP: dict[DesktopStatus, str] = {
    "connected": "is connected",
    "closed": "has hung up",
    "silent": "stopped answering, and was cut off",
    "nonsense": "broke the protocol, and was cut off",
    "roomless": (
        "has no room yet: joining is locked, --max-rooms is reached, or the room is failing. "
        "Trying again"
    ),
}


def _say(*lines: str) -> None:
    with suppress(OSError):  # whoever started us may have read one line and closed the pipe
        click.echo("\n".join(lines))


def show(listening_on: str, urls: Sequence[str], kept_in: str | None) -> None:
    kept = f"Matches are kept in {kept_in}" if kept_in else "Nothing is kept after a restart"
    _say(f"Listening on {listening_on}", "", *_invitation(urls), f"{kept}. Press Ctrl+C to stop.")


def tell(news: News, say: Callable[..., None] = _say) -> None:
    match news:
        case AdminInvited(link, regime):
            say("", *_for_the_administrator(link), *still_in_force(regime))
        case Moved(urls):
            say("", "This computer's address has changed.", *_invitation(urls))
        case Named(url):
            say(f"Most phones can also open {url}")
        case BoardChanged(board):
            say(f"The board is {report.place(board) if board else 'gone'}")
        case NoVisitors():
            say(_NO_VISITORS)
        case MetricsServed(url):
            say(f"Metrics are at {url}")
        case DesktopRoom(url, address, dials):
            doing = (
                "Dialling the desktop program at" if dials else "Awaiting the desktop program on"
            )
            say("", f"{doing} {address}", f"To play Planes against it, open {url}")
        case DesktopChanged(status):
            say(f"The desktop program {_DESKTOP[status]}.")
        case DesktopUnreached(address, cause):
            say(f"No desktop program at {address}: {cause}. Trying again until there is.")
        case _:
            assert_never(news)


def _for_the_administrator(link: str | None) -> list[str]:
    if link is None:
        return ["The administrator's link could not be stored. `wardroom admin` makes another."]
    return [
        f"Administrator: {link}",
        "Open it before you show this screen: it works once. `wardroom admin` makes another.",
    ]


def still_in_force(regime: Regime) -> list[str]:
    """Or last week's lock would be this week's puzzle."""
    switches = {
        "play is paused": regime.paused,
        "joining is locked": regime.joining_locked,
        "chat is off": regime.chat_off,
    }
    in_force = ", ".join(what for what, is_on in switches.items() if is_on)
    return [f"As the administrator left it, {in_force}."] if in_force else []


def _invitation(urls: Sequence[str]) -> list[str]:
    best, others = urls[0], [url for url in urls[1:] if not addresses.is_local_only(url)]
    if addresses.is_local_only(best):
        return [
            f"Open {best} on this machine. Phones cannot reach it:",
            "for them, join a network and start without --host.",
        ]
    lines = [*_qr_code(best), "", f"On a phone in the same network, scan this or open {best}"]
    return [*lines, f"If that does not open, try {' or '.join(others)}"] if others else lines


def _qr_code(link: str) -> list[str]:
    import segno  # a server that phones cannot reach needs none

    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return []
    return [f"  {_WHITE_ON_BLACK}{row}{_PLAIN}" for row in drawing.getvalue().splitlines()]
