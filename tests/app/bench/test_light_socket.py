"""The generator's socket and spectators, against a listener that sends what a test chooses."""

from contextlib import asynccontextmanager

import pytest
import trio
from wsproto import ConnectionType, WSConnection
from wsproto.events import AcceptConnection, CloseConnection, Ping, Pong, TextMessage

from app.bench.light_socket import LightSocket
from app.bench.room import Spectator


@asynccontextmanager
async def sent(*events):
    """Gives the socket, and a list of what it answered, which is whole after the block."""
    answers = []

    async def serve():
        server = WSConnection(ConnectionType.SERVER)
        async with listener, await listener.accept() as stream:
            server.receive_data(await stream.receive_some())
            list(server.events())
            data = b"".join(map(server.send, [AcceptConnection(), *events]))
            for piece in [*(data[at : at + 1] for at in range(min(len(data), 400))), data[400:]]:
                await stream.send_all(piece)
            async for data in stream:
                server.receive_data(data)
                answers.extend(server.events())

    (listener,) = await trio.open_tcp_listeners(0, host="127.0.0.1")
    async with trio.open_nursery() as nursery:
        nursery.start_soon(serve)
        with LightSocket() as socket:
            await socket.open(listener.socket.getsockname()[1])
            yield socket, answers


async def test_messages_of_any_length_arrive_whole_and_pings_are_answered():
    texts = ["", "a" * 125, "я" * 63, "c" * 70_000]
    async with sent(Ping(b"there?"), *map(TextMessage, texts)) as (socket, answers):
        assert [(await socket.get_message()).decode() for _ in texts] == texts
    assert answers == [Pong(b"there?")]


async def test_a_close_is_an_error_that_names_its_code():
    async with sent(CloseConnection(1013)) as (socket, _):
        with pytest.raises(ConnectionError, match="1013"):
            await socket.get_message()


async def test_a_spectator_lets_a_state_skip_versions_but_not_an_update():
    frames = [("update", 2), ("state", 5), ("update", 6), ("update", 8)]
    texts = [TextMessage(f'{{"type": "{kind}", "version": {at}}}') for kind, at in frames]
    async with sent(*texts) as (socket, _):
        spectator = Spectator(socket, 1)
        await spectator.reach(6)
        with pytest.raises(ConnectionError, match="skipped"):
            await spectator.reach(7)
