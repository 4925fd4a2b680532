"""Opens the store that the settings name, and sees that the main room can be served from it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING

import trio

from actors.journal import Store
from actors.room import recovery
from actors.room.model import House
from actors.room_codes import MAIN
from app.problem import ProblemError
from app.settings import Settings
from app.shelf import suit_main_to
from app.store import data_folder, database_url
from app.store.sql_store import SqlStore

if TYPE_CHECKING:
    from app.cluster.node import Node


@contextmanager
def opened(settings: Settings, house: House) -> Iterator[tuple[SqlStore, "Node | None"]]:
    """In a cluster, with the node whose writes it fences. Raises `ProblemError`."""
    if settings.cluster:
        from app.cluster.wiring import as_node

        with as_node(settings) as (shared, node):  # another node may be running the main room
            _check_main(house, shared, settings)
            yield shared, node
    else:
        with _alone(settings) as store:
            suit_main_to(house, store)
            _check_main(house, store, settings)
            yield store, None


def _alone(settings: Settings) -> AbstractContextManager[SqlStore]:
    if settings.database:
        return database_url.opened(settings.database, "alone")
    return data_folder.in_folder(settings.data) if settings.data else data_folder.in_memory()


def _check_main(house: House, store: Store, settings: Settings) -> None:
    """Any other room that cannot be read is set aside, but there is no party without this one."""
    try:
        for stored in store.load(MAIN):
            recovery.restore(house, stored, trio.current_time())
    except recovery.UnreadableError:
        another = "--database on a backup" if settings.database else "--data on a backup's folder"
        raise ProblemError(
            f"The main room in {settings.kept_in} cannot be read: "
            f"start with {another}, or on a new one."
        ) from None
