"""The administrator's keys, and their say over rooms, members and maps."""

from msgspec import Struct

from actors.room.model import Regime
from actors.room.overview import Overview
from app.maps.library import Card
from app.web import wire
from app.web.admin.keys import AdminLinkBody, KeyRoutes, TicketBody
from app.web.admin.maps import PermanentMapRoutes
from app.web.admin.rooms import HouseBody, RoomRoutes
from app.web.openapi.operation import Operation, Operations, Token, noted
from app.web.openapi.operations.rooms import QR


def _decree(name: str, summary: str, body: type[Struct] | None = None) -> Operation:
    gives = {"version": int}
    return Operation(name, summary, Token.ADMINISTRATOR, body=body, gives=gives, refuses=(409,))


def _of_a_map(name: str, summary: str, body: type[Struct] | None = None) -> Operation:
    return Operation(name, summary, Token.ADMINISTRATOR, body=body, gives={"map": Card})


OPERATIONS: Operations = {
    KeyRoutes.claim: Operation(
        "claimAdminTicket",
        "Become the administrator, with the ticket from their link",
        body=TicketBody,
        gives={"adminToken": str},
        refuses=(401,),
    ),
    KeyRoutes.link: Operation(
        "makeAdminLink",
        "Make a link for another administrator",
        Token.ADMINISTRATOR,
        body=AdminLinkBody,
        gives={"link": str, "qr": QR},
    ),
    KeyRoutes.sign_out: Operation("signOutAdmin", "Give up this token", Token.ADMINISTRATOR),
    RoomRoutes.overview: Operation(
        "getOverview",
        "The switches, and who is in each room",
        Token.ADMINISTRATOR,
        gives={
            "house": Regime,
            "public": noted(bool, "Whether the server has a `--public-url`."),
            "rooms": list[Overview],
        },
    ),
    RoomRoutes.govern: Operation(
        "govern",
        "Set any of the four switches",
        Token.ADMINISTRATOR,
        body=HouseBody,
        gives={"house": Regime},
    ),
    RoomRoutes.close: _decree("closeRoom", "Close a room, or empty `main`"),
    RoomRoutes.rename: _decree("renameMember", "Rename a member", wire.NameBody),
    RoomRoutes.mute: _decree("muteMember", "Mute or unmute a member", wire.SwitchBody),
    RoomRoutes.remove: _decree("removeMember", "Remove a member, whose token is then void"),
    PermanentMapRoutes.add: _of_a_map("addMap", "Add a permanent map", wire.NewMapBody),
    PermanentMapRoutes.keep: _of_a_map("keepMap", "Make a drawn map permanent"),
    PermanentMapRoutes.rename: _of_a_map("renameMap", "Rename a map", wire.NameBody),
    PermanentMapRoutes.remove: Operation(
        "removeMap", "Remove a map", Token.ADMINISTRATOR, gives={"map": None}
    ),
}
