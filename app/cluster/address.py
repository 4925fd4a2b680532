"""Where Redis is."""

from contextlib import suppress
from urllib.parse import unquote, urlsplit

from msgspec import Struct

from app.problem import ProblemError

_USUAL_PORT = 6379
_IS_SECURE = {"redis": False, "rediss": True, "valkey": False, "valkeys": True}


class Address(Struct, frozen=True):
    host: str
    port: int
    is_secure: bool
    user: str
    password: str
    database: int

    def __repr__(self) -> str:
        """Without the password."""
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def read(url: str) -> Address:
    """Raises `ProblemError`, which does not quote the URL."""
    url = url.strip()
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in _IS_SECURE and parts.hostname and not (parts.query or parts.fragment):
            parts.hostname.encode("idna")
            return Address(
                host=parts.hostname,
                port=parts.port or _USUAL_PORT,
                is_secure=_IS_SECURE[parts.scheme],
                user=unquote(parts.username or ""),
                password=unquote(parts.password or ""),
                database=int(parts.path.strip("/") or 0),
            )
    raise ProblemError(
        "--cluster takes redis://[[USER]:PASSWORD@]HOST[:PORT][/NUMBER], or rediss:// for TLS."
        + _hint(url)
    )


def _hint(url: str) -> str:
    if url.startswith(("'", '"')):
        return " The quotes became part of the URL: leave them out."
    if set(url.partition("://")[2].rpartition("@")[0]) & set("/?#"):
        return " In a password, write / as %2F, ? as %3F and # as %23."
    return ""
