import json
import re
import shutil
from contextlib import closing

import pytest
from click.testing import CliRunner

from actors import patch
from app.accounts import books
from app.cli import wardroom
from app.problem import ProblemError
from app.store import data_folder, database_url, upgrade, versions
from app.store.sqlite import Database
from tests.app.accounts.people import with_accounts
from tests.app.admin import bearer
from tests.app.store.samples import FOLDER, NEWEST, own_pages
from tests.moody_store import moves_of, rows
from tests.server_process import WARDROOM


def includes(now, then):
    """Later releases may add fields to a state, but change none."""
    if isinstance(then, dict):
        return all(includes(now[key], value) for key, value in then.items() if key != "version")
    if isinstance(then, list):
        return len(now) == len(then) and all(map(includes, now, then))
    return now == then


async def check_tournament(host, path, seen):
    for token in seen:
        now = (await host.http.get(path, headers=bearer(token))).json()["tournament"]
        assert includes(now["you"], seen[token]["you"])
    assert includes(now["standings"], seen[token]["standings"])


async def check_accounts(host, monkeypatch, time, sign_in, pages):
    monkeypatch.setattr(books, "time", lambda: time)  # or the sessions would expire one day
    for token, then in pages.items():
        assert includes(await own_pages(host, token), then)
    assert await host.client.post("account/sign-in", **sign_in)


@pytest.fixture
def sample(request, tmp_path, version, kind):
    """The settings of a server that runs on that version's sample."""
    path = shutil.copy(FOLDER / f"{version}.db", tmp_path / "wardroom.db")
    if kind == "sqlite":
        return {"data": tmp_path}
    url = request.getfixturevalue("postgres_url")
    copied = CliRunner().invoke(wardroom, ["copy", "--data", str(tmp_path), "--database", url])
    assert copied.exit_code == 0, copied.output
    assert path.read_bytes() == (FOLDER / f"{version}.db").read_bytes()
    return {"database": url}


@pytest.mark.parametrize(
    ("version", "kind"),
    [
        *((version, "sqlite") for version in versions.known()),
        *((version, "copied to postgres") for version in ("0001", NEWEST.stem)),
    ],
)
async def test_a_database_of_each_version_opens_whole(
    mock_clock, monkeypatch, tmp_path, version, sample
):
    """The clock stands still, so that a real-time match is found just as it was left."""
    seen = json.loads((FOLDER / f"{version}.json").read_text(encoding="utf-8"))
    async with with_accounts(**sample) as host:
        for token in seen["states"]:
            await host.client.state(token)
        for token, then in seen["states"].items():
            assert includes(await host.client.state(token), then)
        for path, then in seen.get("maps", {}).items():
            assert includes((await host.http.get(path)).json()["map"], then)
        if tournament := seen.get("tournament"):
            await check_tournament(host, **tournament)
        if accounts := seen.get("accounts"):
            await check_accounts(host, monkeypatch, **accounts)
        shot, answer = seen["last_shot"]
        assert await host.client.post("game/shot", **shot) == answer
        await host.client.join("Гость", **seen["locked"])
        player = bearer(shot["sessionToken"])
        (played,) = (await host.http.get("/api/history", headers=player)).json()["matches"]
        assert (await host.http.get(f"/api/replays/{played['id']}")).json()["steps"]
    url = sample.get("database")
    with database_url.opened(url, "beside") if url else data_folder.in_folder(tmp_path) as store:
        query = "SELECT opening, result FROM matches WHERE id = ?"
        [(opening, result)] = rows(store, query, played["id"])
        replay = {"state": opening}
        for move in moves_of(store, played["id"]):
            patch.apply(replay, move.patch)
    assert replay["state"]["result"] == result


def layout(database):
    """Each table's kind, columns (with types, defaults and keys) and indexes."""

    def indexes(table):
        listed = database.run('SELECT name, "unique", partial FROM pragma_index_list(?)', [table])
        columns = "SELECT * FROM pragma_index_xinfo(?)"
        return {index: database.run(columns, [index[0]]) for index in listed}

    def kind(table):
        [(definition,)] = database.run("SELECT sql FROM sqlite_master WHERE name = ?", [table])
        return definition.rpartition(")")[2].strip()

    return {
        table: (kind(table), database.run(f"PRAGMA table_xinfo({table})"), indexes(table))
        for table in database.table_names()
    }


def test_the_migrations_build_the_same_tables_as_the_schema(tmp_path):
    upgrade.to_newest(tmp_path / "built.db")
    with closing(Database(tmp_path / "built.db")) as built, data_folder.in_memory() as new:
        assert layout(built) == layout(new.database)
        assert versions.current(built) == versions.current(new.database) == versions.known()[-1]


def test_a_server_with_nothing_to_migrate_imports_neither_alembic_nor_sqlalchemy(serve):
    how = {"command": WARDROOM, "env": {"PYTHONPROFILEIMPORTTIME": "1"}}
    ephemeral, durable = serve("--ephemeral", **how), serve(**how)
    durable.restart()  # first on a new folder, and now on one that is up to date
    for server in (ephemeral, durable):
        imported = set(re.findall(r"\| +(\w+)", server.log))
        assert imported & {"sqlite3", "alembic", "sqlalchemy"} == {"sqlite3"}


def test_an_older_database_is_copied_aside_and_then_migrated(next_release):
    folder = next_release("CREATE TABLE novelties (id INTEGER)")
    with data_folder.in_folder(folder) as store:
        assert "novelties" in store.database.table_names()
        assert len(store.load(None)) == 6
    assert [path.name for path in folder.glob("before-*")] == [f"before-upgrade-from-{NEWEST.name}"]


def test_a_migration_that_fails_leaves_the_database_at_its_old_version(next_release):
    folder = next_release("DROP TABLE moves", "NONSENSE")
    with pytest.raises(ProblemError), data_folder.in_folder(folder):
        pass
    with closing(Database(folder / "wardroom.db")) as database:
        assert versions.current(database) == NEWEST.stem
        assert "moves" in database.table_names()
