import shutil

import pytest
import trio
from click.testing import CliRunner

from app.cli import wardroom
from tests.app.host import hosting
from tests.app.store.samples import NEWEST


def backup(*arguments):
    return CliRunner().invoke(wardroom, ["backup", *map(str, arguments)], catch_exceptions=False)


async def test_a_backup_made_during_play_has_every_move_before_it_and_plays_on(tmp_path):
    live, restored = tmp_path / "live", tmp_path / "restored"
    async with hosting(data=live) as host, trio.open_nursery() as nursery:
        mover, waiter = await host.match()
        await host.command(mover, "shot", x=5, y=5)
        before = await host.client.state(waiter)
        made = await host.client.post("rooms", game="battleship", name="Вера")

        async def keep_writing():
            while True:
                await host.command(made["sessionToken"], "config")

        nursery.start_soon(keep_writing)
        target = restored / "wardroom.db"
        assert (await trio.to_thread.run_sync(backup, "--data", live, target)).exit_code == 0
        nursery.cancel_scope.cancel()
    assert list(restored.iterdir()) == [target]
    async with hosting(data=restored) as host:
        assert (await host.client.state(waiter))["view"] == before["view"]
        assert (await host.command(waiter, "resign")).status_code == 200


@pytest.fixture
def data(tmp_path):
    shutil.copy(NEWEST, tmp_path / "wardroom.db")
    return tmp_path


def test_a_folder_gets_a_dated_private_file(data):
    said = backup("--data", data, f"{data}/копии/").output
    (copy,) = (data / "копии").glob("wardroom-20*.db")
    assert str(copy) in said
    assert copy.stat().st_mode & 0o077 == 0


def test_flags_may_come_before_the_command(data):
    assert CliRunner().invoke(wardroom, ["--data", str(data), "backup", str(data)]).exit_code == 0
    assert len(list(data.glob("wardroom-*.db"))) == 1


def test_a_backup_never_overwrites(data):
    ended = backup("--data", data, data / "wardroom.db")
    assert (ended.exit_code, "already there" in ended.output) == (1, True)
    assert (data / "wardroom.db").read_bytes() == NEWEST.read_bytes()


def test_a_missing_or_damaged_database_is_explained_and_leaves_no_copy(data):
    assert "There is no database" in backup("--data", data / "typo", data / "copy.db").output
    (data / "wardroom.db").write_text("Dear diary, " * 100)
    assert "file is not a database" in backup("--data", data, data / "copy.db").output
    assert list(data.glob("copy*")) == []
