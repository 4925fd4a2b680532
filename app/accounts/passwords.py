"""Which passwords will do, and hashing them with scrypt in a few threads."""

import hashlib
import hmac
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

import trio

from actors.refusal import Code, Refusal, RefusedError
from app.accounts import names
from app.settings import ScryptCost

SHORTEST = 8
LONGEST = 128
AT_ONCE = 2
MOST_WAITING = 64

_SALT_BYTES = 16
_FIRST_GUESSES = {
    "12345678",
    "123456789",
    "1234567890",
    "87654321",
    "1q2w3e4r",
    "password",
    "password1",
    "qwerty123",
    "qwertyui",
    "qwertyuiop",
    "wardroom",
    "йцукенгш",
}


def check_new(typed: str, name: str) -> None:
    password = names.as_seen(typed)
    if len(password) < SHORTEST:
        raise RefusedError(Refusal(Code.BAD_REQUEST, "password_short", {"limit": SHORTEST}))
    if len(password) > LONGEST:
        raise RefusedError(Refusal(Code.BAD_REQUEST, "password_long", {"limit": LONGEST}))
    is_name = names.key(password) == names.key(name)
    if is_name or len(set(password)) == 1 or password.casefold() in _FIRST_GUESSES:
        raise RefusedError(Refusal(Code.BAD_REQUEST, "password_obvious"))


def draw() -> str:
    """One that is easily read out."""
    return "-".join(secrets.token_hex(2) for _ in range(4))


class Hasher:
    def __init__(self, cost: ScryptCost) -> None:
        self._cost = cost
        self._threads = trio.CapacityLimiter(AT_ONCE)
        self._admitted = 0

    @contextmanager
    def place(self) -> Iterator[None]:
        """In the queue. It is taken before a guess is paid for, so a full queue costs nothing."""
        if self._admitted >= MOST_WAITING:
            raise RefusedError(Refusal(Code.SERVER_BUSY, "hashing_busy"))
        self._admitted += 1
        try:
            yield
        finally:
            self._admitted -= 1

    async def hash(self, typed: str) -> str:
        """With its cost and salt, so that it can be checked after the cost has been raised."""
        salt = secrets.token_bytes(_SALT_BYTES)
        derived = await self._derive(typed, salt, self._cost)
        return "$".join(["scrypt", *map(str, self._cost), salt.hex(), derived])

    async def matches(self, typed: str, stored: str | None) -> bool:
        """It takes as long with nothing stored, so that time tells no one which names exist."""
        if stored is None:
            await self.hash(typed)
            return False
        _, n, r, p, salt, expected = stored.split("$")
        derived = await self._derive(typed, bytes.fromhex(salt), (int(n), int(r), int(p)))
        return hmac.compare_digest(derived, expected)

    async def _derive(self, typed: str, salt: bytes, cost: ScryptCost) -> str:
        return await trio.to_thread.run_sync(_scrypt, typed, salt, cost, limiter=self._threads)


def _scrypt(typed: str, salt: bytes, cost: ScryptCost) -> str:
    n, r, p = cost
    memory = 256 * r * (n + p)  # twice what it needs; OpenSSL's own limit is too low
    password = names.as_seen(typed).encode()
    return hashlib.scrypt(password, salt=salt, n=n, r=r, p=p, maxmem=memory, dklen=32).hex()
