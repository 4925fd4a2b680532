"""Why a contender has no figures."""

from typing import IO


class RunError(Exception):
    """A server or its clients misbehaved."""


def last_words(log: IO[bytes]) -> str:
    """The end of what a process has written to its log."""
    log.seek(0)
    return log.read()[-1500:].decode(errors="replace").strip()
