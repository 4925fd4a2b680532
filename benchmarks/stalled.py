"""What clients that never read cost everyone else: `python -m benchmarks.stalled`."""

import socket
import statistics
import time
from contextlib import ExitStack

import click
import msgspec
import trio
from wsproto import ConnectionType, WSConnection
from wsproto.connection import Connection
from wsproto.events import Request, TextMessage

from app.bench.server import Server, serving
from app.client import Client

ROUNDS = 3
VERSIONS_A_ROUND = 4000  # about 2 MB for each client, and all rounds end before it is dropped


def stall(server: Server, token: str) -> socket.socket:
    hello = TextMessage(msgspec.json.encode({"type": "hello", "sessionToken": token}).decode())
    sock = socket.create_connection(("127.0.0.1", server.port))
    sock.sendall(WSConnection(ConnectionType.CLIENT).send(Request("localhost", "/ws")))
    sock.sendall(Connection(ConnectionType.CLIENT).send(hello))
    return sock


async def measure(server: Server, stalled: int) -> None:
    async with Client(server.url) as client:
        owner, _ = await client.join("Аня"), await client.join("Боря")
        async with client.connect(owner) as table:
            with ExitStack() as held:
                for _ in range(stalled):
                    held.enter_context(stall(server, await client.join("Зритель")))
                for _ in range(ROUNDS):
                    waits = []
                    for _ in range(VERSIONS_A_ROUND):
                        began = time.perf_counter()
                        is_lobby = table.state["phase"] == "LOBBY"
                        await table.command("start" if is_lobby else "reset", confirm=True)
                        waits.append(1000 * (time.perf_counter() - began))
                    marks = statistics.quantiles(waits, n=100)
                    click.echo(
                        f"{table.state['spectators']} stalled: p50 {marks[49]:.2f} ms, "
                        f"p99 {marks[98]:.2f} ms, {server.resident_mib():.1f} MiB"
                    )


if __name__ == "__main__":
    for count in (0, 8):
        with serving("--ephemeral") as running:
            trio.run(measure, running, count)
