"""How many connections the server, and any one address, may hold."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from msgspec import Struct

from actors.refusal import Code, Refusal, RefusedError

PER_ADDRESS = 600  # thirty phones, with six connections and a socket each, nearly three times over
MOST_BEING_REFUSED = 64
_OTHER_FILES = 64  # the database, the log, the listener
_TOO_MANY = Refusal(Code.SERVER_BUSY, "too_many_connections")


class Place(Struct, gc=False):
    """One connection's."""

    address: str | None = None
    """`None` for a trusted proxy's, while no client is known to be using it."""


class Capacity:
    def __init__(self, total: int, *, limit_addresses: bool) -> None:
        self.total = total
        self._per_address = PER_ADDRESS if limit_addresses else total
        self.count = 0
        self._by_address = Counter[str]()

    @contextmanager
    def place_for(self, address: str | None) -> Iterator[Place]:
        """Raises `RefusedError` when there is none."""
        if self.count >= self.total:
            raise RefusedError(_TOO_MANY)
        place = Place()
        self.charge(place, address)
        self.count += 1
        try:
            yield place
        finally:
            self.count -= 1
            self.charge(place, None)

    def charge(self, place: Place, address: str | None) -> None:
        """Count it against that address from now on. Raises `RefusedError` if that has its fill."""
        if address == place.address:
            return
        if address is not None:
            if self._by_address[address] >= self._per_address:
                raise RefusedError(_TOO_MANY)
            self._by_address[address] += 1
        if place.address is not None:
            self._by_address[place.address] -= 1
            if not self._by_address[place.address]:
                del self._by_address[place.address]
        place.address = address


def claim_descriptors(connections: int) -> int:
    """Raise the limit on open files, and return how many of `connections` then fit in it."""
    if sys.platform == "win32":
        return connections
    import resource

    reserve = MOST_BEING_REFUSED + _OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + reserve
    # macOS says "unlimited" and then refuses more than 10,240.
    for limit in (wanted, hard, 10_240):
        if soft != resource.RLIM_INFINITY and soft < limit <= wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                soft = limit
    return (
        connections if soft == resource.RLIM_INFINITY else max(1, min(connections, soft - reserve))
    )
