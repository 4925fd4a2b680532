"""Starts a server: its port, its store, its actors and the tasks around them."""

import os
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from random import SystemRandom

import trio

from actors import administration
from actors.directory import Directory
from actors.journal import Store
from actors.refusal import RefusedError
from actors.room import recovery
from actors.room.model import House, Regime
from actors.room_codes import MAIN
from actors.rules import AnyRules
from actors.system import run_actors
from app import admin_link, routes
from app.desktop.endpoint import Endpoint
from app.games import GAMES
from app.listening import listen
from app.news import AdminInvited, Tell
from app.outreach import Outreach
from app.problem import ProblemError
from app.settings import Settings
from app.shelf import suit_main_to
from app.store import data_folder
from app.web import hypercorn_bridge, language
from app.web.capacity import Capacity, claim_descriptors
from app.web.front_door import FrontDoor
from app.web.rates import Rates
from app.workers.pool import Workers

_THINKERS = min(4, (os.cpu_count() or 1) - 1) or 1  # one core is left for the rooms


async def serve(
    settings: Settings,
    games: Mapping[str, AnyRules] = GAMES,
    tell: Tell = lambda news: None,
    *,
    task_status: trio.TaskStatus[int] = trio.TASK_STATUS_IGNORED,
) -> None:
    """Serve until cancelled. Reports the port once requests are accepted."""
    # The port comes first: a second server is then told of that, the likelier cause.
    with (
        listen(settings.host, settings.port) as sock,
        _way_to_desktop(settings) as desktop,
        _open_store(settings) as store,
    ):
        port: int = sock.getsockname()[1]
        listening = admin_link.Listening(settings.host, port, settings.public_url)
        if settings.data:
            admin_link.leave_note(settings.data, listening)
        house = House(games, settings.spectators, settings.max_rooms, settings.bot_delay)
        suit_main_to(house, store)
        _check_main(house, store, settings)
        directory, rates = Directory(), Rates(settings.rate_limit)
        capacity = Capacity(
            total=claim_descriptors(settings.max_connections),
            limit_addresses=bool(settings.rate_limit),
        )
        outreach = Outreach(settings, port)
        # Apart, so that a review never keeps a bot waiting.
        thinkers, reviewer = Workers(_THINKERS), Workers(1)
        site, commands = routes.assemble(
            directory,
            games,
            outreach,
            rates,
            public_url=settings.public_url,
            hint=thinkers.think,
            review=reviewer.think,
        )
        language.hosts_choice.set(settings.lang)

        async with hypercorn_bridge.running(site) as http, trio.open_nursery() as nursery:
            # Ids are public, so an ordinary generator's next fleets could be worked out from them.
            rng, onlooker = SystemRandom(), outreach.companion.onlooker
            nursery.start_soon(run_actors, directory, house, store, rng, onlooker, thinkers.think)
            nursery.start_soon(thinkers.run)
            nursery.start_soon(reviewer.run)
            front_door = FrontDoor(http, directory, capacity, commands)
            nursery.start_soon(front_door.run, trio.SocketListener(sock))
            task_status.started(port)
            nursery.start_soon(_invite_administrator, directory, listening, tell)
            nursery.start_soon(outreach.run, tell)
            if desktop is not None:
                from app.desktop.link import DesktopLink  # few servers have one

                link = DesktopLink(directory, desktop, lambda: outreach.urls()[0], rng, tell)
                nursery.start_soon(link.run)


async def _invite_administrator(
    directory: Directory, listening: admin_link.Listening, tell: Tell
) -> None:
    try:
        ticket = await directory.with_admin(administration.issue_afresh, changing=True)
        news = AdminInvited(admin_link.url(listening, ticket), await directory.regime())
    except RefusedError:
        news = AdminInvited(None, Regime())
    tell(news)


def _way_to_desktop(
    settings: Settings,
) -> AbstractContextManager[trio.socket.SocketType | Endpoint | None]:
    if settings.desktop_listen is None:
        return nullcontext(settings.desktop_dial)
    return listen(settings.host, settings.desktop_listen, "--desktop-listen")


def _open_store(settings: Settings) -> AbstractContextManager[Store]:
    return data_folder.in_folder(settings.data) if settings.data else data_folder.in_memory()


def _check_main(house: House, store: Store, settings: Settings) -> None:
    """Any other room that cannot be read is set aside, but there is no party without this one."""
    try:
        for stored in store.load(MAIN):
            recovery.restore(house, stored, trio.current_time())
    except recovery.UnreadableError:
        raise ProblemError(
            f"The main room in {settings.data} cannot be read: "
            "start with --data on a backup's folder, or on a new one."
        ) from None
