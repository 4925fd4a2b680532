"""New rooms, made as the session manager makes them, but under a code that is given."""

from random import Random

import trio

from actors.refusal import Refusal
from actors.room import fixtures, founding, membership, setup
from actors.room.model import House, Regime, Room
from actors.room.step import step
from actors.room_codes import MAIN
from actors.session_manager import OpenRoom


def main_room(house: House, rng: Random) -> Room:
    chosen = setup.choose(house, next(iter(house.games)), {})
    assert not isinstance(chosen, Refusal)
    return founding.new_room(house, MAIN, chosen, trio.current_time(), rng)


def new_room(
    house: House, regime: Regime, request: OpenRoom, code: str, rng: Random
) -> Room | Refusal:
    if regime.joining_locked and request.fixture is None:
        return membership.JOINING_LOCKED
    at_hand = request.found.copy_for(request.game) if request.found else None
    chosen = setup.choose(house, request.game, request.options, at_hand)
    if isinstance(chosen, Refusal):
        return chosen
    now = trio.current_time()
    room = founding.new_room(house, code, chosen, now, rng, request.pin, request.request_id)
    if request.fixture is not None:
        return fixtures.stage(room, request.fixture, now, rng)
    if request.maker is None:
        return room
    joined = step(room, request.maker, now, rng)
    return joined if isinstance(joined, Refusal) else joined.room
