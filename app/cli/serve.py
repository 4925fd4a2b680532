"""`wardroom serve`."""

import logging
import signal
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import click
import trio

from actors.rules import AnyRules
from actors.supervision import GaveUpError
from app import addresses, garbage, server
from app.cli import banner
from app.cli.account_flags import account_flags, take_telegram
from app.cli.cluster_flags import cluster_flags, suit_to_cluster
from app.cli.flags import (
    WholeNumber,
    board_choice,
    check_one_store,
    data_flag,
    database_flag,
    delay_range,
    flag,
    web_address,
)
from app.cli.game_flags import games_installed
from app.cli.ops_flags import ops_flags
from app.desktop.endpoint import USUAL_PORT, endpoint
from app.news import Tell
from app.problem import ProblemError, first_of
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
@database_flag
@cluster_flags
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
@ops_flags
@account_flags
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
    check_one_store(flags["database"], ephemeral)
    suit_to_cluster(flags)
    flags["telegram"] = take_telegram(flags)
    settings = Settings(data=None if ephemeral or flags["database"] else data, **flags)
    garbage.collect_in_proportion()
    if settings.log_format == "json":
        _serve_to_a_log(settings)
    else:
        _serve_to_a_terminal(settings)


def _serve_to_a_terminal(settings: Settings) -> None:
    def show(port: int) -> None:
        urls = addresses.urls(settings.host, port, settings.public_url)
        banner.show(addresses.url(settings.host, port), urls, settings.kept_in)

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        trio.run(serve_until_signalled, settings, games_installed(), show, banner.tell)
    except* (ProblemError, GaveUpError) as problems:
        raise click.ClickException(str(first_of(problems))) from None


def _serve_to_a_log(settings: Settings) -> None:
    from app.cli import logged_news

    show, tell = partial(logged_news.show, settings), partial(logged_news.tell, settings)
    with logged_news.logging_to_the_end():
        trio.run(serve_until_signalled, settings, logged_news.games_installed(), show, tell)


async def serve_until_signalled(
    settings: Settings, games: Mapping[str, AnyRules], show: Callable[[int], None], tell: Tell
) -> None:
    with trio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
        async with trio.open_nursery() as nursery:
            show(await nursery.start(server.serve, settings, games, tell))
            await anext(signals)
            nursery.cancel_scope.cancel()
