import socket

import pytest
import trio

from app.web.outlet import Outlet

TOO_MUCH = b"#" * 1_000_000


@pytest.fixture
async def ends(nursery):
    near, far = socket.socketpair()
    with near, trio.socket.from_stdlib_socket(far) as reader:
        near.setblocking(False)
        yield Outlet(near, nursery), reader


async def test_superseding_keeps_the_frame_begun_and_the_answers_and_drops_the_rest(ends):
    outlet, reader = ends
    outlet.send(TOO_MUCH, replaceable=True)
    outlet.send(b"[update]", replaceable=True)
    outlet.send(b"[ack]")
    outlet.supersede(b"[old state]")
    outlet.supersede(b"[state]")
    outlet.send(b"[end]", replaceable=True)
    received = b""
    while not received.endswith(b"[end]"):
        received += await reader.recv(65536)
    assert received == TOO_MUCH + b"[state][ack][end]"
    assert outlet.backlog_bytes == 0


async def test_the_backlog_of_a_client_that_has_gone_is_dropped(ends):
    outlet, reader = ends
    outlet.send(TOO_MUCH)
    reader.close()
    await outlet.flush()
    outlet.send(b"more")
    assert outlet.backlog_bytes == 0
