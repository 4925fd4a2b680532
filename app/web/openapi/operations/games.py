"""The games' options and maps, and finished matches."""

from actors.room.records import Summary
from actors.rules import Fault
from app.maps.library import Card
from app.web import wire
from app.web.catalogue import Catalogue
from app.web.maps import MapRoutes
from app.web.openapi import shapes
from app.web.openapi.operation import Operation, Operations, Token, noted
from app.web.replays import Replays

OPERATIONS: Operations = {
    Catalogue.describe: Operation(
        "getGame",
        "A game's options, as a form asks for them",
        gives={"options": list[shapes.FormOption], "layouts": list[str]},
    ),
    Catalogue.layout: Operation(
        "drawLayout", "A move that places one's pieces, drawn anew", gives={"move": wire.Fields}
    ),
    MapRoutes.listing: Operation(
        "listMaps",
        "A game's maps, without their rows",
        gives={"maps": list[Card], "limit": noted(int, "How many drawn ones are kept.")},
    ),
    MapRoutes.one: Operation("getMap", "A map with its rows", gives={"map": Card}),
    MapRoutes.check: Operation(
        "checkMap",
        "What keeps these `rows`, or this `file`, from being played",
        body=wire.DrawingBody,
        gives={"rows": list[str], "faults": list[Fault]},
    ),
    MapRoutes.save: Operation(
        "saveMap",
        "Save these `rows`, or this `file`, as a drawn map",
        Token.MEMBER,
        body=wire.NewMapBody,
        gives={"map": Card},
    ),
    Replays.history: Operation(
        "getHistory",
        "This member's finished matches, newest first",
        Token.MEMBER,
        gives={"matches": list[shapes.SeatedMatch]},
    ),
    Replays.replay: Operation(
        "getReplay",
        "A finished match, step by step",
        gives={"match": Summary, "opening": shapes.Opening, "steps": list[shapes.Step]},
    ),
    Replays.review: Operation(
        "getReview", "A finished match's review, if its game has one", gives={"review": wire.Fields}
    ),
}
