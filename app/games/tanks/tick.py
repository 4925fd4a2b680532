"""One twentieth of a second, from the controls to the score."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from actors.rules import Event, Played, Result, Seat
from app.games.tanks import controls, driving, gunnery, spawning
from app.games.tanks.battle import TICKS_A_SECOND, Battle, Lineup, by_seat

TICKS_DESTROYED = 2 * TICKS_A_SECOND
TICKS_BETWEEN_SAVES = 5 * TICKS_A_SECOND
"""Every kill is stored. This bounds what a restart can undo of the clock and the walls."""


def advance(battle: Battle, rng: Random) -> Played[Battle]:
    tick, tanks = battle.tick + 1, battle.lineup()
    _take_controls(tanks, tick)
    spawning.bring_in(tanks, battle.rows, battle.bullets, tick, rng)
    driving.drive(tanks, battle.rows, tick, rng)
    bullets, rows, hits = gunnery.volley(battle.bullets, tanks, battle.rows, tick)
    _destroy(tanks, hits, tick)

    after = replace(battle, tick=tick, rows=rows, tanks=by_seat(tanks), bullets=bullets)
    if hits or tick >= battle.ends_at:
        return Played(replace(after, result=_result(after)), tuple(_kills(tanks, hits)))
    return Played(after, fleeting=(tick - _last_kill(tanks)) % TICKS_BETWEEN_SAVES != 0)


def _last_kill(tanks: Lineup) -> int:
    return max((t.returns - TICKS_DESTROYED for t in tanks.values() if t.deaths), default=0)


def _take_controls(tanks: Lineup, tick: int) -> None:
    for seat, tank in tanks.items():
        if (held := controls.during(tank.controls, tick)) is not tank.controls:
            tanks[seat] = replace(tank, controls=held)


def _destroy(tanks: Lineup, hits: Mapping[Seat, Sequence[Seat]], tick: int) -> None:
    """Two who hit one tank together both score, and so do two who destroy each other."""
    for victim, shooters in hits.items():
        tanks[victim] = replace(
            tanks[victim],
            alive=False,
            deaths=tanks[victim].deaths + 1,
            lost_to=tuple(sorted(shooters)),
            returns=tick + TICKS_DESTROYED,
        )
        for seat in shooters:
            tanks[seat] = replace(tanks[seat], score=tanks[seat].score + 1)


def _kills(tanks: Lineup, hits: Mapping[Seat, Sequence[Seat]]) -> Iterator[Event]:
    for victim, shooters in hits.items():
        x, y = tanks[victim].centre
        for seat in shooters:
            yield {"type": "tank_destroyed", "seat": seat, "victim": victim, "x": x, "y": y}


def _result(battle: Battle) -> Result | None:
    scores = {seat: tank.score for seat, tank in battle.lineup().items()}
    best = max(scores.values())
    if best < battle.goal and battle.tick < battle.ends_at:
        return None
    leaders = [seat for seat, score in scores.items() if score == best]
    return Result(leaders[0], "won") if len(leaders) == 1 else Result(None, "draw")
