"""What a server needs of a cluster. Nothing optional is imported until one is asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from app import extra
from app.cluster import address
from app.settings import Settings
from app.store.data_folder import MATCHES_KEPT
from app.store.fence import FencedStore

if TYPE_CHECKING:
    from app.cluster.node import Node


@contextmanager
def as_node(settings: Settings) -> Iterator[tuple[FencedStore, "Node"]]:
    """Raises `ProblemError`."""
    assert settings.cluster
    assert settings.database
    where, seconds = address.read(settings.cluster), settings.cluster_lease
    extra.need("--cluster", "psycopg", "hiredis")
    from app.cluster.node import Node
    from app.store.postgres import opening
    from app.store.postgres.session import Timeouts

    # A node that freezes in a transaction has lost its locks by the time it has lost its lease.
    timeouts = Timeouts(idle_transaction=min(seconds, Timeouts().idle_transaction))
    with opening.opened(settings.database, "node", timeouts) as plain:
        store = FencedStore(plain.database, kept=MATCHES_KEPT)
        yield store, Node(where, seconds, store, store.holders.enrol())
