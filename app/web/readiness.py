"""`/api/ready`: whether a load balancer should send anyone here."""

import logging
import math
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeAlias

import trio
from quart import Blueprint, Response

from actors.directory import Directory
from actors.refusal import Code, Refusal, RefusedError
from app.web import replies

log = logging.getLogger(__name__)

DEADLINE = 2.0
FRESH_FOR = 1.0

Check: TypeAlias = Callable[[], Awaitable[object]]
"""Fails by raising, by returning `False`, or by missing the deadline."""


def checks_of(directory: Directory, cluster: Check | None = None) -> dict[str, Check]:
    usual: dict[str, Check] = {
        "database": lambda: directory.with_admin(lambda table: table.regime()),
        "rooms": directory.regime,  # answered only once the rooms are loaded
    }
    return {**usual, "cluster": cluster} if cluster else usual


class Readiness:
    """However many ask, the checks run once at a time, and then rest."""

    def __init__(self, checks: Mapping[str, Check]) -> None:
        self._checks = checks
        self._passed: dict[str, bool] = {}
        self._stale_at = -math.inf
        self._under_way: trio.Event | None = None

    def blueprint(self) -> Blueprint:
        routes = Blueprint("readiness", __name__, url_prefix="/api")
        routes.get("/ready")(self.ready)
        return routes

    async def ready(self) -> Response:
        passed = await self.verdict()
        if failing := ", ".join(name for name in passed if not passed[name]):
            refusal = Refusal(Code.SERVER_BUSY, "not_ready", {"failing": failing})
            return replies.refused(refusal, checks=passed)
        return replies.success(checks=passed)

    async def verdict(self) -> Mapping[str, bool]:
        if self._under_way is not None:
            await self._under_way.wait()
        elif trio.current_time() >= self._stale_at:
            await self._check_all()
        return self._passed

    async def _check_all(self) -> None:
        done = self._under_way = trio.Event()
        passed = dict.fromkeys(self._checks, False)
        # Shielded, or hanging up would be a way to have the checks begun again and again.
        with trio.CancelScope(shield=True, relative_deadline=DEADLINE):
            async with trio.open_nursery() as nursery:
                for name in passed:
                    nursery.start_soon(self._check, name, passed)
        self._passed, self._stale_at = passed, trio.current_time() + FRESH_FOR
        self._under_way = None
        done.set()

    async def _check(self, name: str, passed: dict[str, bool]) -> None:
        try:
            passed[name] = await self._checks[name]() is not False
        except RefusedError:
            pass
        except Exception:
            if self._passed.get(name, True):
                log.warning("The readiness check of the %s failed.", name, exc_info=True)
