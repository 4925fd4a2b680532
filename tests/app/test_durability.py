"""A real process, a real database, and what happens to them at a party."""

import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest
import trio

from app.client import Client, ServerRefusedError
from tests.app.host import sensible_move
from tests.server_process import ROOT, on_own_disk


def test_kills_under_play_lose_no_acknowledged_move():
    command = [sys.executable, "-m", "tests.kills", "--kills", "4", "--rooms", "6"]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert ended.stdout.endswith("none lost or doubled.\n"), ended.stderr


async def test_a_full_disk_refuses_commands_cleanly_and_recovers(serve, tmp_path):
    disk, rng = tmp_path / "disk", Random(1)
    disk.mkdir()
    server = serve("--data", str(disk), command=on_own_disk(disk, "size=2m"))
    ballast = trio.Path(f"/proc/{server.process.pid}/root{disk}/ballast")
    async with Client(server.url) as client:
        tokens = [await client.join(name) for name in ("Аня", "Боря")]
        game_id = (await client.state(tokens[0]))["gameId"]
        await client.post("game/start", sessionToken=tokens[0], gameId=game_id)
        mover = tokens[(await client.state(tokens[0]))["turn"]]

        async with client.connect(mover) as table:
            with suppress(OSError):
                await ballast.write_bytes(bytes(4_000_000))
            before, shot = await client.state(mover), sensible_move(table.state, rng)
            for _ in range(3):
                with pytest.raises(ServerRefusedError, match=r"SERVER_BUSY.*на диск"):
                    await table.move(shot)
            assert (await client.state(mover))["view"] == before["view"]

            await ballast.unlink()
            assert (await table.move(shot))["ply"] == 1
    complaint, relief = server.log.splitlines()
    assert "is full" in complaint
    assert "takes writes again" in relief
