"""What the host chose on the command line."""

from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from app.desktop.endpoint import Endpoint
from app.store import database_url
from app.web.language import Choice
from app.web.proxies import Network

ScryptCost: TypeAlias = tuple[int, int, int]
"""N, r and p."""

TELEGRAM_URL = "https://oauth.telegram.org"


class TelegramSettings(Struct, frozen=True):
    client_id: str
    secret: str
    url: str
    """Where its sign-in is, which is also the issuer of its tokens."""

    def __repr__(self) -> str:
        return f"<Telegram's client {self.client_id}>"


class Settings(Struct, frozen=True, kw_only=True):
    host: str = "0.0.0.0"
    port: int = 8080
    data: Path | None = None
    """The data folder. Without it or a `database`, nothing is kept."""
    database: str | None = None
    """PostgreSQL's URL, which may hold a password."""
    cluster: str | None = None
    """Redis's URL, which may hold a password."""
    cluster_lease: float = 5.0
    """In seconds."""
    spectators: int = 8
    max_rooms: int = 1000
    max_connections: int = 20_000
    rate_limit: int = 50
    bot_delay: tuple[float, float] = (0.5, 0.9)
    """In seconds."""
    public_url: str | None = None
    board: str = "auto"
    """`auto`, `off`, or a serial port."""
    lang: Choice = "ru"
    desktop_listen: int | None = None
    """The port on which to await the desktop program of Planes."""
    desktop_dial: Endpoint | None = None
    accounts: bool = False
    telegram: TelegramSettings | None = None
    scrypt: ScryptCost = (2**15, 8, 3)
    """One of OWASP's equally strong choices. It takes 32 MiB."""
    trusted_proxy: tuple[Network, ...] = ()
    metrics: tuple[str, int] | None = None
    """The host and port on which to serve them."""
    log_format: Literal["text", "json"] = "text"

    @property
    def kept_in(self) -> str | None:
        """The folder or the database, fit to be shown."""
        if self.database:
            return database_url.shown(self.database)
        return str(self.data) if self.data else None
