"""The servers that are compared, and how each is started."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent

EPHEMERAL, DURABLE = "wardroom-ephemeral", "wardroom-durable"
COLYSEUS, BOARDGAME = "colyseus", "boardgame.io"
TITLES = {
    EPHEMERAL: "Wardroom, ephemeral",
    DURABLE: "Wardroom, durable",
    COLYSEUS: "Colyseus",
    BOARDGAME: "boardgame.io",
}


@dataclass(frozen=True)
class Contender:
    name: str
    command: Sequence[str]
    """`{port}` and `{data}` stand for a free port and an empty folder."""
    health_path: str
    driver: str
    """The module in `load/` that makes its clients."""
    has_jit: bool


def contenders(wardroom: Sequence[str]) -> list[Contender]:
    serve = [*wardroom, "serve", "--host", "127.0.0.1", "--port", "{port}"]
    serve += ["--board", "off", "--rate-limit", "0"]

    def ours(name: str, *storage: str) -> Contender:
        return Contender(name, [*serve, *storage], "/api/health", "wardroom", has_jit=False)

    def peer(name: str, module: str, health_path: str) -> Contender:
        command = ["node", str(HERE / "servers" / f"{module}.js"), "{port}"]
        return Contender(name, command, health_path, module, has_jit=True)

    return [
        ours(EPHEMERAL, "--ephemeral"),
        ours(DURABLE, "--data", "{data}"),
        peer(COLYSEUS, "colyseus", "/__healthcheck"),
        peer(BOARDGAME, "boardgame", "/games"),
    ]
