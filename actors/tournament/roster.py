"""Entering, and what can change about an entrant afterwards."""

import unicodedata
from itertools import count
from random import Random

from msgspec.structs import replace

from actors import tokens
from actors.refusal import Code, Refusal
from actors.room.model import draw_id
from actors.room.seating import BOT_NAME
from actors.tournament.messages import Enter
from actors.tournament.model import Entrant, EntrantId, Tournament

MOST_ENTRANTS = 100
MOST_WITH_REMOVED = 500

_LOOK_ALIKES = str.maketrans("авеёкмнорстух", "abeekmhopctyx")


def holder_of(tournament: Tournament, token_digest: str) -> Entrant | None:
    return next((e for e in tournament.entrants.values() if e.token_digest == token_digest), None)


def entered_by(tournament: Tournament, request_id: str) -> Entrant | None:
    """The entrant whom an earlier request with this id made."""
    for entrant in tournament.ranked:
        if entrant.token_digest == _token_digest(tournament, entrant.id, request_id):
            return entrant
    return None


def newcomer(tournament: Tournament, request: Enter, rng: Random) -> Entrant | Refusal:
    if len(tournament.ranked) >= MOST_ENTRANTS or len(tournament.entrants) >= MOST_WITH_REMOVED:
        return Refusal(Code.SERVER_BUSY, "tournament_full", {"limit": MOST_ENTRANTS})
    entrant_id = draw_id(rng)
    return Entrant(
        id=entrant_id,
        number=len(tournament.entrants) + 1,
        name=distinct_name(tournament, entrant_id, request.name),
        token_digest=_token_digest(tournament, entrant_id, request.request_id),
        bot=request.bot,
    )


def distinct_name(tournament: Tournament, who: EntrantId, wanted: str) -> str:
    """The second Аня is «Аня 2»."""
    taken = {_looks(other.name) for other in tournament.ranked if other.id != who}
    taken.add(_looks(BOT_NAME))
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if _looks(name) not in taken)


def put(tournament: Tournament, entrant: Entrant) -> Tournament:
    return replace(tournament, entrants={**tournament.entrants, entrant.id: entrant})


def _looks(name: str) -> str:
    """Without what a reader would miss: case, alphabet, spacing and invisible characters."""
    plain = unicodedata.normalize("NFKC", name).casefold().translate(_LOOK_ALIKES)
    return "".join(c for c in plain if unicodedata.category(c) not in ("Cf", "Mn", "Zs"))


def _token_digest(tournament: Tournament, who: EntrantId, request_id: str) -> str:
    return tokens.digest(tokens.derive(tournament.code, who, request_id))
