"""A room's first moment."""

from random import Random

from actors import tokens
from actors.room.model import House, Room, Setup, draw_id


def new_room(
    house: House,
    code: str,
    setup: Setup,
    now: float,
    rng: Random,
    pin: str | None = None,
    request_id: str | None = None,
) -> Room:
    return Room(
        house=house,
        code=code,
        setup=setup,
        game_id=draw_id(rng),
        seats=(None,) * setup.seating.most,
        pin_digest=pin_digest(code, pin),
        request_digest=tokens.digest(request_id) if request_id else None,
        empty_since=now,
    )


def pin_digest(code: str, pin: str | None) -> str | None:
    return tokens.digest(f"{code}:{pin}") if pin else None
