"""How long a full database takes to start: `python -m benchmarks.start`."""

import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import click
import httpx

from actors.refusal import Refusal
from actors.room import founding, messages, records, setup, writes
from actors.room.model import House, Room
from actors.room.step import step
from app.bench.server import serving
from app.games import GAMES
from app.store import data_folder

MEMBERS = 10
RUNS = 5


class Evening:
    """One room's play, by the engine's own logic, and the writes that it makes."""

    def __init__(self, code: str, rng: Random) -> None:
        house = House(GAMES)
        chosen = setup.choose(house, "battleship", {})
        assert not isinstance(chosen, Refusal)
        self.room: Room = founding.new_room(house, code, chosen, 0, rng)
        self.writes: list[records.Write] = []
        self._rng = rng

    def play(self, matches: int) -> None:
        """That many whole matches, and the first shots of one more."""
        for number in range(MEMBERS):
            self._send(messages.Join("Гость", f"{self.room.code}-{number}"))
        self._order(0, messages.Start(game_id=self.room.game_id))
        for _ in range(matches):
            while self.room.running_match:
                self._shoot()
            for seat in (0, 1):
                self._order(seat, messages.Rematch(game_id=self.room.game_id))
        for _ in range(15):
            self._shoot()

    def _shoot(self) -> None:
        assert self.room.match is not None
        (seat,) = self.room.match.standing.to_move
        aim = GAMES["battleship"].bots["normal"](self.room.match.views[seat], seat, self._rng)
        command_id = str(self._rng.getrandbits(64))
        self._order(
            seat, messages.Move(dict(aim or {}), game_id=self.room.game_id, command_id=command_id)
        )

    def _order(self, seat: int, command: messages.Command) -> None:
        self._send(messages.Order(self.room.seats[seat] or "", command))

    def _send(self, message: messages.Message) -> None:
        change = step(self.room, message, 0, self._rng)
        assert not isinstance(change, Refusal), change
        self.writes.append(writes.write(self.room, change.room, change.match))
        self.room = change.room


def fill(folder: Path, rooms: int, matches_each: int) -> None:
    rng = Random(1)
    with data_folder.in_folder(folder) as store, click.progressbar(range(rooms)) as numbers:
        for number in numbers:
            evening = Evening(f"R{number}" if number else "main", rng)
            evening.play(matches_each)
            store.commit(evening.writes, [])  # in order, so the last write of each row stands


@click.command()
@click.option("--rooms", default=1000, show_default=True)
@click.option("--matches", default=10_000, show_default=True)
@click.option("--keep", type=Path, help="A folder to build the database in, or to reuse.")
def main(rooms: int, matches: int, keep: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = keep or Path(scratch)
        if not (folder / data_folder.DATABASE).exists():
            fill(folder, rooms, matches // rooms)
        seconds = []
        with httpx.Client() as http:
            for _ in range(RUNS):
                began = time.perf_counter()
                with serving("--data", str(folder)) as server:
                    listed = len(http.get(f"{server.url}/api/info").json()["rooms"])
                    seconds.append(time.perf_counter() - began)
                    resident = server.resident_mib()
        size = (folder / data_folder.DATABASE).stat().st_size / 2**20
    click.echo(f"{size:.0f} MiB on disk, {resident:.0f} MiB in memory, {listed} rooms listed after")
    click.echo(f"{statistics.median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})")


if __name__ == "__main__":
    main()
