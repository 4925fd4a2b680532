"""Joysticks on the wire: their URLs, the route that they post to, and their last signals."""

import re
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress

import trio
from msgspec import Struct
from msgspec.json import encode
from quart import Blueprint, Response, request

from actors import tokens
from actors.directory import Directory
from actors.engine import Accepted
from actors.refusal import Code, Refusal, RefusedError
from actors.room.joysticks import UNKNOWN
from actors.room.messages import PlugIn, Signal
from actors.room.model import MemberId
from actors.room_link import RoomLink
from actors.shapes import bad_field
from app.web import body, names, replies, wire
from app.web.rates import Rates, client_address

_KEY = re.compile(r"(?:^|/)([0-9a-f]{32})(?![0-9a-z])")
LAST_POSITION = 9
_SIGNALS_KEPT = 10_000


class _Heard(Struct, frozen=True):
    at: float
    signal: Signal | None
    """`None` if the body could not be read."""
    refusal: Refusal | None


class Joysticks:
    def __init__(
        self, directory: Directory, urls: Callable[[], Sequence[str]], rates: Rates
    ) -> None:
        self._directory = directory
        self._urls = urls
        self._rates = rates
        self._heard: dict[str, _Heard] = {}

    def blueprint(self) -> Blueprint:
        routes = Blueprint("joysticks", __name__, url_prefix="/api")
        routes.post("/joystick/<key>")(self.signal)
        routes.get("/joysticks")(self.panel)
        return routes

    async def plug_in(
        self, room: RoomLink, owner: MemberId, token: str, sent: wire.JoystickBody
    ) -> wire.Fields:
        """The new room takes a key before the old one lets it go, so that it cannot be lost."""
        key = None if sent.url is None else _key_in(sent.url)
        holders = await self._directory.holders_of(key) if key else []
        name = sent.name if sent.name is not None else next((h.name for h in holders), None)
        if name is None:
            raise RefusedError(bad_field("missing_field", "name"))
        secret = encode([token, sent.command_id or secrets.token_urlsafe()]).decode()
        command = PlugIn(
            names.clean(name), key, secret, game_id=sent.game_id, command_id=sent.command_id
        )
        done = await room.order(owner, command)
        key = command.key_at(done.version)
        ids = [
            m
            for m, held in done.snapshot.company.token_digests.items()
            if held == tokens.digest(key)
        ]
        for holder in holders:
            if ids and holder.link is not room:  # without `ids`, this repeats an older command
                await holder.link.release(key)
        # The sketch speaks no TLS.
        host = next(url for url in self._urls() if url.startswith("http://"))
        url = f"{host}/api/joystick/{key}"
        return {"version": done.version, "url": url, "id": ids[0] if ids else None}

    async def signal(self, key: str) -> Response:
        self._rates.listings.spend(client_address())
        holders = await self._directory.holders_of(key)
        if not holders:
            raise RefusedError(UNKNOWN)
        digest, signal = tokens.digest(key), None
        try:
            self._rates.commands.spend(digest)
            signal = _read_signal(digest, await body.read(request))
            done = await holders[-1].link.signal(signal)
        except RefusedError as error:
            self._note(digest, _Heard(trio.current_time(), signal, error.refusal))
            raise
        self._note(digest, _Heard(trio.current_time(), signal, None))
        seat = done.snapshot.company.members[done.member_id].seat
        is_awaited = seat in done.snapshot.common["toMove"]
        return replies.success(version=done.version, seat=seat, yourTurn=is_awaited)

    async def panel(self) -> Response:
        token = body.token(await body.read(request))
        seen = await (await self._directory.room_of(token)).identify(token)
        if not seen.snapshot.company.members[seen.member_id].owner:
            raise RefusedError(Refusal(Code.FORBIDDEN_ROLE, "owner_only", version=seen.version))
        listed = [self._describe(seen, one) for one in seen.snapshot.common["joysticks"]]
        return replies.success(version=seen.version, joysticks=listed)

    def _describe(self, seen: Accepted, joystick: wire.Fields) -> wire.Fields:
        heard = self._heard.get(seen.snapshot.company.token_digests[joystick["id"]] or "")
        seat = seen.snapshot.company.members[joystick["id"]].seat
        return {**joystick, "seat": seat, "signal": heard and _show(heard)}

    def _note(self, digest: str, heard: _Heard) -> None:
        self._heard.pop(digest, None)
        self._heard[digest] = heard
        if len(self._heard) > _SIGNALS_KEPT:
            del self._heard[next(iter(self._heard))]


def _key_in(pasted: str) -> str:
    """From a URL, a line of the sketch that holds one, or the bare key."""
    if found := _KEY.search(pasted.strip().lower()):
        return found[1]
    raise RefusedError(bad_field("not_a_joystick_url", "url"))


def _read_signal(digest: str, fields: wire.Fields) -> Signal:
    if _number(fields, "lobby", 1, missing=0):
        return Signal(digest, 0, lobby=True)
    position = _number(fields, "position", LAST_POSITION)
    return Signal(digest, position, button=bool(_number(fields, "button", 1, missing=0)))


def _number(fields: wire.Fields, name: str, most: int, missing: int | None = None) -> int:
    """The sketch sends strings; a maker's own firmware may well send numbers and booleans."""
    value = fields.get(name, missing)
    if value is None:
        raise RefusedError(bad_field("missing_field", name))
    if isinstance(value, str | int):
        with suppress(ValueError):
            if 0 <= int(value) <= most:
                return int(value)
    choices = ", ".join(map(str, range(most + 1)))
    raise RefusedError(bad_field("not_one_of", name, choices=choices))


def _show(heard: _Heard) -> wire.Fields:
    signal, refusal = heard.signal, heard.refusal
    return {
        "agoMs": round((trio.current_time() - heard.at) * 1000),
        "position": signal and signal.position,
        "button": signal and signal.button,
        "lobby": signal and signal.lobby,
        "code": refusal.code if refusal else "OK",
        "reason": (refusal and refusal.reason) or None,
    }
