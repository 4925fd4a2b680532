import json
import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, select

from actors import patch
from app.problem import ProblemError
from app.store import data_folder, sqlite_engine, versions
from app.store.schema import matches, metadata
from tests.app.admin import bearer
from tests.app.host import hosting
from tests.app.store.samples import FOLDER, NEWEST
from tests.moody_store import moves_of, rows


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


@pytest.mark.parametrize("version", versions.known())
async def test_a_database_of_each_version_opens_whole(mock_clock, tmp_path, version):
    """The clock stands still, so that a real-time match is found just as it was left."""
    shutil.copy(FOLDER / f"{version}.db", tmp_path / "wardroom.db")
    seen = json.loads((FOLDER / f"{version}.json").read_text(encoding="utf-8"))
    async with hosting(data=tmp_path) as host:
        for token in seen["states"]:
            await host.client.state(token)
        for token, then in seen["states"].items():
            assert includes(await host.client.state(token), then)
        for path, then in seen.get("maps", {}).items():
            assert includes((await host.http.get(path)).json()["map"], then)
        if tournament := seen.get("tournament"):
            await check_tournament(host, **tournament)
        shot, answer = seen["last_shot"]
        assert await host.client.post("game/shot", **shot) == answer
        await host.client.join("Гость", **seen["locked"])
        player = bearer(shot["sessionToken"])
        (played,) = (await host.http.get("/api/history", headers=player)).json()["matches"]
        assert (await host.http.get(f"/api/replays/{played['id']}")).json()["steps"]
    with data_folder.in_folder(tmp_path) as store:
        (finished,) = rows(store, select(matches).where(matches.c.id == played["id"]))
        replay = {"state": finished.opening}
        for move in moves_of(store, finished.id):
            patch.apply(replay, move.patch)
    assert replay["state"]["result"] == finished.result


def test_the_migrations_build_the_same_tables_as_the_schema():
    engine = sqlite_engine.connect(None)
    with engine.begin() as database:
        versions.upgrade(database)
        assert compare_metadata(MigrationContext.configure(database), metadata) == []
        assert versions.current(database) == versions.known()[-1]
    engine.dispose()


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Pretends that one more migration has shipped. Returns a folder with today's database."""
    newest = versions.known()[-1]
    monkeypatch.setattr(
        versions, "MIGRATIONS", shutil.copytree(versions.MIGRATIONS, tmp_path / "m")
    )

    def ship(*statements):
        lines = ["from alembic import op", f"revision, down_revision = '9000', '{newest}'"]
        lines += ["def upgrade():", *(f"    op.execute({sql!r})" for sql in statements)]
        (versions.MIGRATIONS / "versions/9000_next.py").write_text("\n".join(lines))
        shutil.copy(NEWEST, tmp_path / "wardroom.db")
        return tmp_path

    return ship


def test_an_older_database_is_copied_aside_and_then_migrated(next_release):
    folder = next_release("CREATE TABLE novelties (id INTEGER)")
    with data_folder.in_folder(folder) as store:
        assert inspect(store.engine).has_table("novelties")
        assert len(store.load(None)) == 6
    assert [path.name for path in folder.glob("before-*")] == [f"before-upgrade-from-{NEWEST.name}"]


def test_a_migration_that_fails_leaves_the_database_at_its_old_version(next_release):
    folder = next_release("DROP TABLE moves", "NONSENSE")
    with pytest.raises(ProblemError), data_folder.in_folder(folder):
        pass
    engine = sqlite_engine.connect(folder / "wardroom.db")
    with engine.begin() as database:
        assert versions.current(database) == NEWEST.stem
        assert inspect(database).has_table("moves")
    engine.dispose()
