"""What the host chose on the command line."""

from msgspec import Struct


class Settings(Struct, frozen=True, kw_only=True):
    host: str = "0.0.0.0"
    port: int = 8080
    spectators: int = 8
    max_rooms: int = 1000
    bot_delay: tuple[float, float] = (0.5, 0.9)
    """In seconds."""
    public_url: str | None = None
