from math import inf

import pytest
import trio

from actors.alarm import Alarm


@pytest.mark.parametrize(
    ("settings", "rings"),
    [
        ({0: 5}, [5]),
        ({0: 5, 1: 8}, [8]),
        ({0: 5, 1: 2}, [2]),
        ({0: 5, 1: 8, 2: 6}, [6]),
        ({0: 5, 1: inf}, []),
        ({0: 1, 2: 3}, [1, 3]),
        ({4: 1}, [4]),
    ],
)
async def test_it_rings_once_at_the_moment_last_set(autojump_clock, nursery, settings, rings):
    heard = []
    alarm = Alarm()
    nursery.start_soon(alarm.run, lambda: heard.append(trio.current_time()))
    for when, moment in settings.items():
        if when:
            await trio.sleep_until(when)
        alarm.set(moment)
    await trio.sleep(100)
    assert heard == rings
