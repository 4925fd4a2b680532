"""The bots, by level. See `docs/tanks-bots.md`."""

from collections.abc import Mapping

from app.games.tanks.bots.driver import Driver

LEVELS: Mapping[str, Driver] = {
    "easy": Driver(
        ticks_a_look=2,
        notices_after=10,
        trigger=0.1,
        fires_within=30,
        closes_to=14,
        roaming=0.5,
        watchful=0.3,
    ),
    "normal": Driver(
        ticks_a_look=2,
        notices_after=6,
        trigger=0.7,
        fires_within=20,
        closes_to=8,
        roaming=0.1,
        watchful=0.85,
    ),
    "hard": Driver(fires_within=8, closes_to=6, wary=0.85),
}
