"""`wardroom serve`."""

import logging
import signal
from pathlib import Path
from typing import Any

import click
import trio

from actors.supervision import GaveUpError
from app import addresses, garbage, server
from app.cli import banner
from app.cli.flags import WholeNumber, board_choice, data_flag, delay_range, flag, web_address
from app.cli.game_flags import games_installed
from app.desktop.endpoint import USUAL_PORT, endpoint
from app.problem import ProblemError
from app.settings import Settings

_DEFAULT = Settings()


@click.command()
@flag("--host", default=_DEFAULT.host, metavar="ADDRESS", help="The address to listen on.")
@flag(
    "--port",
    default=_DEFAULT.port,
    type=WholeNumber(0, 65535),
    metavar="PORT",
    help="0 picks a free port.",
)
@data_flag
@flag("--ephemeral", is_flag=True, help="Keep everything in memory: a restart forgets it.")
@flag(
    "--spectators",
    default=_DEFAULT.spectators,
    type=WholeNumber(min=0),
    metavar="N",
    help="Spectators online in a room at one time.",
)
@flag(
    "--max-rooms",
    default=_DEFAULT.max_rooms,
    type=WholeNumber(min=1),
    metavar="N",
    help="Rooms at one time, counting main.",
)
@flag(
    "--max-connections",
    default=_DEFAULT.max_connections,
    type=WholeNumber(1, 1_000_000),
    metavar="N",
    help="Connections at one time.",
)
@flag(
    "--rate-limit",
    default=_DEFAULT.rate_limit,
    type=WholeNumber(0, 1_000_000),
    metavar="N",
    help="Commands a second from one member. 0 also lifts every limit per address.",
)
@flag(
    "--bot-delay",
    default="500-900",
    type=delay_range,
    metavar="MS|MIN-MAX",
    help="The pause before each bot move.",
)
@flag(
    "--public-url",
    type=web_address,
    metavar="URL",
    help="The address to advertise behind a tunnel or proxy.",
)
@flag(
    "--lang",
    default=_DEFAULT.lang,
    type=click.Choice(["ru", "en", "auto"], case_sensitive=False),
    help="The page's first language. auto follows each browser.",
)
@flag(
    "--board",
    default=_DEFAULT.board,
    type=board_choice,
    metavar="auto|off|PORT",
    help="The companion board's serial port.",
)
@flag(
    "--desktop-listen",
    is_flag=False,
    flag_value=USUAL_PORT,
    type=WholeNumber(0, 65535),
    metavar="[PORT]",
    help=f"Wait for the desktop program of Planes to call, on port {USUAL_PORT} if none is given.",
)
@flag(
    "--desktop-dial",
    type=endpoint,
    metavar="HOST[:PORT]",
    help="Call the desktop program of Planes.",
)
def serve(data: Path, ephemeral: bool, **flags: Any) -> None:
    """Host games until Ctrl+C."""
    if flags["desktop_listen"] is not None and flags["desktop_dial"]:
        raise click.UsageError("Give --desktop-listen or --desktop-dial, not both.")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    garbage.collect_in_proportion()
    try:
        trio.run(serve_until_signalled, Settings(data=None if ephemeral else data, **flags))
    except* (ProblemError, GaveUpError) as problems:
        raise click.ClickException(str(_first(problems))) from None


async def serve_until_signalled(settings: Settings) -> None:
    with trio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
        async with trio.open_nursery() as nursery:
            port = await nursery.start(server.serve, settings, games_installed(), banner.tell)
            urls = addresses.urls(settings.host, port, settings.public_url)
            banner.show(addresses.url(settings.host, port), urls, settings.data)
            await anext(signals)
            nursery.cancel_scope.cancel()


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
