"""The Python client, for bots, load tests and scripts. See `docs/client.md`."""

import secrets
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import cache
from itertools import count
from typing import Any, Protocol, Self, TypeAlias

import httpx
import msgspec

from actors import patch
from app.client_socket import open_socket

Json: TypeAlias = dict[str, Any]

_HTTP_DEADLINE = 35.0  # longer than the longest poll
_LONGEST_POLL = 25
_trust = cache(httpx.create_ssl_context)  # reading the certificates takes 50 ms


class ServerRefusedError(Exception):
    def __init__(self, reply: Json) -> None:
        super().__init__(f"{reply['code']}: {reply['message']}")
        self.code: str = reply["code"]
        self.reason: str | None = reply.get("reason")
        self.reply = reply


class MessageSocket(Protocol):
    async def send_message(self, message: str, /) -> None: ...

    async def get_message(self) -> str | bytes: ...


class Table:
    """One member's socket. `state` is brought up to date by whichever method is awaited.

    Use it from one task at a time.
    """

    def __init__(self, socket: MessageSocket) -> None:
        self.state: Json = {}
        self._socket = socket
        self._prefix = secrets.token_hex(4)
        self._commands = count()

    async def greet(self, token: str) -> None:
        await self.send({"type": "hello", "sessionToken": token})
        if (greeting := await self.receive())["type"] == "error":
            raise ServerRefusedError(greeting)

    async def send(self, frame: Json) -> None:
        await self._socket.send_message(msgspec.json.encode(frame).decode())

    async def receive(self) -> Json:
        """The next frame, already applied to `state`."""
        text = await self._socket.get_message()
        frame: Json = msgspec.json.decode(text)
        # Decoded a second time, so that later patches do not change the frame handed out.
        if frame["type"] == "state":
            self.state = msgspec.json.decode(text)["state"]
        elif frame["type"] == "update" and frame["version"] == self.state["version"] + 1:
            patch.apply(self.state, msgspec.json.decode(text)["patch"])
            self.state["version"] = frame["version"]
        elif frame["type"] == "update":
            await self.send({"type": "sync"})
        return frame

    async def until(self, holds: Callable[[Json], object]) -> Json:
        while not holds(self.state):
            await self.receive()
        return self.state

    async def command(self, name: str, /, **fields: object) -> Json:
        """Give a command, and return the state that follows from it."""
        command_id = f"{self._prefix}-{next(self._commands)}"
        sent = {"type": name, "gameId": self.state["gameId"], "commandId": command_id, **fields}
        await self.send(sent)
        while (answer := await self.receive()).get("commandId") != sent["commandId"]:
            pass
        if answer["type"] == "error":
            raise ServerRefusedError(answer)
        return self.state

    async def move(self, move: Mapping[str, Any]) -> Json:
        return await self.command("move", move=move, ply=self.state["ply"])


class Client:
    """One server. Refusals raise `ServerRefusedError`."""

    def __init__(self, url: str) -> None:
        self._url = url.rstrip("/")
        self._http = httpx.AsyncClient(
            base_url=self._url,
            timeout=_HTTP_DEADLINE,
            verify=_trust(),
            trust_env=False,  # the socket uses no proxy, and a school's cannot reach the classroom
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._http.aclose()

    async def info(self) -> Json:
        return await self.get("info")

    async def get(self, route: str, token: str | None = None, /, **query: str | float) -> Json:
        """Any route under `/api/`, such as `get("admin/overview", admin_token)`."""
        return _accepted(await self._get(route, token, query))

    async def post(self, route: str, token: str | None = None, /, **fields: object) -> Json:
        """Any route under `/api/`, such as `post("rooms", game="battleship")`."""
        return _accepted(await self._http.post(f"api/{route}", json=fields, headers=_bearer(token)))

    async def download(self, route: str, token: str | None = None, /, **query: str) -> bytes:
        """A route that gives a file, such as a tournament's results."""
        response = await self._get(route, token, query)
        if not response.is_success:
            _accepted(response)
        return response.content

    async def join(self, name: str, **fields: object) -> str:
        """Returns the token. `fields` may be `room`, `role`, `pin` and `requestId`."""
        token: str = (await self.post("session/join", name=name, **fields))["sessionToken"]
        return token

    async def leave(self, token: str) -> None:
        await self.post("session/leave", sessionToken=token)

    async def state(self, token: str) -> Json:
        state: Json = (await self.post("session/resume", sessionToken=token))["state"]
        return state

    async def claim_admin(self, link: str) -> str:
        """Uses up an administrator's link, and returns the token for the `admin/` routes."""
        token: str = (await self.post("admin/claim", ticket=link.rpartition("#")[2]))["adminToken"]
        return token

    async def enter(self, code: str, name: str, **fields: object) -> str:
        """Returns the entrant's token. `fields` may be `bot` and `requestId`."""
        reply = await self.post(f"tournaments/{code}/enter", name=name, **fields)
        token: str = reply["entrantToken"]
        return token

    async def tournament(
        self, code: str, token: str | None = None, *, until: Callable[[Json], object] = bool
    ) -> Json:
        """Its state, once `until` is true of that. An entrant is present while this waits."""
        route = f"tournaments/{code}"
        state: Json = (await self.get(route, token))["tournament"]
        while not until(state):
            reply = await self.get(route, token, version=state["version"], wait=_LONGEST_POLL)
            state = reply.get("tournament", state)
        return state

    @asynccontextmanager
    async def connect(self, token: str) -> AsyncIterator[Table]:
        async with open_socket(httpx.URL(f"{self._url}/ws")) as socket:
            table = Table(socket)
            await table.greet(token)
            yield table

    async def _get(
        self, route: str, token: str | None, query: Mapping[str, str | float]
    ) -> httpx.Response:
        # Even an empty `params` would replace a query that is written into the route.
        return await self._http.get(f"api/{route}", params=query or None, headers=_bearer(token))


def _bearer(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


def _accepted(response: httpx.Response) -> Json:
    if "json" not in response.headers.get("Content-Type", ""):
        response.raise_for_status()  # a proxy's error page
    reply: Json = response.json()
    if not reply["ok"]:
        raise ServerRefusedError(reply)
    return reply
