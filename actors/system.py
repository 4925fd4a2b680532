"""The top of the supervision tree: the journal, the session manager and the organiser."""

from random import Random

import trio

from actors.activity import Onlooker
from actors.directory import Directory
from actors.journal import Journal, Store
from actors.room.model import House
from actors.room_actors import Surroundings
from actors.session_manager import SessionManager
from actors.supervision import supervise
from actors.thinking import Think, on_the_spot
from actors.tournament import director
from actors.tournament.organiser import Organiser


async def run_actors(
    directory: Directory,
    house: House,
    store: Store,
    rng: Random,
    onlooker: Onlooker | None = None,
    think: Think = on_the_spot,
) -> None:
    """Runs until cancelled. If one of the three keeps failing, it raises `GaveUpError`."""
    keeper = Journal(directory.journal, store)
    around = Surroundings(house, directory.inbox, directory.journal, rng, onlooker, think)

    async def run_session_manager() -> None:
        await SessionManager(directory.inbox, around).run()

    async def run_organiser() -> None:
        near = director.Surroundings(
            house, directory.organiser, directory.inbox, directory.journal, rng
        )
        await Organiser(directory.organiser, near).run()

    async with trio.open_nursery() as nursery:
        nursery.start_soon(supervise, "The journal", keeper.run, keeper.refuse_all)
        nursery.start_soon(supervise, "The session manager", run_session_manager)
        nursery.start_soon(supervise, "The organiser", run_organiser)
