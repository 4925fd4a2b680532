"""How many connections the server, and any one address, may hold."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from actors.refusal import Code, Refusal, RefusedError

PER_ADDRESS = 600  # thirty phones, with six connections and a socket each, nearly three times over
MOST_BEING_REFUSED = 64
_OTHER_FILES = 64  # the database, the log, the listener


class Capacity:
    def __init__(self, total: int, *, limit_addresses: bool) -> None:
        self._total = total
        self._per_address = PER_ADDRESS if limit_addresses else total
        self._count = 0
        self._by_address = Counter[str]()

    @contextmanager
    def place_for(self, address: str) -> Iterator[None]:
        """Raises `RefusedError` when there is none."""
        if self._count >= self._total or self._by_address[address] >= self._per_address:
            raise RefusedError(Refusal(Code.SERVER_BUSY, "too_many_connections"))
        self._count += 1
        self._by_address[address] += 1
        try:
            yield
        finally:
            self._count -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]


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
