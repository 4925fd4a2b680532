"""Taking part in a tournament, and running one."""

from typing import Literal

from msgspec import Struct

from app.web import tournament_csv, wire
from app.web.openapi.operation import Operation, Operations, Token
from app.web.openapi.operations.rooms import LONG_POLL, WELCOME
from app.web.openapi.shapes import AdminTournament, Tournament
from app.web.tournament_admin import NewTournamentBody, TournamentAdminRoutes
from app.web.tournaments import EnterBody, TournamentRoutes


def _ruling(name: str, summary: str, body: type[Struct] | None = None) -> Operation:
    gives = {"tournament": AdminTournament}
    return Operation(name, summary, Token.ADMINISTRATOR, body=body, gives=gives, refuses=(409,))


OPERATIONS: Operations = {
    TournamentRoutes.poll: Operation(
        "getTournament",
        "A tournament's state, at once or when it changes. An entrant must keep asking",
        accepts=Token.ENTRANT,
        query=LONG_POLL,
        gives={"tournament": Tournament},
        unchanged={"version": int, "remainingMs": int},
        refuses=(401,),
    ),
    TournamentRoutes.enter: Operation(
        "enterTournament",
        "Enter a tournament",
        body=EnterBody,
        gives={"entrantToken": str, "tournament": Tournament},
        refuses=(401, 409),
    ),
    TournamentRoutes.seat: Operation(
        "takeTournamentSeat",
        "Join the room of one's present match",
        Token.ENTRANT,
        gives=WELCOME,
        refuses=(409,),
    ),
    TournamentRoutes.rest: Operation(
        "rest",
        "Take a break from pairing, or end it",
        Token.ENTRANT,
        body=wire.SwitchBody,
        gives={"tournament": Tournament},
        refuses=(409,),
    ),
    TournamentAdminRoutes.list_all: Operation(
        "listTournaments",
        "Every tournament, newest first",
        Token.ADMINISTRATOR,
        gives={"tournaments": list[AdminTournament]},
    ),
    TournamentAdminRoutes.open: _ruling("openTournament", "Make a tournament", NewTournamentBody),
    TournamentAdminRoutes.start: _ruling("startTournament", "Start its clock"),
    TournamentAdminRoutes.finish: _ruling("finishTournament", "Bring its deadline forward to now"),
    TournamentAdminRoutes.delete: Operation(
        "deleteTournament", "Delete one that is not running", Token.ADMINISTRATOR, refuses=(409,)
    ),
    TournamentAdminRoutes.rename: _ruling("renameEntrant", "Rename an entrant", wire.NameBody),
    TournamentAdminRoutes.mute: _ruling("muteEntrant", "Mute or unmute one", wire.SwitchBody),
    TournamentAdminRoutes.remove: _ruling("removeEntrant", "Remove one, who forfeits their match"),
    TournamentAdminRoutes.results: Operation(
        "getResults",
        "The standings, for a spreadsheet",
        Token.ADMINISTRATOR,
        query={"lang": Literal[*tournament_csv.LAYOUTS]},
        file="text/csv",
    ),
}
