import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from app.problem import ProblemError
from app.store import data_folder
from tests.app.host import hosting
from tests.app.store.samples import NEWEST
from tests.server_process import ROOT, WARDROOM, clean_environment, on_own_disk


def sql(statement):
    def run(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return run


def scribble(path):
    content = path.read_bytes()
    path.write_bytes(content[:8192] + b"\xff" * 8192 + content[16384:])


UNFIT = {
    "not a database": (lambda path: path.write_text("Dear diary, " * 100), "is damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "is damaged"),
    "scribbled on": (scribble, "is damaged"),
    "a broken row": (sql("UPDATE rooms SET seats = '{'"), "is damaged"),
    "a row that is not text": (sql("UPDATE rooms SET seats = x'5b22ff225d'"), "is damaged"),
    "a missing column": (sql("ALTER TABLE rooms DROP COLUMN pin_digest"), "is damaged"),
    "a missing table": (sql("DROP TABLE members"), "is damaged"),
    "newer": (sql("UPDATE alembic_version SET version_num = '9999'"), "from a newer Wardroom"),
    "someone else's": (sql("DROP TABLE alembic_version"), "is not Wardroom's"),
}


@pytest.mark.parametrize("case", UNFIT)
def test_an_unfit_database_is_explained_and_left_untouched(tmp_path, case):
    spoil, explanation = UNFIT[case]
    path = shutil.copy(NEWEST, tmp_path / "wardroom.db")
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(ProblemError, match=explanation), data_folder.in_folder(tmp_path):
        pass
    assert path.read_bytes() == before


def test_a_file_is_not_a_data_folder(tmp_path):
    (tmp_path / "notes.txt").write_text("keep me")
    with (
        pytest.raises(ProblemError, match="is not a folder"),
        data_folder.in_folder(tmp_path / "notes.txt"),
    ):
        pass


def failed_start(command, folder):
    flags = ["--host", "127.0.0.1", "--port", "0", "--data", folder]
    ended = subprocess.run(
        [*command, *flags], cwd=ROOT, env=clean_environment(), capture_output=True, text=True
    )
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1), ended.stderr
    return ended.stderr


def test_a_main_room_that_cannot_be_read_gets_one_sentence(tmp_path):
    damage = sql("""UPDATE rooms SET options = '{"placement": "upside down"}'""")
    damage(shutil.copy(NEWEST, tmp_path / "wardroom.db"))
    assert "The main room" in failed_start(WARDROOM, tmp_path)


def test_a_folder_in_use_by_another_server_gets_one_sentence(serve):
    assert "Another Wardroom is using" in failed_start(WARDROOM, serve().data)


@pytest.mark.parametrize(("mount", "words"), [("ro", "cannot be written"), ("size=4k", "is full")])
def test_a_read_only_or_full_disk_gets_one_sentence(tmp_path, mount, words):
    assert words in failed_start(on_own_disk(tmp_path, mount), tmp_path / "data")


def test_a_new_folder_is_private_and_every_commit_is_synced_to_a_log(tmp_path):
    folder = tmp_path / "игры 100%" / "wardroom"
    with data_folder.in_folder(folder) as store:
        assert store.database.run("PRAGMA journal_mode") == [("wal",)]
        assert store.database.run("PRAGMA synchronous") == [(2,)]
        modes = {path.stat().st_mode & 0o077 for path in [folder, *folder.glob("wardroom.db*")]}
    assert modes == {0}


async def test_no_token_pin_or_request_id_is_stored(tmp_path):
    secrets = {"pin": "a-secret-pin", "requestId": "a-secret-request"}
    async with hosting(data=tmp_path) as host:
        made = await host.client.post("rooms", game="battleship", name="'); DROP--", **secrets)
    stored = (tmp_path / "wardroom.db").read_bytes()
    assert b"'); DROP--" in stored
    for secret in (*secrets.values(), made["sessionToken"].partition(".")[2]):
        assert secret.encode() not in stored


def test_an_ephemeral_server_writes_nothing(serve):
    assert not serve("--ephemeral").data.exists()
