"""How often one member, or one address, may do things."""

import math
from collections.abc import Hashable

import trio
from quart import request

from actors.refusal import Code, Refusal, RefusedError

_SWEEP_AT_LEAST = 1024


class Rate:
    """A token bucket for each key, kept as the moment at which that bucket is full again."""

    def __init__(self, per_second: float, burst: int, reason: str = "") -> None:
        """A rate of 0 is no limit."""
        self._reason = reason
        self._cost = 1 / per_second if per_second else 0.0
        self._credit = self._cost * (burst - 0.5)  # the half absorbs rounding
        self._full_at: dict[Hashable, float] = {}
        self._sweep_at = _SWEEP_AT_LEAST

    def spend(self, key: Hashable) -> None:
        """Raises `RefusedError` when the bucket is empty. A refusal costs nothing."""
        if not self._cost:
            return
        now = trio.current_time()
        full_at = max(self._full_at.get(key, now), now)
        if full_at - now > self._credit:
            wait = {"retryAfter": math.ceil(full_at - now - self._credit)}
            raise RefusedError(Refusal(Code.RATE_LIMITED, self._reason, wait))
        self._full_at[key] = full_at + self._cost
        if len(self._full_at) > self._sweep_at:
            self._full_at = {k: moment for k, moment in self._full_at.items() if moment > now}
            self._sweep_at = max(_SWEEP_AT_LEAST, 2 * len(self._full_at))

    def refund(self, key: Hashable) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._cost


class Rates:
    """The rates for an address leave ample room for a class of thirty behind one router."""

    def __init__(self, commands_per_second: int) -> None:
        def per_address(per_second: float, burst: int) -> Rate:
            return Rate(per_second if commands_per_second else 0, burst)

        self.commands = Rate(commands_per_second, burst=commands_per_second)
        self.joins = per_address(10, burst=300)
        self.new_rooms = per_address(1, burst=120)
        self.listings = per_address(100, burst=1000)
        self.qr_codes = per_address(5, burst=150)
        self.layouts = per_address(20, burst=300)
        self.replays = per_address(2, burst=120)
        self.map_reads = per_address(100, burst=1000)
        self.map_checks = per_address(60, burst=600)
        self.map_saves = per_address(1, burst=120)
        self.admin_claims = per_address(1, burst=30)
        self.hints = Rate(2 if commands_per_second else 0, burst=30)
        self.entrants = Rate(2 if commands_per_second else 0, burst=30)
        self.are_on = bool(commands_per_second)


def client_address() -> str:
    """Of the request being served, as the front door judged it. Anyone can set `remote_addr`."""
    client = request.scope["client"]
    return client[0] if client else ""
