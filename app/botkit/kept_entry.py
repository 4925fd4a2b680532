"""A resting bot's token, kept beside its file, so that the same command brings it back."""

import hashlib
import os
import re
from contextlib import suppress
from functools import partial
from pathlib import Path

_TOKEN = re.compile(r"[!-~]+")
_open_privately = partial(os.open, mode=0o600)


class KeptEntry:
    def __init__(self, bot: Path, code: str, name: str) -> None:
        mark = hashlib.sha256(ascii((bot.name, name)).encode()).hexdigest()[:8]
        self.path = bot.with_name(f".wardroom-{code}-{mark}")

    def take(self) -> str | None:
        """It is gone afterwards, so a second copy of the bot enters as another."""
        with suppress(OSError, UnicodeError):
            token = self.path.read_text(encoding="utf-8-sig").strip()
            self.path.unlink()
            return token if _TOKEN.fullmatch(token) else None
        return None

    def keep(self, token: str) -> None:
        with open(self.path, "w", encoding="utf-8", opener=_open_privately) as file:
            file.write(token)
