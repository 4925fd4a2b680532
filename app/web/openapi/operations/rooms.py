"""Getting into a room, being in it, and leaving."""

from typing import Annotated

from msgspec import Meta

from actors.rules import Seat
from app.web import wire
from app.web.api import Api
from app.web.arrivals import Arrivals
from app.web.hints import Hints
from app.web.joysticks import Joysticks
from app.web.long_polls import LONGEST_POLL
from app.web.openapi import shapes
from app.web.openapi.operation import Operation, Operations, Token, noted

LONG_POLL = {
    "version": noted(int, "The one that the client has."),
    "wait": noted(
        Annotated[float, Meta(ge=0)],
        f"How many seconds to wait for another. More than {LONGEST_POLL:g} counts as that.",
    ),
}
WITH_STATE = {"version": int, "state": shapes.State}
WELCOME = {"room": str, "sessionToken": str, **WITH_STATE}
QR = noted(str | None, "A QR code of the link, as a `data:` URL.")

OPERATIONS: Operations = {
    Arrivals.open_room: Operation(
        "openRoom",
        "Make a room, and with a `name` join it as its owner",
        accepts=Token.ADMINISTRATOR,
        body=wire.NewRoomBody,
        gives={"room": str, "version": int},
        may_give={"sessionToken": str, "state": shapes.State},
        refuses=(404, 409),
    ),
    Arrivals.join: Operation(
        "join",
        "Join a room. All but a display need a `name`",
        body=wire.JoinBody,
        gives=WELCOME,
        refuses=(404, 409),
    ),
    Api.resume: Operation("resume", "Come back with a token", Token.MEMBER, gives=WITH_STATE),
    Api.leave: Operation(
        "leave", "Give up the token, and lose a running match", Token.MEMBER, gives={"version": int}
    ),
    Api.state: Operation(
        "getState",
        "The room's state, at once or when it changes",
        Token.MEMBER,
        query=LONG_POLL,
        gives=WITH_STATE,
        unchanged={"version": int},
    ),
    Arrivals.transfer: Operation(
        "offerTransfer",
        "Make a one-time code that moves this member to another device",
        Token.MEMBER,
        body=wire.TransferBody,
        gives={"transferCode": str, "expiresIn": noted(int, "In seconds."), "qr": QR},
    ),
    Arrivals.claim: Operation(
        "claimTransfer",
        "Become the member who made this code",
        body=wire.ClaimBody,
        gives=WELCOME,
        refuses=(401, 404),
    ),
    Hints.hint: Operation(
        "getHint",
        "What a player can work out from their own view",
        Token.MEMBER,
        gives={"version": int, "hint": wire.Fields},
        refuses=(403, 404, 409),
    ),
    Joysticks.panel: Operation(
        "listJoysticks",
        "The room's joysticks and their last signals, for its owner",
        Token.MEMBER,
        gives={"version": int, "joysticks": list[shapes.Joystick]},
        refuses=(403,),
    ),
    Joysticks.signal: Operation(
        "signal",
        "Tell of a joystick's dial and button",
        body=shapes.SignalBody,
        gives={"version": int, "seat": Seat | None, "yourTurn": bool},
        refuses=(401, 409),
    ),
}
