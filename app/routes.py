"""Every group of HTTP routes, each given what it needs."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from quart_trio import QuartTrio

from actors.directory import Directory
from actors.rules import AnyRules
from actors.thinking import Think
from app.outreach import Outreach
from app.web.admin.access import Access
from app.web.admin.guard import Guard
from app.web.admin.keys import KeyRoutes
from app.web.admin.maps import PermanentMapRoutes
from app.web.admin.rooms import RoomRoutes
from app.web.api import About, Api
from app.web.arrivals import Arrivals
from app.web.assets import Assets
from app.web.catalogue import Catalogue
from app.web.commands import Commands
from app.web.hints import Hints
from app.web.joysticks import Joysticks
from app.web.maps import MapRoutes
from app.web.openapi.route import DescriptionRoute
from app.web.pages import Pages
from app.web.rates import Rates
from app.web.readiness import Readiness
from app.web.replays import Replays
from app.web.site import build_site
from app.web.tournament_admin import TournamentAdminRoutes
from app.web.tournaments import TournamentRoutes

if TYPE_CHECKING:
    from app.web.accounts.wiring import Accounts


def assemble(
    directory: Directory,
    games: Mapping[str, AnyRules],
    outreach: Outreach,
    rates: Rates,
    *,
    public_url: str | None,
    hint: Think,
    review: Think,
    readiness: Readiness,
    accounts: "Accounts | None" = None,
) -> tuple[QuartTrio, Commands]:
    """The site, and the commands that the sockets share with it."""
    assets = Assets(games=games.values())
    about = About(
        games=list(games),
        urls=outreach.urls,
        public_url=public_url,
        release=assets.release,
        board=outreach.companion.describe,
        visitors=outreach.visitors,
        accounts=accounts is not None,
        telegram=accounts is not None and accounts.has_telegram,
    )
    joysticks = Joysticks(directory, outreach.urls, rates)
    commands = Commands(rates.commands, joysticks, directory)
    guard, is_public = Guard(directory), public_url is not None
    access = Access(directory, guard, is_public=is_public)
    maps = MapRoutes(directory, games, rates, accounts.linking.save_map if accounts else None)
    keys = KeyRoutes(directory, rates.admin_claims)
    site = build_site(
        Pages(assets, rates.qr_codes),
        Api(directory, about, rates, commands, access).blueprint(),
        readiness.blueprint(),
        DescriptionRoute(games, public_url).blueprint(),
        joysticks.blueprint(),
        Hints(directory, hint, rates.hints).blueprint(),
        Arrivals(directory, rates, access).blueprint(),
        Catalogue(games, rates.layouts).blueprint(),
        maps.blueprint(),
        keys.way_in(),
        keys.blueprint(guard),
        RoomRoutes(directory, is_public=is_public).blueprint(guard),
        PermanentMapRoutes(maps).blueprint(guard),
        TournamentRoutes(directory, rates).blueprint(),
        TournamentAdminRoutes(directory).blueprint(guard),
        Replays(directory, games, review, rates.replays).blueprint(),
    )
    site.before_request(outreach.visitors.note_request)
    if accounts:
        accounts.add_to(site, games, guard, lambda: outreach.urls()[0])
    return site, commands
