"""The real socket session, with memory channels in place of TCP and WebSocket framing."""

import trio

from app.web.commands import Commands
from app.web.rates import Rate
from app.web.socket_session import SocketSession
from app.web.websocket import ClosedError


class MemorySocket:
    """Hands each frame for the client to `on_frame`. While `stalled` it takes no updates."""

    def __init__(self, on_frame):
        self._on_frame = on_frame
        self._to_server, self._from_client = trio.open_memory_channel(10)
        self.scope = trio.CancelScope()
        self.closed = False
        self.stalled = False

    async def run(self, directory):
        try:
            with self.scope:
                commands = Commands(Rate(0, 0), joysticks=None, directory=directory)
                await SocketSession(self, directory, commands).run()
        except ClosedError:
            pass
        finally:
            self.closed = True

    def say(self, text):
        self._to_server.send_nowait(text)

    async def receive(self):
        return await self._from_client.receive()

    def send(self, frame):
        self._on_frame(frame)

    send_state = send

    def offer_update(self, frame):
        if not self.stalled:
            self._on_frame(frame)
        return not self.stalled
