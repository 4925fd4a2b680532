"""What the server tells of itself."""

from typing import Literal

from actors.board_link import Board
from actors.room.snapshot import Listing
from actors.tournament.picture import Brief
from app.web.api import Api
from app.web.openapi.operation import JSON, Operation, Operations, Token, noted
from app.web.openapi.route import DescriptionRoute
from app.web.readiness import Readiness

OPERATIONS: Operations = {
    Api.health: Operation("getHealth", "Whether the process answers"),
    Readiness.ready: Operation(
        "getReadiness",
        "Whether a load balancer should send anyone here",
        gives={"checks": dict[str, bool]},
    ),
    Api.info: Operation(
        "getInfo",
        "The server's games, addresses, rooms and tournaments",
        accepts=Token.ADMINISTRATOR,
        query={"room": noted(str, "The one room to list when the server is not `open`.")},
        gives={
            "protocol": int,
            "release": str,
            "games": list[str],
            "urls": noted(list[str], "Best first."),
            "publicUrl": str | None,
            "board": Board | None,
            "visitors": Literal["awaited", "missing", "seen"] | None,
            "accounts": bool,
            "telegram": bool,
            "open": noted(bool, "Whether the asker may list and make rooms."),
            "joiningLocked": bool,
            "rooms": list[Listing],
            "tournaments": list[Brief],
        },
    ),
    DescriptionRoute.description: Operation("getDescription", "This document", file=JSON),
}
