"""What the terminal shows once the server is up."""

import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click
import segno

from app import addresses

_WHITE_ON_BLACK = "\x1b[97;40m"  # whatever the terminal's theme, or cameras see a negative
_PLAIN = "\x1b[0m"


def show(listening_on: str, urls: Sequence[str], data: Path | None) -> None:
    best, others = urls[0], [url for url in urls[1:] if not addresses.is_local_only(url)]
    lines = [f"Listening on {listening_on}", ""]
    if addresses.is_local_only(best):
        lines += [f"Open {best} on this machine. Phones cannot reach it:"]
        lines += ["for them, join a network and start without --host."]
    else:
        lines += [*_qr_code(best), "", f"On a phone in the same network, scan this or open {best}"]
        lines += [f"If that does not open, try {' or '.join(others)}"] if others else []
    kept = f"Matches are kept in {data}" if data else "Nothing is kept after a restart"
    with suppress(OSError):  # whoever started us may have read one line and closed the pipe
        click.echo("\n".join([*lines, f"{kept}. Press Ctrl+C to stop."]))


def _qr_code(link: str) -> list[str]:
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return []
    return [f"  {_WHITE_ON_BLACK}{row}{_PLAIN}" for row in drawing.getvalue().splitlines()]
