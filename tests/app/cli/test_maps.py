import re
import shlex
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest
import trio
from click.testing import CliRunner

from app.cli import wardroom
from app.cli.maps import maps as maps_command
from app.store import data_folder
from tests.app.host import hosting
from tests.app.store.samples import FOLDER
from tests.drawn_maps import LOPSIDED, OTHER, SPLIT, as_text
from tests.server_process import ROOT


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WARDROOM_DATA", "data")
    Path("Моя карта.txt").write_text(as_text(LOPSIDED), encoding="utf-16")
    return tmp_path / "data"


def run(*arguments, status=0, text=None):
    result = CliRunner().invoke(wardroom, arguments, input=text, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_a_map_is_added_exported_renamed_and_removed_by_name_or_id():
    map_id = run("maps", "add", "Моя карта.txt").split("(")[1].split(")")[0]
    assert f"{map_id}  permanent  Моя карта\n" in run("maps")
    assert run("maps", "export", "моя  КАРТА") == as_text(LOPSIDED)
    run("maps", "rename", map_id.upper(), "../a: b")
    run("maps", "export", "../A: B", "out/")
    assert Path("out/___a_ b.txt").read_text() == as_text(LOPSIDED)
    run("maps", "remove", "../a:", "b")
    assert map_id not in run("maps", "list")


def test_the_manuals_commands_run_and_it_has_every_command_and_flag():
    manual = (ROOT / "docs/maps.md").read_text(encoding="utf-8")
    for line in re.search(r"```sh\n(.*?)```", manual, re.DOTALL)[1].splitlines():
        said = run(*shlex.split(line, comments=True)[1:])
    assert said.startswith("Removed")
    for name, command in maps_command.commands.items():
        flags = [flag for param in command.params for flag in param.opts if flag[0] == "-"]
        assert all(word in manual for word in (name, *flags))


def test_nothing_is_overwritten_unasked():
    run("maps", "add", "Моя карта.txt")
    again = ("maps", "add", "-", "--name", "моя карта")
    assert "--replace" in run(*again, text=as_text(OTHER), status=1)
    run(*again, "--replace", text=as_text(OTHER))
    assert "already there" in run("maps", "export", "моя карта", "Моя карта.txt", status=1)
    assert Path("Моя карта.txt").read_text("utf-16") == as_text(LOPSIDED)
    run("maps", "export", "моя карта", "Моя карта.txt", "--force")
    assert Path("Моя карта.txt").read_text() == as_text(OTHER)


def test_each_bad_file_is_named_with_its_cause_and_the_good_ones_are_added():
    long = "a very long name for a map.txt"
    for name, text in {"split": as_text(SPLIT), "x.txt": "x", long: as_text(OTHER)}.items():
        Path(name).write_text(text)
    said = run("maps", "add", "split", "x.txt", "lost", long, "Моя карта.txt", status=1)
    causes = ["row 1, column 1", "Line 1, column 1", "No such file", "--name", "Added"]
    assert all(cause in line for cause, line in zip(causes, said.splitlines(), strict=True))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["remove", "Двор"], "comes with the game"),
        (["export", "Крепасть"], "Did you mean “Крепость”?"),
        (["export", "yard", "no/such/folder"], "Could not write"),
        (["--game", "planes"], "has no maps"),
    ],
)
def test_a_mistake_is_explained_and_makes_no_folder(data, arguments, words):
    assert words in run("maps", *arguments, status=1)
    assert not data.exists()


def test_the_data_flag_stands_anywhere_and_an_older_database_is_upgraded(data):
    Path("old").mkdir()
    shutil.copy(FOLDER / "0002.db", "old/wardroom.db")
    run("maps", "--data", "old", "add", "Моя карта.txt")
    assert "Моя карта" in run("--data", "old", "maps")
    assert "Моя карта" in run("maps", "list", "--data=old")
    assert not data.exists()
    Path("old/wardroom.db").write_text("nonsense " * 100)
    assert "damaged" in run("maps", "--data", "old", status=1)


async def test_a_running_server_sees_each_change_at_once_and_its_room_plays_on(data):
    async def maps(*arguments, status=0):
        return await trio.to_thread.run_sync(lambda: run("maps", *arguments, status=status))

    async def stored():
        return (await host.http.get("/api/games/tanks/maps")).json()["maps"][5:]

    async with hosting(data=data) as host:
        tokens = [await host.client.join(name) for name in ("Аня", "Боря")]
        for token in tokens:
            await host.post("games/tanks/maps", sessionToken=token, name="Ёлка", rows=OTHER)
        newer, older = await stored()
        assert f"{newer['id']} (drawn), {older['id']}" in await maps("keep", "елка", status=1)
        await maps("keep", older["id"])
        assert await stored() == [{**older, "kind": "permanent"}, newer]
        await host.command(tokens[0], "config", game="tanks", options={"map": older["id"]})
        await maps("remove", older["id"])
        assert await stored() == [newer]
        await host.command(tokens[0], "start")
        assert tuple((await host.client.state(tokens[0]))["view"]["rows"]) == OTHER


def test_a_change_of_maps_waits_for_another_writer_and_lets_none_in_between(data):
    run("maps", "add", "Моя карта.txt")
    other = sqlite3.connect(data / "wardroom.db", 0, isolation_level=None, check_same_thread=False)
    with closing(other), data_folder.beside_server(data) as store:
        other.execute("BEGIN IMMEDIATE")
        finishing = threading.Timer(0.05, other.commit)
        finishing.start()
        with store.maps(changing=True):
            finishing.join()
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                other.execute("BEGIN IMMEDIATE")
