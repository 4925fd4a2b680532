"""A bot's membership of a room: joining, coming back after any break, and leaving."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import trio

from app.botkit.line import DismissedError, Line
from app.botkit.player import Player
from app.botkit.reach import NO_ANSWER, PARTING_DEADLINE, Persistence, in_words
from app.client import Client, ServerRefusedError
from app.problem import ProblemError

_TURNED_AWAY = {
    "NO_SUCH_ROOM": "There is no room {room} on that server. Check the link.",
    "NO_PLAYER_SLOT": "Room {room} has no free seat just now. Free one, or make another room.",
    "WRONG_PIN": "Room {room} is private, and that is not its PIN. Give the right one with --pin.",
}


class PinNeededError(ProblemError):
    pass


class Guest:
    def __init__(
        self, client: Client, room: str, name: str, pin: str | None, tell: Callable[[str], None]
    ) -> None:
        self._client = client
        self._room, self._name, self._pin = room, name, pin
        self._tell = tell
        self._token: str | None = None
        self._request_id = secrets.token_urlsafe()
        self._persistence = Persistence(tell)

    async def visit(self, player: Player) -> None:
        """Until `player` is done, fails or is cancelled. Then the seat is given up."""
        try:
            try:
                await self._join(role="player")
            except ServerRefusedError as refusal:
                raise self._problem(refusal) from None
            except NO_ANSWER:
                raise ProblemError("The server did not answer. Try again.") from None
            while not player.is_done:
                await self._stay(player)
        finally:
            await self._leave()

    async def _stay(self, player: Player) -> None:
        """For as long as one membership lasts."""
        try:
            await self._persistence.insist(partial(self._play, player))
        except DismissedError:
            raise ProblemError(
                f"This bot was removed from room {self._room}, or the room was closed."
            ) from None
        except ServerRefusedError as refusal:
            if refusal.code == "NO_SUCH_ROOM":
                raise ProblemError(f"Room {self._room} is no longer on the server.") from None
            if refusal.code != "UNAUTHORIZED":
                raise self._problem(refusal) from None
            # It happened during a break, so most likely the server restarted with nothing stored.
            self._tell("The server has forgotten this bot. Joining again.")
            self._token, self._request_id = None, secrets.token_urlsafe()

    async def _play(self, player: Player) -> None:
        if player.is_done:  # the line broke as it was being closed
            return
        async with Line.open(self._client, self._token or await self._join()) as line:
            self._persistence.note_answer()
            await player.play(line)

    async def _join(self, role: str | None = None) -> str:
        """Without a role, it takes a seat if there is one, and otherwise waits as a spectator."""
        self._token = await self._client.join(
            self._name, room=self._room, role=role, pin=self._pin, requestId=self._request_id
        )
        return self._token

    async def _leave(self) -> None:
        if self._token is None:
            return
        deadline = trio.move_on_after(PARTING_DEADLINE, shield=True)
        with deadline, suppress(*NO_ANSWER, ServerRefusedError):
            await self._client.leave(self._token)
            self._tell("Left the room.")

    def _problem(self, refusal: ServerRefusedError) -> ProblemError:
        if refusal.code == "WRONG_PIN" and not self._pin:
            return PinNeededError(f"Room {self._room} is private. Give its PIN with --pin.")
        if sentence := _TURNED_AWAY.get(refusal.code):
            return ProblemError(sentence.format(room=self._room))
        return in_words(refusal)
