import shutil
import sqlite3
from contextlib import closing

import pytest

from app.doctor import data_folder
from tests.app.admin import link_printed_by
from tests.app.doctor.setups import USUAL
from tests.app.store.samples import NEWEST


def contents(folder):
    return {p: p.is_file() and (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*")}


@pytest.fixture
def examine(tmp_path):
    def first_finding(folder=tmp_path):
        before = contents(tmp_path)
        finding = next(data_folder.check(USUAL._replace(data=folder)))
        assert contents(tmp_path) == before
        return f"{finding.level}: {finding.seen}"

    return first_finding


def test_a_missing_folder_is_not_created(examine, tmp_path):
    assert examine(tmp_path / "a/b") == f"ok: {tmp_path}/a/b will be created at the first start."


def test_a_file_or_a_broken_link_in_the_way_is_named(examine, tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "link").symlink_to("unplugged")
    assert examine(tmp_path / "file/data") == f"problem: {tmp_path}/file is not a folder."
    assert examine(tmp_path / "link") == f"problem: {tmp_path}/link is not a folder."


def test_a_database_is_sound_newer_or_damaged(examine, tmp_path):
    path = shutil.copy(NEWEST, tmp_path / "wardroom.db")
    assert examine() == f"ok: The database in {tmp_path} is sound."
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    assert examine() == f"problem: {path} is from a newer Wardroom."
    path.write_text("Dear diary, " * 100)
    assert examine() == f"problem: {path} is damaged."


def test_a_running_server_is_told_from_a_crashed_one(examine, serve):
    server = serve()
    link_printed_by(server)  # storing its ticket is the last write of a start
    assert examine(server.data).startswith(f"warning: {server.data} is in use by a running")
    server.kill()
    assert (server.data / "wardroom.db-wal").stat().st_size
    assert examine(server.data) == f"ok: The database in {server.data} is sound."
