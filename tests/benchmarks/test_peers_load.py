"""The load of `benchmarks.peers` on a real Wardroom. It needs Node, and none of the peers."""

import subprocess
import sys
from dataclasses import replace

import pytest

from benchmarks.peers import measure, usage
from benchmarks.peers.__main__ import compare
from benchmarks.peers.clients import connected
from benchmarks.peers.contenders import contenders
from benchmarks.peers.failure import RunError
from benchmarks.peers.figures import Figure
from tests.programs import require_program
from tests.server_process import WARDROOM

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")

OWN_WEBSOCKET = "--experimental-websocket --no-warnings"  # in place of the peers' `ws`
EPHEMERAL = contenders(WARDROOM)[0]


@pytest.fixture(autouse=True)
def node(monkeypatch):
    monkeypatch.setenv("NODE_OPTIONS", OWN_WEBSOCKET)
    probe = [require_program("node"), "--experimental-websocket", "--version"]
    if subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("install Node 20.19 or later to run this test")


def test_a_run_gives_every_figure(monkeypatch):
    monkeypatch.setattr(measure, "_MEMORY_SETTLES_S", 0)
    least = replace(
        measure.FULL,
        warm_up_rounds=0,
        busy_rounds=1,
        busy_rooms=1,
        alone_rounds=1,
        starts=1,
        crowd_rooms=1,
    )
    run = measure.measure(EPHEMERAL, least, announce=lambda stage: None)
    assert set(run) == set(Figure)
    assert 100 < run[Figure.BYTES] < 1000
    assert 10 < run[Figure.IDLE_MIB] < 1000


@pytest.mark.parametrize(
    ("corruption", "audit", "complaint"),
    [
        (
            """text.replaceAll('"..........', '"S.........')""",
            False,
            r"Client \d sees the ships of seat \d",
        ),
        ("""text.replace(/(?<=[".])o(?=[".])/g, "x")""", True, "has the wrong board"),
        (r"""text.replace(/"winner":\d/g, '"winner":2')""", False, "has the wrong winner"),
        (
            """text.includes("shot_result") ? text.replace('"version":', "$&1") : text""",
            False,
            r"Version 1(\d+) came in place of \1\.",
        ),
    ],
    ids=["ships", "board", "winner", "version"],
)
def test_clients_that_are_told_wrong_fail_the_run(
    serve, monkeypatch, tmp_path, corruption, audit, complaint
):
    corrupter = tmp_path / "corrupter.cjs"
    corrupter.write_text(f"const {{parse}} = JSON; JSON.parse = (text) => parse({corruption});")
    monkeypatch.setenv("NODE_OPTIONS", f'{OWN_WEBSOCKET} --require "{corrupter}"')

    def play_a_match():
        with connected("wardroom", serve().url) as clients:
            clients.open(1)
            clients.play(audit=audit)
            clients.leave()

    with pytest.raises(RunError, match=complaint):
        play_a_match()


def test_a_server_that_cannot_start_fails_once_with_its_own_words(capsys):
    broken = replace(EPHEMERAL, command=["sh", "-c", "echo No disk. >&2; exit 3"])
    results = compare([broken], 2, quick=True)
    assert results.runs == {}
    assert results.failures == {broken.name: "The server ended with status 3. It logged:\nNo disk."}
    assert capsys.readouterr().err == "Run 1 of 2, wardroom-ephemeral: failed\n"


def test_memory_includes_that_of_descendants():
    hoard = "hoard = b'x' * 50 * 2**20; print(flush=True); input()"
    command = ["sh", "-c", '"$@"; exit', "sh", sys.executable, "-S", "-c", hoard]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as shell:
        shell.stdout.readline()
        resident = usage.of_tree(shell.pid).resident_mib
        shell.communicate(b"\n")
    assert 50 < resident < 100
