"""The one place where everything is built and wired together."""

from collections.abc import Mapping
from random import SystemRandom

import trio

from actors.directory import Directory
from actors.room.model import House
from actors.rules import AnyRules
from actors.session_manager import SessionManager
from app import addresses
from app.games import GAMES
from app.listening import listen
from app.settings import Settings
from app.web import hypercorn_bridge
from app.web.api import About, Api
from app.web.assets import Assets
from app.web.front_door import FrontDoor
from app.web.pages import Pages
from app.web.site import build_site


async def serve(
    settings: Settings,
    games: Mapping[str, AnyRules] = GAMES,
    *,
    task_status: trio.TaskStatus[int] = trio.TASK_STATUS_IGNORED,
) -> None:
    """Serve until cancelled. Reports the port once requests are accepted."""
    listener = listen(settings.host, settings.port)
    port: int = listener.socket.getsockname()[1]

    house = House(games, settings.spectators, settings.max_rooms, settings.bot_delay)
    directory = Directory()
    # Ids are public, so an ordinary generator's next fleets could be worked out from them.
    sessions = SessionManager(directory.inbox, house, SystemRandom())

    assets = Assets()
    about = About(
        games=list(games),
        urls=lambda: addresses.urls(settings.host, port, settings.public_url),
        public_url=settings.public_url,
        release=assets.release,
    )
    site = build_site(Api(directory, about), Pages(assets))

    async with listener, hypercorn_bridge.running(site) as http, trio.open_nursery() as nursery:
        nursery.start_soon(sessions.run)
        nursery.start_soon(FrontDoor(http, directory).run, listener)
        task_status.started(port)
