"""The value of `--database`. Nothing of PostgreSQL's is imported until one is opened."""

import re
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from app import extra

if TYPE_CHECKING:
    from app.store.sql_store import SqlStore

Role: TypeAlias = Literal["alone", "node", "beside"]
"""The one server of a database, one of a cluster's, or a command that runs beside either."""

_SCHEMES = ("postgresql://", "postgres://")
_PASSWORD = re.compile(r"://[^/@]*:[^/@]+@|://.*[?&]\w*password=")


class Seen(NamedTuple):
    version: str | None
    """`None` if it has no tables."""
    is_served: bool


def checked(typed: str) -> str:
    """Raises `ValueError`, which does not quote it."""
    url = typed.strip()
    if url.startswith(("'", '"')):
        raise ValueError("the quotes became part of the URL: leave them out.")
    if not url.startswith(_SCHEMES):
        raise ValueError("write it as postgresql://USER@HOST/NAME. SQLite's folder is --data.")
    # Or a piece of the password would be taken for the host, and shown as that.
    from_host_on = re.sub(r"^\w+://([^/@?]*@)?", "", url)
    if "@" in from_host_on:
        raise ValueError("in a name or a password, write @ as %40, / as %2F and ? as %3F.")
    hosts = re.sub(r"\[.*?\]", "", re.split("[/?]", from_host_on)[0])
    if not all(re.fullmatch(r"[^:]*(:[0-9]*)?", host) for host in hosts.split(",")):
        raise ValueError("a port is a number: write it as postgresql://USER@HOST:PORT/NAME.")
    return url


def shown(url: str) -> str:
    """Without its user, password and options."""
    scheme, _, rest = url.partition("://")
    return f"{scheme}://{re.split('[?&]', rest.rpartition('@')[2])[0]}"


def has_password(url: str) -> bool:
    return bool(_PASSWORD.search(url))


def need_driver() -> None:
    """Raises `ProblemError`."""
    extra.need("--database", "psycopg")


def look(url: str) -> Seen:
    """Changes nothing. Raises `ProblemError` if a server could not start on it."""
    need_driver()
    from app.store.postgres import opening

    return opening.look(url)


def opened(url: str, role: Role) -> AbstractContextManager["SqlStore"]:
    """With its tables made or upgraded. Raises `ProblemError`."""
    need_driver()
    from app.store.postgres import opening

    return opening.opened(url, role)
