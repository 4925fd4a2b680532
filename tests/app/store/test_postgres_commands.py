import re
import shutil
import sqlite3
from contextlib import closing

import httpx
import pytest
import trio
from click.testing import CliRunner

from app.cli import wardroom
from app.doctor import database
from app.doctor.finding import Level
from app.doctor.setup import Setup
from app.maps import files
from app.store import data_folder, database_url
from app.store.postgres import locks
from tests.app.host import hosting
from tests.app.store.samples import NEWEST
from tests.cluster.nodes import wait_until_serving
from tests.drawn_maps import LOPSIDED
from tests.hw.rig import until
from tests.programs import require_program
from tests.services import RedisServer

SOMEWHERE = "postgresql://anna:hush@127.0.0.1:1/party"
NODE = ["serve", "--host", "127.0.0.1", "--port", "0", "--database", SOMEWHERE, "--cluster"]


def run(*words, status=0):
    ended = CliRunner().invoke(wardroom, [str(word) for word in words], catch_exceptions=False)
    assert ended.exit_code == status, ended.output
    return ended.output


@pytest.fixture
def folder(tmp_path):
    shutil.copy(NEWEST, tmp_path / "wardroom.db")
    return tmp_path


def copy(folder, url, status=0):
    return run("copy", "--data", folder, "--database", url, status=status)


def test_a_copy_counts_every_table_and_is_not_made_twice(postgres, blank_postgres_url, folder):
    said = copy(folder, blank_postgres_url)
    with data_folder.in_folder(folder) as source:
        counts = {
            table: f"{source.database.run(f'SELECT count(*) FROM {table}')[0][0]:,}"
            for table in set(source.database.table_names()) - {"alembic_version"}
        }
    assert dict(re.findall(r"^(\w+) +([\d,]+)$", said, re.MULTILINE)) == counts
    assert postgres.password not in said
    assert "is not empty" in copy(folder, blank_postgres_url, status=1)


def test_a_later_release_is_copied_too_with_its_sequences(
    postgres, blank_postgres_url, next_release
):
    folder = next_release(
        "CREATE TABLE zoos (id SERIAL PRIMARY KEY)",
        "CREATE TABLE apes (zoo INTEGER REFERENCES zoos (id))",
        "INSERT INTO zoos VALUES (7)",
    )
    with data_folder.in_folder(folder) as source, source.database.transaction():
        for _ in range(2500):
            source.database.run("INSERT INTO apes VALUES (7)")
    copy(folder, blank_postgres_url)
    assert postgres.run("SELECT count(*) FROM apes", blank_postgres_url) == [(2500,)]
    assert postgres.run("SELECT nextval('zoos_id_seq')", blank_postgres_url) == [(8,)]


def test_a_copy_that_fails_late_leaves_no_row(postgres, postgres_url, folder):
    with closing(sqlite3.connect(folder / "wardroom.db")) as source, source:
        source.execute("UPDATE tournaments SET options = '{'")
    assert "nothing was copied" in copy(folder, postgres_url, status=1)
    assert postgres.run("SELECT count(*) FROM moves", postgres_url) == [(0,)]


def test_a_copy_that_reads_back_differently_is_undone(postgres, postgres_url, folder):
    postgres.run("ALTER TABLE members ALTER name TYPE CHAR(40)", postgres_url)  # which pads it
    assert "read back differently" in copy(folder, postgres_url, status=1)
    assert postgres.run("SELECT count(*) FROM members", postgres_url) == [(0,)]


def test_a_copy_wants_a_source_and_no_server_on_either_side(postgres_url, folder, monkeypatch):
    monkeypatch.setattr(locks, "_WAIT_FOR_LEAVER", 0)
    assert "There is no database in" in copy(folder / "typo", postgres_url, status=1)
    assert "Say where to" in run("copy", "--data", folder, status=2)
    with database_url.opened(postgres_url, "alone"):
        assert "A Wardroom is using postgresql://" in copy(folder, postgres_url, status=1)
    with data_folder.in_folder(folder):
        assert f"Another Wardroom is using {folder}" in copy(folder, postgres_url, status=1)


async def test_admin_and_maps_work_beside_a_server(postgres, postgres_url, tmp_path):
    where = ["--database", postgres_url]
    assert "No Wardroom is connected" in run("admin", *where)
    (tmp_path / "Моя.txt").write_bytes(files.write(LOPSIDED))
    async with hosting(database=postgres_url) as host:
        await host.admin_ticket()
        said = await trio.to_thread.run_sync(run, "admin", *where, "--public-url=https://a.test/b/")
        ticket = re.search(r"^https://a\.test/b/admin#(.+)$", said, re.MULTILINE)[1]
        assert await host.client.post("admin/claim", ticket=ticket)
        said = await trio.to_thread.run_sync(run, "maps", "add", tmp_path / "Моя.txt", *where)
        assert postgres.password not in said
        assert "Моя" in (await host.http.get("/api/games/tanks/maps")).text


def test_commands_that_only_look_make_no_tables(postgres, blank_postgres_url):
    def finding(url):
        (found,) = database.check(Setup("127.0.0.1", 0, None, database=url))
        return found

    assert finding(blank_postgres_url).level is Level.OK
    assert "No Wardroom has run" in run("admin", "--database", blank_postgres_url, status=1)
    assert "no map but the shipped" in run("maps", "--database", blank_postgres_url)
    assert postgres.run("SELECT to_regclass('rooms')", blank_postgres_url) == [(None,)]
    assert finding(postgres.url_of("typo"))[::2] == (Level.PROBLEM, "Make it with createdb.")
    with database_url.opened(blank_postgres_url, "alone"):
        assert "in use by a running Wardroom" in finding(blank_postgres_url).seen


@pytest.mark.parametrize(
    ("words", "status", "advice"),
    [
        (["serve", "--ephemeral", "--database", SOMEWHERE], 2, "not both"),
        (["doctor", "--ephemeral", "--database", SOMEWHERE], 2, "not both"),
        (["serve", "--database", SOMEWHERE.replace("postgresql", "mysql")], 2, "postgresql://USER"),
        (["backup", "--database", f'"{SOMEWHERE}"'], 2, "quotes"),
        ([*NODE, "'redis://:hush@127.0.0.1:1'"], 1, "quotes"),
        ([*NODE, "redis://:hush/x@127.0.0.1:1"], 1, "%2F"),
        ([*NODE, " redis://:hush@127.0.0.1:1 "], 1, "No PostgreSQL answers"),
        (["backup", "--data", SOMEWHERE], 2, "goes in --database"),
        (["backup", "--database", SOMEWHERE], 1, "pg_dump"),
    ],
)
def test_what_cannot_be_done_is_explained_without_the_password(words, status, advice):
    said = run(*words, status=status)
    assert advice in said
    assert "hush" not in said


def test_a_unit_reaches_postgres_and_holds_no_password(monkeypatch):
    require_program("systemctl")
    monkeypatch.setattr("app.service.unit._check_access", lambda service: None)
    said = run("service", "--database", SOMEWHERE, status=1)
    assert "PGPASSWORD=... in /etc/wardroom.env" in said
    node = ["service", "--cluster", "redis://:hush@127.0.0.1:1"]
    assert "needs --database" in run(*node, status=2)
    said += run(*node, "--database", "postgresql:///party", status=1)
    assert "WARDROOM_CLUSTER=redis://... in" in said
    assert "hush" not in said
    no_scheme = ["--cluster", "127.0.0.1:1", "--database", "postgresql:///party"]
    assert "--cluster takes" in run("service", *no_scheme, status=1)
    lines = run("service", "--database", "postgresql:///party").splitlines()
    assert {"RestrictAddressFamilies=AF_UNIX", "EnvironmentFile=-/etc/wardroom.env"} <= set(lines)
    assert not any("--data=" in line or "StateDirectory" in line for line in lines)


def test_doctor_does_not_take_a_node_without_redis_for_another_program(serve, postgres_url):
    with RedisServer() as redis:
        node = serve("--database", postgres_url, "--cluster", redis.url)
        wait_until_serving(node)
    until(lambda: not httpx.get(f"{node.url}/api/ready", verify=False).is_success, seconds=20)
    where = ["--host", "127.0.0.1", "--port", node.port, "--board", "off"]
    said = " ".join(run("doctor", *where, "--database", postgres_url, status=1).split())
    assert "is not ready: cluster failed" in said
    assert "another program" not in said
    assert "but not on port" not in said
