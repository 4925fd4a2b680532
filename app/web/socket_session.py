"""The conversation on `/ws`: a hello, then commands one way and the room's versions the other."""

from contextlib import suppress

import trio
from msgspec.json import encode

from actors.directory import Directory
from actors.refusal import Code, Refusal, RefusedError
from actors.shapes import bad_field
from app.web import replies, wire
from app.web.commands import Commands, Sender
from app.web.websocket import ClosedError, WebSocket

HELLO_DEADLINE = 10.0
CLOSE_UNAUTHORIZED = 4401
CLOSE_TRY_LATER = 1013

_FRAME_TYPES = ("sync", "ping", *wire.COMMANDS)


class SocketSession:
    """To the broadcaster it is a `Socket`."""

    def __init__(self, socket: WebSocket, directory: Directory, commands: Commands) -> None:
        self._socket = socket
        self._directory = directory
        self._commands = commands
        self._listening = trio.CancelScope()
        self._dismissed = False
        self._version = 0
        self._owed_ack: wire.Fields | None = None
        self._owed_refusals: list[Refusal] = []
        self._has_posted = False

    async def run(self) -> None:
        """Ends only by raising `ClosedError`."""
        try:
            token = await self._hello()
            while True:
                await self._attend(token)
        except RefusedError as error:
            self._refuse(error.refusal)
            final = error.refusal.code is Code.UNAUTHORIZED
            raise ClosedError(CLOSE_UNAUTHORIZED if final else CLOSE_TRY_LATER) from None

    def offer_update(self, version: int, frame: bytes) -> bool:
        self._version = version
        return self._socket.offer_update(frame)

    def send_state(self, version: int, frame: bytes) -> None:
        self._version = version
        self._socket.send_state(frame)

    def dismiss(self) -> None:
        self._dismissed = True
        self._listening.cancel()

    async def _hello(self) -> str:
        with trio.move_on_after(HELLO_DEADLINE), suppress(RefusedError):
            fields = _parse(await self._socket.receive())
            if fields.get("type") == "hello":
                return wire.token(fields.get("sessionToken"))
        raise RefusedError(Refusal(Code.UNAUTHORIZED, "hello_first"))

    async def _attend(self, token: str) -> None:
        """Serve the member until the room dismisses this socket."""
        room = await self._directory.room_of(token)
        async with room.connection() as connection:
            self._dismissed = False
            sender = Sender(room, (await room.visit(token, connection)).member_id, token)
            await room.subscribe(connection, sender.member_id, self)
            while not self._dismissed:
                self._pass_on_refusals()
                self._acknowledge()
                with trio.CancelScope() as self._listening:
                    message = await self._socket.receive()
                if not self._listening.cancelled_caught:
                    await self._answer(sender, connection, message)

    async def _answer(self, sender: Sender, connection: int, message: str | None) -> None:
        fields: wire.Fields = {}
        try:
            fields = _parse(message)
            await self._act(sender, connection, fields)
        except RefusedError as error:
            await self._catch_up(sender)
            self._refuse(error.refusal, fields.get("commandId"))

    async def _act(self, sender: Sender, connection: int, fields: wire.Fields) -> None:
        kind = fields.get("type")
        if kind in ("move", "shot") and fields.get("commandId") is None:
            await self._commands.post_move(sender, kind, fields, self._note_refusal)
            self._has_posted = True
            return
        await self._catch_up(sender)
        match kind:
            case str(name) if name in wire.COMMANDS:
                done = await self._commands.give(sender, name, fields)
                if (command_id := fields.get("commandId")) is not None:
                    self._owed_ack = {"commandId": command_id, **done}
            case "ping":
                self._send(type="pong", version=self._version)
            case "sync" | "hello":
                self._commands.rate.spend(sender.member_id)
                await sender.room.subscribe(connection, sender.member_id, self)
            case _:
                raise RefusedError(bad_field("not_one_of", "type", choices=", ".join(_FRAME_TYPES)))

    def _note_refusal(self, refusal: Refusal) -> None:
        """Of a posted move. This socket's own task words it, since that knows the language."""
        self._owed_refusals.append(refusal)
        self._listening.cancel()

    async def _catch_up(self, sender: Sender) -> None:
        """Let the room finish with the posted moves, so that answers keep the frames' order."""
        if self._has_posted:
            self._has_posted = False
            with suppress(RefusedError):
                await sender.room.identify(sender.token)
        self._pass_on_refusals()

    def _pass_on_refusals(self) -> None:
        while self._owed_refusals:
            self._refuse(self._owed_refusals.pop(0))

    def _acknowledge(self) -> None:
        """Only while subscribed: an ack must never come before the version that it names."""
        if self._owed_ack is not None:
            self._send(type="ack", **self._owed_ack)
            self._owed_ack = None

    def _refuse(self, refusal: Refusal, command_id: object = None) -> None:
        echo = {"commandId": command_id} if isinstance(command_id, str | int) else {}
        self._send(type="error", **replies.describe(refusal), **echo)

    def _send(self, **fields: object) -> None:
        self._socket.send(encode(fields))


def _parse(message: str | None) -> wire.Fields:
    if message is None:
        raise wire.bad_request("binary_frame")
    return wire.parse(message)
