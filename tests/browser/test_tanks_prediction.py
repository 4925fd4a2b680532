"""The page's forecast of one's own tank, held against the real rules; and its outbox."""

from collections import Counter
from itertools import pairwise
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from app.games.tanks.battle import Battle, Tank, by_seat
from app.games.tanks.controls import Move
from app.games.tanks.grid import SIZE, STEPS
from app.games.tanks.rules import Tanks
from tests.browser import node

RULES = Tanks()
SEAT = 2
TICKS = 150
Case = dict[str, Any]

RECKON = """({ startReckoning }, cases) => cases.map(({ seat, lead, fields, views, moves }) => {
    const reckoning = startReckoning(seat);
    let noted = 0;
    return views.map(view => {
        reckoning.observe({ ...view, rows: fields[view.rows] });
        while (moves[noted]?.tick <= view.tick + lead + 3) reckoning.note(moves[noted++]);
        const { tank, bullet } = reckoning.momentAt(view.tick + lead);
        return [tank.x, tank.y, tank.dir, bullet && [bullet.x, bullet.y, bullet.dir]];
    });
})"""


def opening(rng: Random) -> Battle:
    """Near a corner, among walls and two rivals who stand still behind lasting shields."""
    tanks = {
        SEAT: Tank(4, 4),
        0: Tank(9, 5, shield_ends=10**6),
        5: Tank(3, 10, shield_ends=10**6),
        6: Tank(4, 1, alive=False, returns=10**6),
    }
    covered = {
        (t.x + dx, t.y + dy) for t in tanks.values() for dx in (-1, 0, 1) for dy in (-1, 0, 1)
    }
    rows = tuple(
        "".join("." if (x, y) in covered else rng.choice("." * 60 + "#####@") for x in range(SIZE))
        for y in range(SIZE)
    )
    return Battle(rows=rows, goal=10, ends_at=10**6, tanks=by_seat(tanks))


def thumbs(rng: Random) -> list[Move]:
    """Taps within a tick, repeats, and holds long enough to lapse."""
    moves, tick = [], 1
    while (tick := tick + rng.choice([0, 0, 1, 1, 1, 2, 2, 3, 5, 8] * 3 + [26])) < TICKS - 40:
        moves.append(Move(rng.choice([None, None, *STEPS]), rng.random() < 0.3, tick))
    return moves


def played(seed: int, lateness: int = 0) -> Case:
    """Each move reaches the server two ticks early, less up to `lateness`."""
    rng = Random(seed)
    battle, moves = opening(rng), thumbs(rng)
    on_the_way, battles = [(m.tick - 3 + rng.randint(0, lateness), m) for m in moves], []
    for _ in range(TICKS):
        battles.append(battle)
        while on_the_way and on_the_way[0][0] <= battle.tick:
            battle = RULES.move(battle, SEAT, on_the_way.pop(0)[1], rng).state
        battle = RULES.tick(battle, rng).state
    fields = list(dict.fromkeys(one.rows for one in battles))
    return {
        "seat": SEAT,
        "lead": 1 + seed % 8,
        "fields": fields,
        "views": [replace(one, rows=fields.index(one.rows)).view() for one in battles],
        "moves": msgspec.to_builtins(moves),
    }


def own(view: dict[str, Any]) -> list[Any]:
    tank = view["tanks"][SEAT]
    bullets = [[one["x"], one["y"], one["dir"]] for one in view["bullets"]]
    return [tank["x"], tank["y"], tank["dir"], bullets[0] if bullets else None]


def test_the_forecast_is_exact_while_moves_come_in_time_and_recovers_from_late_ones() -> None:
    punctual = [played(seed) for seed in range(24)]
    polled = [{**case, "views": case["views"][::3], "lead": 3} for case in punctual[:8]]
    late = [played(seed, lateness=6) for seed in range(8)]
    forecasts = iter(
        node.run("games/tanks/prediction/reckoning.js", RECKON, punctual + polled + late)
    )

    def verdicts(case: Case) -> list[bool]:
        truth = {view["tick"] - case["lead"]: own(view) for view in case["views"]}
        told = zip(case["views"], next(forecasts), strict=True)
        return [truth[view["tick"]] == one for view, one in told if view["tick"] in truth]

    assert [index for index, case in enumerate(punctual + polled) if not all(verdicts(case))] == []
    shaken = [verdicts(case) for case in late]
    assert not any(all(case) for case in shaken)
    assert all(case[-1] for case in shaken)

    assert sum(len(case["fields"]) > 1 for case in punctual) > 12, "few cases broke a brick"
    assert len({tuple(own(view)[:2]) for case in punctual for view in case["views"]}) > 50


TEMPO = """({ startPrediction }, { view, trips }) => trips.map(trip => {
    const prediction = startPrediction(0), seen = {};
    const hear = (tick, x, now, dir = "up") =>
        prediction.observe({ ...view, tick, tanks: [{ ...view.tanks[0], x, dir }] }, now);
    const x = now => prediction.forecast(now).x;
    [900, trip, trip].forEach(prediction.timed);
    // The server plays tick N at N * 50 ms, and every other view is held up on the way.
    for (let tick = 0; tick <= 20; tick++) hear(tick, 10, tick * 50 + trip / 2 + (tick % 2) * 30);
    const now = 1005 + trip / 2;
    seen.before = x(now);
    const { tick } = prediction.stamp({ drive: "right", fire: true }, true, now);
    seen.spare = tick * 50 - (now + trip / 2);
    seen.atOnce = prediction.forecast(now);
    // The move is late after all, and the server has the tank where it was.
    hear(tick, 10, now + 10, "right");
    seen.waiting = x(now + 10);
    seen.coasted = [x(now + 5000), x(now + 9000)];
    hear(3, 20, now + 9050);
    seen.restarted = x(now + 9050);
    return seen;
})"""


def test_a_press_shows_at_once_and_is_stamped_just_far_enough_ahead() -> None:
    battle = Battle(rows=("." * SIZE,) * SIZE, goal=1, ends_at=99, tanks=by_seat({0: Tank(10, 10)}))
    given = {"view": battle.view(), "trips": [4, 40, 120, 300]}
    for seen in node.run("games/tanks/prediction/prediction.js", TEMPO, given):
        assert 10 <= seen["spare"] <= 60
        assert seen["before"] == 10
        bullet = {"x": 13, "y": 10, "dir": "right"}
        assert seen["atOnce"] == {"x": 11, "y": 10, "dir": "right", "bullet": bullet}
        assert seen["waiting"] >= 11
        assert seen["coasted"][0] == seen["coasted"][1] <= 20
        assert seen["restarted"] == 20


OUTBOX = """async ({ openOutbox }, cases) => {
    let now = 0, serial = 0;
    const timers = new Map(), outcomes = [];
    performance.now = () => now;
    globalThis.setTimeout = (run, ms) => (timers.set(++serial, [now + ms, run]), serial);
    globalThis.clearTimeout = id => timers.delete(id);
    for (const { trip, posts } of cases) {
        const sent = [];
        const outbox = openOutbox(({ drive, fire }) => {
            sent.push([now, drive, fire]);
            if (trip) return new Promise(answer => setTimeout(answer, trip));
        });
        for (now = 0; now < 4000; now++) {
            for (const [at, drive, fire] of posts) if (at === now) outbox.post({ drive, fire });
            for (const [id, [due, run]] of timers) if (due <= now) timers.delete(id), run();
            await null;
        }
        outcomes.push(sent);
    }
    return outcomes;
}"""


def test_controls_are_repeated_while_held_kept_within_the_rate_and_sent_one_by_one() -> None:
    rng = Random(1)
    frenzy = [[at, rng.choice(list(STEPS)), at % 4 == 0] for at in range(0, 2000, 2)]
    taps = [[0, "up", False], [20, None, False], [40, None, True], [60, None, False]]
    taps += [[80, "left", False], [100, None, False]]
    cases = [
        {"trip": 0, "posts": [[0, "up", False], [1000, None, False]]},
        {"trip": 0, "posts": [*frenzy, [2000, None, False]]},
        {"trip": 300, "posts": taps},
        {"trip": 300, "posts": [[at, way, False] for at, way in enumerate(["up", None] * 2)]},
    ]
    held, frantic, slow, twice = node.run("games/tanks/controls/outbox.js", OUTBOX, cases)

    assert held == [[0, "up", False], [400, "up", False], [800, "up", False], [1000, None, False]]
    assert 30 <= max(Counter(at // 1000 for at, _, _ in frantic).values()) <= 38
    assert frantic[-1][1:] == [None, False]
    assert frantic[-1][0] < 2200
    assert all(later[0] - earlier[0] >= 300 for earlier, later in pairwise(slow))
    assert [move[1:] for move in slow] == [
        ["up", False],
        [None, True],
        ["left", False],
        [None, False],
    ]
    assert [move[1] for move in twice] == ["up", None, "up", None]
