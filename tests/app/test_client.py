"""The client's socket, against a listener that fails it while it opens."""

import socket
import struct

import pytest
import trio
from trio_websocket import ConnectionRejected, HandshakeError

from app.client import Client


async def hang_up(stream):
    await stream.receive_some()


async def reset(stream):
    await stream.receive_some()
    stream.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


async def reject(stream):
    await stream.receive_some()
    await stream.send_all(b"HTTP/1.1 503 Busy\r\nContent-Length: 0\r\n\r\n")


@pytest.mark.parametrize(
    ("server", "error"),
    [(hang_up, HandshakeError), (reset, HandshakeError), (reject, ConnectionRejected)],
)
async def test_a_handshake_that_is_cut_short_fails_without_waiting(nursery, server, error):
    (listener,) = await trio.open_tcp_listeners(0, host="127.0.0.1")
    await nursery.start(trio.serve_listeners, server, [listener])
    async with Client(f"http://127.0.0.1:{listener.socket.getsockname()[1]}") as client:
        with pytest.raises(HandshakeError) as failed:
            async with client.connect("token"):
                pass
    assert failed.type is error, "and not a timeout"
