"""Token buckets that all nodes share, each kept as the moment at which it is full again."""

import math
from collections.abc import Sequence

from msgspec import Struct

from actors import tokens
from actors.refusal import Code, Refusal, RefusedError
from app.store.database import Database

_MOST_SKEW = 3600  # between nodes' clocks


class Allowance(Struct, frozen=True):
    whose: str
    """Only its digest is stored: a password is sometimes typed as a name."""
    seconds_each: int
    burst: int
    reason: str = ""


class AllowanceTable:
    def __init__(self, database: Database, now: float) -> None:
        self._database = database
        self._now = now

    def spend(self, allowances: Sequence[Allowance]) -> None:
        """One of each, or none if it raises `RefusedError`."""
        self._forget_full()
        owed = {one: self._owed(one) + one.seconds_each for one in allowances}
        waits = {one: debt - one.seconds_each * one.burst for one, debt in owed.items()}
        slowest = max(waits, key=waits.__getitem__)
        if waits[slowest] > 0:
            wait = {"retryAfter": math.ceil(waits[slowest])}
            raise RefusedError(Refusal(Code.RATE_LIMITED, slowest.reason, wait))
        for one, debt in owed.items():
            self._database.run(
                "INSERT INTO account_allowances (digest, full_at) VALUES (?, ?)"
                " ON CONFLICT (digest) DO UPDATE SET full_at = excluded.full_at",
                [tokens.digest(one.whose), self._now + debt],
            )

    def refund(self, allowances: Sequence[Allowance]) -> None:
        for one in allowances:
            self._database.run(
                "UPDATE account_allowances SET full_at = full_at - ? WHERE digest = ?",
                [one.seconds_each, tokens.digest(one.whose)],
            )
        self._forget_full()

    def _forget_full(self) -> None:
        self._database.run("DELETE FROM account_allowances WHERE full_at <= ?", [self._now])

    def _owed(self, allowance: Allowance) -> float:
        query = "SELECT full_at FROM account_allowances WHERE digest = ?"
        rows = self._database.run(query, [tokens.digest(allowance.whose)])
        owed = float(rows[0][0] - self._now) if rows else 0.0
        # More than anyone can run up: the clock has been set back, which must shut no one out.
        return 0.0 if owed > allowance.seconds_each * allowance.burst + _MOST_SKEW else owed
