"""Starts a server: its port, its store, its actors and the tasks around them."""

import os
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from random import SystemRandom
from typing import TYPE_CHECKING

import trio

from actors import administration
from actors.directory import Directory
from actors.refusal import RefusedError
from actors.room.model import House, Regime
from actors.rules import AnyRules
from actors.system import run_actors
from app import admin_link, chosen_store, routes
from app.desktop.endpoint import Endpoint
from app.games import GAMES
from app.listening import listen
from app.news import AdminInvited, MetricsServed, Tell
from app.ops import monitoring
from app.outreach import Outreach
from app.settings import Settings
from app.store.sql_store import SqlStore
from app.web import hypercorn_bridge, language
from app.web.capacity import Capacity, claim_descriptors
from app.web.front_door import FrontDoor
from app.web.proxies import Proxies
from app.web.rates import Rates
from app.web.readiness import Readiness, checks_of
from app.workers.pool import Workers

if TYPE_CHECKING:
    from app.web.accounts.wiring import Accounts

_THINKERS = min(4, (os.cpu_count() or 1) - 1) or 1  # one core is left for the rooms


async def serve(
    settings: Settings,
    games: Mapping[str, AnyRules] = GAMES,
    tell: Tell = lambda news: None,
    *,
    task_status: trio.TaskStatus[int] = trio.TASK_STATUS_IGNORED,
) -> None:
    """Serve until cancelled. Reports the port once requests are accepted."""
    house = House(games, settings.spectators, settings.max_rooms, settings.bot_delay)
    # The port comes first: a second server is then told of that, the likelier cause.
    with (
        listen(settings.host, settings.port) as sock,
        _way_to_desktop(settings) as desktop,
        monitoring.as_chosen(settings) as monitor,
        chosen_store.opened(settings, house) as (store, node),
    ):
        port: int = sock.getsockname()[1]
        listening = admin_link.Listening(settings.host, port, settings.public_url)
        if settings.data:
            admin_link.leave_note(settings.data, listening)
        directory, outreach = Directory(), Outreach(settings, port)
        capacity = Capacity(
            total=claim_descriptors(settings.max_connections),
            limit_addresses=bool(settings.rate_limit),
        )
        proxies = Proxies(settings.trusted_proxy, is_public=settings.public_url is not None)
        readiness = Readiness(checks_of(directory, cluster=node.is_ready if node else None))
        # Apart, so that a review never keeps a bot waiting.
        thinkers, reviewer = Workers(_THINKERS), Workers(1)
        site, commands = routes.assemble(
            directory,
            games,
            outreach,
            Rates(settings.rate_limit),
            public_url=settings.public_url,
            hint=thinkers.think,
            review=reviewer.think,
            readiness=readiness,
            accounts=_accounts(settings, directory, store),
        )
        language.hosts_choice.set(settings.lang)
        monitor.watch(site)

        async with hypercorn_bridge.running(site) as http, trio.open_nursery() as nursery:
            # Ids are public, so an ordinary generator's next fleets could be worked out from them.
            rng, onlooker = SystemRandom(), outreach.companion.onlooker
            for_actors = (directory, house, monitor.timing(store), rng, onlooker, thinkers.think)
            if node:
                await nursery.start(node.run, *for_actors)
            else:
                nursery.start_soon(run_actors, *for_actors)
            nursery.start_soon(thinkers.run)
            nursery.start_soon(reviewer.run)
            front_door = FrontDoor(http, directory, capacity, commands, proxies)
            nursery.start_soon(front_door.run, trio.SocketListener(sock))
            own_rooms = node.own_part(directory) if node else directory
            nursery.start_soon(monitor.run, own_rooms, front_door, readiness)
            task_status.started(port)
            nursery.start_soon(_tell_the_host, directory, listening, monitor.metrics_url, tell)
            nursery.start_soon(outreach.run, tell)
            if desktop is not None:
                from app.desktop.link import DesktopLink  # few servers have one

                link = DesktopLink(directory, desktop, lambda: outreach.urls()[0], rng, tell)
                nursery.start_soon(link.run)


async def _tell_the_host(
    directory: Directory, listening: admin_link.Listening, metrics_url: str | None, tell: Tell
) -> None:
    try:
        ticket = await directory.with_admin(administration.issue_afresh, changing=True)
        invitation = AdminInvited(admin_link.url(listening, ticket), await directory.regime())
    except RefusedError:
        invitation = AdminInvited(None, Regime())
    if metrics_url:
        tell(MetricsServed(metrics_url))
    tell(invitation)


def _accounts(settings: Settings, directory: Directory, store: SqlStore) -> "Accounts | None":
    if not settings.accounts:
        return None
    from app.web.accounts.wiring import Accounts

    return Accounts(settings, directory, store)


def _way_to_desktop(
    settings: Settings,
) -> AbstractContextManager[trio.socket.SocketType | Endpoint | None]:
    if settings.desktop_listen is None:
        return nullcontext(settings.desktop_dial)
    return listen(settings.host, settings.desktop_listen, "--desktop-listen")
