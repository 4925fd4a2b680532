"""What a player holds down, from one tick to the next."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from app.games.tanks.grid import Direction

TICKS_HELD = 20
MOST_TICKS_AHEAD = 10
_MOST_QUEUED = 32


class Move(Struct, frozen=True):
    drive: Direction | None
    fire: bool
    tick: Annotated[int, Meta(ge=0)] = 0
    """When it is to take effect. A page that predicts its tank says so, and is then right."""


class Controls(Struct, frozen=True, omit_defaults=True):
    drive: Direction | None = None
    fire: bool = False
    tapped: Direction | None = None
    """The last direction pressed, kept until the tank has had a chance to step."""
    triggered: bool = False
    """Whether fire was pressed since the last tick."""
    lapse: int = 0
    """The first tick in which they are no longer held."""
    queued: tuple[Move, ...] = ()


def receive(controls: Controls, move: Move, next_tick: int) -> Controls:
    """Moves take effect in the order they came, so a later one hurries those before it."""
    due = min(move.tick, next_tick - 1 + MOST_TICKS_AHEAD)
    if len(controls.queued) >= _MOST_QUEUED:
        due = next_tick
    queued = tuple(replace(one, tick=min(one.tick, due)) for one in (*controls.queued, move))
    return during(replace(controls, queued=queued), next_tick)


def during(controls: Controls, tick: int) -> Controls:
    if tick >= controls.lapse and (controls.drive or controls.fire):
        controls = replace(controls, drive=None, fire=False)
    while controls.queued and controls.queued[0].tick <= tick:
        controls = _take_next(controls, tick)
    return controls


def _take_next(held: Controls, tick: int) -> Controls:
    move = held.queued[0]
    is_press = move.drive not in (None, held.drive)  # a repeat is no second tap
    return Controls(
        drive=move.drive,
        fire=move.fire,
        tapped=move.drive if is_press else held.tapped,
        triggered=held.triggered or (move.fire and not held.fire),
        lapse=tick + TICKS_HELD,
        queued=held.queued[1:],
    )
