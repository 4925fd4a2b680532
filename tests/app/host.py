"""The whole server inside the test's own process, on a real loopback port."""

import json
from contextlib import asynccontextmanager

import httpx
import trio
import wsproto
from trio.testing import wait_all_tasks_blocked
from wsproto.events import AcceptConnection, CloseConnection, Request, TextMessage

from app.client import Client
from app.games import GAMES
from app.news import AdminInvited
from app.server import serve
from app.settings import Settings
from tests.app.admin import bearer
from tests.toy_games import ALL_GAMES

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: party.test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)

READY_FOR_TWO = {"connect4": {"players": 2}, "planes": {"placement": "random"}}
"""Options under which a game seats two, with nothing to place first."""


class Host:
    def __init__(self, port, http, client, invitations):
        self._invitations = invitations
        self.port = port
        self.http = http
        self.client = client

    async def post(self, route, **fields):
        return await self.http.post(f"/api/{route}", json=fields)

    async def admin_ticket(self):
        """From the link that the server tells of as it starts."""
        return (await self._invitations.receive()).link.partition("#")[2]

    async def admin_token(self):
        claimed = await self.client.post("admin/claim", ticket=await self.admin_ticket())
        return claimed["adminToken"]

    async def as_admin(self, token, route, /, **fields):
        return await self.http.post(f"/api/admin/{route}", json=fields, headers=bearer(token))

    async def overview(self, token):
        return await self.http.get("/api/admin/overview", headers=bearer(token))

    async def command(self, token, name, /, **fields):
        game_id = (await self.client.state(token))["gameId"]
        return await self.post(
            f"game/{name}", **{"sessionToken": token, "gameId": game_id, **fields}
        )

    async def match(self, **where):
        """The tokens of two players in a match just begun, the one to move first."""
        tokens = [await self.client.join(name, **where) for name in ("Аня", "Боря")]
        await self.command(tokens[0], "start")
        turn = (await self.client.state(tokens[0]))["turn"]
        return tokens[turn], tokens[1 - turn]

    async def dial(self):
        return await trio.open_tcp_stream("127.0.0.1", self.port)

    async def exchange(self, data):
        """Everything that the server says to `data` before it hangs up."""
        async with await self.dial() as stream:
            await stream.send_all(data)
            await stream.send_eof()
            return b"".join([piece async for piece in stream])


@asynccontextmanager
async def hosting(**chosen):
    usual = {"host": "127.0.0.1", "port": 0, "bot_delay": (0, 0), "rate_limit": 0, "board": "off"}
    settings = Settings(**{**usual, **chosen})
    invite, invitations = trio.open_memory_channel(1)

    def tell(news):
        if isinstance(news, AdminInvited):
            invite.send_nowait(news)

    async with trio.open_nursery() as nursery:
        port = await nursery.start(serve, settings, ALL_GAMES, tell)
        url = f"http://127.0.0.1:{port}"
        http = httpx.AsyncClient(base_url=url, timeout=None, verify=False)
        async with http, Client(url) as client:
            yield Host(port, http, client, invitations)
        nursery.cancel_scope.cancel()


async def pass_time(clock, seconds):
    await wait_all_tasks_blocked(0.02)
    clock.jump(seconds)
    await wait_all_tasks_blocked(0.02)


def refusal(response):
    reply = response.json()
    assert reply["ok"] is False
    assert reply["message"].endswith(".")
    assert response.headers["Cache-Control"] == "no-store"
    return response.status_code, reply["code"]


def first_reply(raw):
    head, _, body = raw.partition(b"\r\n\r\n")
    return int(head.split()[1]), json.JSONDecoder().raw_decode(body.decode())[0]


def sensible_move(state, rng):
    return GAMES["battleship"].bots["normal"](state["view"], state["you"]["seat"], rng)


class BareSocket:
    """A WebSocket client that does nothing by itself, not even answer pings."""

    def __init__(self, stream):
        self.stream = stream
        self._protocol = wsproto.WSConnection(wsproto.ConnectionType.CLIENT)
        self.handshake = self._protocol.send(Request("party.test", "/ws?room=main"))
        self._framer = wsproto.Connection(wsproto.ConnectionType.CLIENT)
        self._text = ""

    def frame(self, event):
        if isinstance(event, dict):
            event = TextMessage(json.dumps(event))
        return self._framer.send(event)

    async def send(self, event):
        await self.stream.send_all(self.frame(event))

    async def greet(self, token):
        await self.stream.send_all(self.handshake)
        await self.send({"type": "hello", "sessionToken": token})
        return await self.receive()

    async def receive(self):
        """A decoded text frame, a close code, or another wsproto event."""
        while True:
            match event := next(self._protocol.events(), None):
                case None:
                    self._protocol.receive_data(await self.stream.receive_some() or None)
                case AcceptConnection():
                    assert not event.extensions
                case TextMessage():
                    self._text += event.data
                    if event.message_finished:
                        text, self._text = self._text, ""
                        return json.loads(text)
                case CloseConnection():
                    return event.code
                case _:
                    return event
