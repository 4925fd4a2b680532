"""A database file of each stored format, with what its members saw when it was written.

`python -m tests.app.store.samples` writes the pair for a new format. Old pairs never change.
"""

import json
import tempfile
import time
from pathlib import Path
from random import Random

import trio
from trio.testing import MockClock

from app.games import GAMES
from app.maps.library import Library
from app.store import backup, data_folder, versions
from tests.app.accounts.people import PASSWORD, register, try_password, with_accounts
from tests.app.admin import bearer
from tests.app.host import pass_time, sensible_move
from tests.app.tournaments import Arena
from tests.drawn_maps import LOPSIDED, OTHER

FOLDER = Path(__file__).parent / "formats"
NEWEST = FOLDER / f"{versions.known()[-1]}.db"


async def tanks_on_a_drawn_map(host, clock):
    """Stops at the first kill, which is stored. Returns its player's token."""
    token = (await host.client.post("rooms", game="tanks", name="Даша"))["sessionToken"]
    saved = await host.client.post(
        "games/tanks/maps", sessionToken=token, name="Моя", rows=LOPSIDED
    )
    await host.command(token, "config", mode="bot", options={"map": saved["map"]["id"]})
    await host.command(token, "start")
    while not any(tank["deaths"] for tank in (await host.client.state(token))["view"]["tanks"]):
        await pass_time(clock, GAMES["tanks"].tick_seconds)
    return token


async def tournament_under_way(host, clock, admin):
    """One match is over and one is running. Returns its address, and what each entrant sees."""
    arena = await Arena.open(host, admin, game="battleship")
    entrants = [await arena.enter(name) for name in ("Женя", "Женя", "Зоя", "Илья")]
    await arena.rule("start")
    await pass_time(clock, 1)
    await arena.post("rest", entrants[0], on=True)
    await pass_time(clock, 0)
    return {"path": arena.path, "seen": {token: await arena.state(token) for token in entrants}}


async def own_pages(host, token):
    """What an account's holder is shown."""
    paths = ("/api/account", "/api/account/history", "/api/account/maps")
    return {path: (await host.http.get(path, headers=bearer(token))).json() for path in paths}


async def fill(host, clock):
    """A finished match and running ones, a spectator, chat, a locked room, a closed one, maps.

    The two players have accounts, and the match is rated.
    """
    admin = await host.admin_token()
    tournament = await tournament_under_way(host, clock, admin)
    driver = await tanks_on_a_drawn_map(host, clock)
    tokens, rng = await host.match(), Random(1)
    people = [
        await register(host, "Анна", tokens=[tokens[0], driver]),
        await register(host, "Борис", tokens=[tokens[1]]),
    ]
    await try_password(host, "Борис", "a wrong guess")
    watcher = await host.client.join("Ёж 🦔")
    seated = {(await host.client.state(token))["you"]["seat"]: token for token in tokens}

    async def shoot(**fields):
        token = seated[(await host.client.state(watcher))["turn"]]
        state = await host.client.state(token)
        sent = {"sessionToken": token, "gameId": state["gameId"], **sensible_move(state, rng)}
        return {**sent, **fields}, await host.client.post("game/shot", **sent, **fields)

    while not (await host.client.state(watcher))["result"]:
        await shoot()
    for token in tokens:
        await host.command(token, "rematch")
    for number in range(9):
        last_shot = await shoot(commandId=f"shot-{number}")
    locked = await host.client.post("rooms", game="battleship", name="Вера", pin="1234")
    await host.command(locked["sessionToken"], "config", mode="bot", options={"extraShot": False})
    closed = (await host.client.post("rooms", game="battleship", name="Гоша"))["sessionToken"]
    await host.command(closed, "privacy", spectators=False)
    await host.command(locked["sessionToken"], "autoplay", on=True)
    await host.command(watcher, "chat", text="<b>Привет</b> 👋")
    await host.command(watcher, "queue")
    muted = (await host.client.state(watcher))["you"]["id"]
    for route, fields in {
        f"rooms/main/members/{muted}/mute": {"on": True},
        "house": {"open": True},
    }.items():
        await host.http.post(f"/api/admin/{route}", json=fields, headers=bearer(admin))
    everyone = [*tokens, watcher, locked["sessionToken"], closed, driver]
    listed = (await host.http.get("/api/games/tanks/maps")).json()["maps"]
    stored = [f"/api/games/tanks/maps/{one['id']}" for one in listed if one["kind"] != "shipped"]
    return {
        "states": {token: await host.client.state(token) for token in everyone},
        "admin": admin,
        "accounts": {
            "time": time.time(),
            "sign_in": {"name": "Анна", "password": PASSWORD},
            "pages": {one.token: await own_pages(host, one.token) for one in people},
        },
        "tournament": tournament,
        "last_shot": last_shot,
        "locked": {"room": locked["room"], "pin": "1234"},
        "maps": {path: (await host.http.get(path)).json()["map"] for path in stored},
    }


async def main(clock):
    assert not NEWEST.exists(), "this format has its sample already"
    with tempfile.TemporaryDirectory() as folder:
        with data_folder.in_folder(Path(folder)) as store, store.maps(changing=True) as table:
            Library("tanks", GAMES["tanks"].maps, table).add("Постоянная", OTHER)
        async with with_accounts(data=Path(folder)) as host:
            seen = await fill(host, clock)
        backup.copy(Path(folder) / "wardroom.db", NEWEST)
    NEWEST.with_suffix(".json").write_text(json.dumps(seen, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    still = MockClock()
    trio.run(main, still, clock=still)
