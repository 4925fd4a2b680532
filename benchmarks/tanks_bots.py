"""How the bots of Tanks fight, and what they cost: `python -m benchmarks.tanks_bots`."""

import gc
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

import click

from actors.rules import Bot, Seat
from app.arena import Outcome, Player, choose_setup, matches, tally
from app.games.tanks import Tanks, maps
from app.games.tanks.battle import SEATS, TICKS_A_SECOND
from app.games.tanks.bots.driver import Driver
from app.games.tanks.grid import Rows, has_room

RULES = Tanks()
REACTION_TICKS = 5
SLIPS = 0.2


class Delayed:
    """A model of a player on a touch pad. It was fitted to nobody.

    It knows where its own tank is, but sees the others 250 ms late and supposes that they have kept
    going. A bullet is unseen for as long. Its thumbs move every 100 ms at best, and are late one
    time in five.
    """

    _DRIVER = Driver(ticks_a_look=2, fires_within=20, closes_to=8)

    def __init__(self) -> None:
        self._views: deque[Any] = deque(maxlen=REACTION_TICKS + 3)

    def __call__(self, view: Any, seat: Seat, rng: Random) -> Mapping[str, Any] | None:
        if view["tick"] == 0:
            self._views.extend([view] * (REACTION_TICKS + 3))
        self._views.append(view)
        if rng.random() < SLIPS:
            return None
        earlier, seen = self._views[0], self._views[2]
        tanks = [
            _supposed(before, then, view["rows"])
            for before, then in zip(earlier["tanks"], seen["tanks"], strict=True)
        ]
        tanks[seat] = view["tanks"][seat]
        bullets = [b for b in view["bullets"] if b["seat"] == seat or _is_known(b, seen)]
        return self._DRIVER({**view, "tanks": tanks, "bullets": bullets}, seat, rng)


def _supposed(before: Any, then: Any, rows: Rows) -> Any:
    """It went from `before` to `then` in two ticks."""
    if not (before and then and before["alive"]):
        return then
    x, y = (then[axis] + (then[axis] - before[axis]) * (REACTION_TICKS // 2) for axis in "xy")
    return {**then, "x": x, "y": y} if has_room(rows, x, y) else then


def _is_known(bullet: Any, seen: Any) -> bool:
    return any(
        (old["seat"], old["dir"]) == (bullet["seat"], bullet["dir"])
        and abs(old["x"] - bullet["x"]) + abs(old["y"] - bullet["y"]) == REACTION_TICKS
        for old in seen["bullets"]
    )


class Watched:
    """A bot, and what it has done with its controls."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._held: Mapping[str, Any] | None = None
        self._deaths = self._quiet = 0
        self.seat = self.ticks = self.changes = self.longest_quiet = 0

    def __call__(self, view: Any, seat: Seat, rng: Random) -> Mapping[str, Any]:
        """It always answers, so that the arena times every tick."""
        move = self._bot(view, seat, rng) or self._held or {"drive": None, "fire": False}
        self.changes += move != self._held
        self.seat, self._held, self.ticks = seat, move, self.ticks + 1
        deaths = sum(tank["deaths"] for tank in view["tanks"] if tank)
        self._quiet = self._quiet + 1 if deaths == self._deaths else 0
        self._deaths, self.longest_quiet = deaths, max(self.longest_quiet, self._quiet)
        return move


def seated(names: Sequence[str]) -> tuple[list[Watched], list[Player]]:
    bots = [Watched(Delayed() if name == "model" else RULES.bots[name]) for name in names]
    return bots, list(map(Player, names, bots))


def on_every_map(players: Sequence[Player], count: int) -> Iterator[Outcome]:
    for seed, map_id in enumerate(maps.SHIPPED):
        yield from matches(choose_setup(RULES, {"map": map_id}), players, count, seed)


def duel(names: Sequence[str], count: int) -> str:
    (watched, _), players = seated(names)
    first, _ = tally(players, on_every_map(players, count))
    return (
        f"{' against '.join(names)}: {first.score}, "
        f"{first.tallies['kills']:,} kills to {first.tallies['deaths']:,}, "
        f"{watched.changes / watched.ticks * TICKS_A_SECOND:.1f} changes a second, "
        f"at most {watched.longest_quiet / TICKS_A_SECOND:.0f} s without a kill"
    )


def melee(level: str, count: int) -> str:
    bots, players = seated([level] * SEATS)
    outcomes, kills, wins = [], Counter[Seat](), Counter[Seat]()
    for outcome in on_every_map(players, count):
        outcomes.append(outcome)
        for index, bot in enumerate(bots):
            kills[bot.seat] += outcome.tallies[index]["kills"]
            wins[bot.seat] += outcome.winner == index
    fair = wins.total() / SEATS
    chi_squared = sum((won - fair) ** 2 / fair for won in wins.values())
    times = tally(players, outcomes)[0].times
    return (
        f"{SEATS} of {level}: a tick costs each {1000 * times.mean_ms:.0f} µs, "
        f"99% {1000 * times.p99_ms:.0f} µs, worst {1000 * times.worst_ms:.0f} µs; "
        f"{bots[0].changes / bots[0].ticks * TICKS_A_SECOND:.1f} changes a second\n"
        f"  kills by seat {[kills[seat] for seat in range(SEATS)]}\n"
        f"  wins by seat {[wins[seat] for seat in range(SEATS)]}; "
        f"chi-squared {chi_squared:.1f}, which fair seats keep under 14.1 in 95% of runs"
    )


@click.command()
@click.option("--matches", "count", type=click.IntRange(min=2), default=20, help="On each map.")
def main(count: int) -> None:
    """Play duels, and then matches of eight of a kind, on every map that ships."""
    gc.disable()  # or a sweep of the results would count as a bot's time
    duels = [("normal", "easy"), ("hard", "normal"), ("hard", "hard")]
    for names in [*duels, *((level, "model") for level in RULES.bots)]:
        click.echo(duel(names, count))
    for level in RULES.bots:
        click.echo(melee(level, count))


if __name__ == "__main__":
    main()
