"""Asks whatever holds the port whether it is a Wardroom."""

from contextlib import suppress
from typing import Any, Literal

import httpx
import msgspec
import trio

PATIENCE = 3.0
_LONGEST_REPLY = 4 * 1024 * 1024
_NO_WARDROOM = httpx.HTTPError, httpx.InvalidURL, ValueError, msgspec.DecodeError, trio.TooSlowError


class _Info(msgspec.Struct):
    """Enough of the reply to know a Wardroom by."""

    protocol: int
    release: str
    games: list[str]
    urls: list[str]


class _NotReady(msgspec.Struct):
    reason: Literal["not_ready"]
    checks: dict[str, bool]


def info(url: str) -> dict[str, Any] | None:
    with suppress(*_NO_WARDROOM):
        reply = trio.run(_fetch, f"{url}/api/info")
        msgspec.json.decode(reply, type=_Info)
        return msgspec.json.decode(reply, type=dict[str, Any])
    return None


def failing_checks(url: str) -> list[str]:
    """Those of `/api/ready`, which a node answers even when it has no `info` to give."""
    with suppress(*_NO_WARDROOM):
        reply = msgspec.json.decode(trio.run(_fetch, f"{url}/api/ready"), type=_NotReady)
        return [name for name, passes in reply.checks.items() if not passes]
    return []


async def _fetch(url: str) -> bytes:
    reply = b""
    async with httpx.AsyncClient(trust_env=False) as client:  # a proxy is another machine
        with trio.fail_after(PATIENCE):
            async with client.stream("GET", url) as response:
                async for chunk in response.aiter_bytes():
                    reply += chunk
                    if len(reply) > _LONGEST_REPLY:
                        await response.aclose()
                        return b""
    return reply
