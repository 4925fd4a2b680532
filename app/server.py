"""The one place where everything is built and wired together."""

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
from app import admin_link
from app.desktop.endpoint import Endpoint
from app.desktop.link import DesktopLink
from app.games import GAMES
from app.listening import listen
from app.news import AdminInvited, Tell
from app.outreach import Outreach
from app.problem import ProblemError
from app.settings import Settings
from app.shelf import suit_main_to
from app.store import data_folder
from app.web import hypercorn_bridge, language
from app.web.admin.access import Access
from app.web.admin.guard import Guard
from app.web.admin.keys import KeyRoutes
from app.web.admin.maps import PermanentMapRoutes
from app.web.admin.rooms import RoomRoutes
from app.web.api import About, Api
from app.web.arrivals import Arrivals
from app.web.assets import Assets
from app.web.capacity import Capacity, claim_descriptors
from app.web.catalogue import Catalogue
from app.web.commands import Commands
from app.web.front_door import FrontDoor
from app.web.hints import Hints
from app.web.joysticks import Joysticks
from app.web.maps import MapRoutes
from app.web.pages import Pages
from app.web.rates import Rates
from app.web.replays import Replays
from app.web.site import build_site
from app.web.tournament_admin import TournamentAdminRoutes
from app.web.tournaments import TournamentRoutes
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
        assets, outreach = Assets(games=games.values()), Outreach(settings, port)
        about = About(
            games=list(games),
            urls=outreach.urls,
            public_url=settings.public_url,
            release=assets.release,
            board=outreach.companion.describe,
            visitors=outreach.visitors,
        )
        # Apart, so that a review never keeps a bot waiting.
        thinkers, reviewer = Workers(_THINKERS), Workers(1)
        joysticks = Joysticks(directory, outreach.urls, rates)
        commands = Commands(rates.commands, joysticks, directory)
        guard, is_public = Guard(directory), settings.public_url is not None
        access = Access(directory, guard, is_public=is_public)
        maps, keys = MapRoutes(directory, games, rates), KeyRoutes(directory, rates.admin_claims)
        site = build_site(
            Pages(assets, rates.qr_codes),
            Api(directory, about, rates, commands, access).blueprint(),
            joysticks.blueprint(),
            Hints(directory, thinkers.think, rates.hints).blueprint(),
            Arrivals(directory, rates, access).blueprint(),
            Catalogue(games, rates.layouts).blueprint(),
            maps.blueprint(),
            keys.way_in(),
            keys.blueprint(guard),
            RoomRoutes(directory, is_public=is_public).blueprint(guard),
            PermanentMapRoutes(maps).blueprint(guard),
            TournamentRoutes(directory, rates).blueprint(),
            TournamentAdminRoutes(directory).blueprint(guard),
            Replays(directory, games, reviewer.think, rates.replays).blueprint(),
        )
        language.hosts_choice.set(settings.lang)
        site.before_request(outreach.visitors.note_request)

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
