"""`wardroom bot`."""

import signal
import sys
from collections.abc import Awaitable, Callable
from functools import partial

import click
import trio

from app.botkit import address
from app.botkit.address import Address
from app.botkit.bot_file import BotFile
from app.botkit.entrant import Entrant
from app.botkit.guest import Guest, PinNeededError
from app.botkit.mover import Mover
from app.botkit.player import Player
from app.botkit.reach import reach
from app.cli.flags import WholeNumber, delay_range, flag
from app.cli.game_flags import games_installed, typed_file
from app.web.names import LONGEST


@click.command()
@click.argument("file")
@click.argument("url")
@click.option("--name", metavar="NAME", help="As others see it.  [default: the file's name]")
@flag("--pin", metavar="PIN", help="For a private room. On a terminal it is asked for.")
@click.option(
    "--delay",
    default="200",
    show_default=True,
    type=delay_range,
    metavar="MS|MIN-MAX",
    help="The least time that a move takes, so that people can follow.",
)
@click.option("--matches", type=WholeNumber(min=1), metavar="N", help="Leave after this many.")
def bot(
    file: str,
    url: str,
    name: str | None,
    pin: str | None,
    delay: tuple[float, float],
    matches: int | None,
) -> None:
    """Seat a bot's file in a room, or enter it in a tournament.

    FILE has a function choose(view, rng). URL is the link of the room or the tournament, or the
    server's address. It plays until Ctrl+C, or the tournament's end.
    """
    where, path = address.read(url), typed_file(file)
    mover = Mover(BotFile(path), games_installed(), click.echo, delay=delay)
    play = partial(_play, mover, where, name or path.stem[:LONGEST], matches)
    try:
        trio.run(_until_signalled, partial(play, pin))
    except PinNeededError:
        if not sys.stdin.isatty():
            raise
        pin = click.prompt(f"Room {where.code} is private. PIN", hide_input=True)
        trio.run(_until_signalled, partial(play, pin))


async def _play(
    mover: Mover, where: Address, name: str, matches: int | None, pin: str | None
) -> None:
    async with reach(where) as client:
        if where.is_tournament:
            await Entrant(client, where.code, mover, click.echo).compete(name, matches=matches)
        else:
            player = Player(mover, click.echo, matches=matches)
            await Guest(client, where.code, name, pin, click.echo).visit(player)


async def _until_signalled(work: Callable[[], Awaitable[None]]) -> None:
    stops = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        stops.append(signal.SIGHUP)  # a closed terminal, unless it runs under `nohup`
    with trio.open_signal_receiver(*stops) as signals:

        async def stop_when_signalled() -> None:
            await anext(signals)
            nursery.cancel_scope.cancel()

        try:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(stop_when_signalled)
                await work()
                nursery.cancel_scope.cancel()
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
