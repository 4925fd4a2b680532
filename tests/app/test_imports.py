"""What a plain server does without: each of these would slow its start, and stay in its memory."""

import sys

import httpx

UNNEEDED = {
    "alembic",
    "app.accounts",
    "app.arena",
    "app.bench",
    "app.botkit",
    "app.card",
    "app.client",
    "app.cluster",
    "app.desktop.link",
    "app.doctor",
    "app.games.connect4.bots",
    "app.games.stacks.bots",
    "app.games.tanks.bots",
    "app.ops.json_log",
    "app.ops.request_reports",
    "app.store.postgres",
    "app.web.openapi.document",
    "esptool",
    "hiredis",
    "httpx",
    "ifaddr",
    "jwt",
    "mpremote",
    "mpy_cross",
    "numpy",
    "prometheus_client",
    "psycopg",
    "regex",
    "rich",
    "segno",
    "serial",
    "sqlalchemy",
    "statistics",
    "trio_websocket",
    "zeroconf",
}

# At exit, so that whatever the server's tasks import later is seen too.
TELLING_ITS_MODULES = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from app.cli import main
main()
"""


def test_a_plain_server_imports_nothing_heavy_that_it_does_not_use(serve):
    server = serve(command=[sys.executable, "-c", TELLING_ITS_MODULES])
    with httpx.Client(base_url=server.url) as http:
        for path in ("/api/health", "/api/info", "/"):
            http.get(path).raise_for_status()
        http.post("/api/session/join", json={"name": "Аня"}).raise_for_status()
    server.stop()
    imported = set(server.log.split())
    assert "quart" in imported
    assert imported & UNNEEDED == set()
