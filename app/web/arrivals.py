"""The routes that give out a token: a new room, a join, and a move to another device."""

import secrets

from msgspec.json import encode
from quart import Blueprint, Response, request

from actors import room_codes
from actors.directory import Directory
from actors.refusal import Code, RefusedError
from actors.room import transfers
from actors.room.messages import Join
from actors.room_codes import MAIN
from actors.room_link import RoomLink
from actors.session_manager import OpenRoom
from actors.shapes import bad_field
from app.web import body, maps, names, qr_codes, replies, wire
from app.web.admin.access import Access
from app.web.doorman import Doorman
from app.web.rates import Rates, client_address

_FIRST_VERSION = 0


class Arrivals:
    def __init__(self, directory: Directory, rates: Rates, access: Access) -> None:
        self._directory = directory
        self._rates = rates
        self._access = access
        self._doorman = Doorman(is_strict=rates.are_on)

    def blueprint(self) -> Blueprint:
        routes = Blueprint("arrivals", __name__, url_prefix="/api")
        routes.post("/rooms")(self.open_room)
        routes.post("/session/join")(self.join)
        routes.post("/session/transfer")(self.transfer)
        routes.post("/session/claim")(self.claim)
        return routes

    async def open_room(self) -> Response:
        self._rates.new_rooms.spend(client_address())
        await self._access.demand_open()
        sent = wire.read(await body.read(request), wire.NewRoomBody)
        if sent.pin and not _pin(sent.pin):
            raise RefusedError(bad_field("wrong_value", "pin"))
        request_id = _request_id(sent)
        joins = sent.name is not None or sent.role == "display"
        maker = _join_request(sent, request_id, as_owner=True) if joins else None
        found = await maps.look_up(self._directory, sent.options)
        room = await self._directory.open(
            OpenRoom(sent.game, request_id, sent.options or {}, _pin(sent.pin), maker, found)
        )
        if maker is None:
            return replies.success(room=room.code, version=_FIRST_VERSION)
        return await _welcome(room, maker)

    async def join(self) -> Response:
        self._rates.joins.spend(client_address())
        sent = wire.read(await body.read(request), wire.JoinBody)
        newcomer = _join_request(sent, _request_id(sent))
        room = await self._directory.find(sent.room or MAIN)
        if newcomer.pin is None:
            return await _welcome(room, newcomer)
        async with self._doorman.guess(room.code, client_address()):
            return await _welcome(room, newcomer)

    async def transfer(self) -> Response:
        self._rates.qr_codes.spend(client_address())
        fields = await body.read(request)
        token = body.token(fields)
        room = await self._directory.room_of(token)
        link = wire.read(fields, wire.TransferBody).link
        qr_codes.check(link or "", "link")
        code = room_codes.draw_transfer(room.code, secrets.SystemRandom())
        await room.offer_transfer(token, code)
        # Drawn here, since an address such as /qr.svg?url=… would put the code in proxies' logs.
        qr = link and qr_codes.as_data_url(f"{link}#{code}")
        return replies.success(transferCode=code, expiresIn=int(transfers.LIFETIME), qr=qr)

    async def claim(self) -> Response:
        self._rates.joins.spend(client_address())
        sent = wire.read(await body.read(request), wire.ClaimBody)
        room_code, code = room_codes.read_transfer(sent.transfer_code)
        request_id = encode([sent.request_id or secrets.token_urlsafe(), code]).decode()
        try:
            room = await self._directory.find(room_code)
        except RefusedError as error:
            is_typo = error.refusal.code is Code.NO_SUCH_ROOM
            raise RefusedError(transfers.WRONG_CODE if is_typo else error.refusal) from None
        async with self._doorman.guess(room.code, client_address()):
            token, claimed = await room.claim(code, request_id)
        return replies.with_state(claimed, room=room.code, sessionToken=token)


def _request_id(sent: wire.Arrival) -> str:
    """Two scripts that both count from 1 must not be taken for one another."""
    if not sent.request_id:
        return secrets.token_urlsafe()
    return encode([sent.request_id, sent.name, sent.pin]).decode()


def _join_request(sent: wire.Arrival, request_id: str, *, as_owner: bool = False) -> Join:
    if sent.role == "display":
        name = ""
    elif sent.name is None:
        raise RefusedError(bad_field("missing_field", "name"))
    else:
        name = names.clean(sent.name)
    return Join(name, request_id, sent.role, _pin(sent.pin), as_owner)


async def _welcome(room: RoomLink, newcomer: Join) -> Response:
    token, joined = await room.join(newcomer)
    return replies.with_state(joined, room=room.code, sessionToken=token)


def _pin(typed: str | None) -> str | None:
    return typed.strip() if typed else None
