"""From the runs of `benchmarks.peers` to its medians, verdicts and chart."""

from xml.etree import ElementTree

import msgspec
import pytest
from click.testing import CliRunner

from benchmarks.peers.__main__ import main
from benchmarks.peers.chart import chart
from benchmarks.peers.contenders import BOARDGAME, COLYSEUS, DURABLE, EPHEMERAL
from benchmarks.peers.figures import Figure, written
from benchmarks.peers.machine import Machine
from benchmarks.peers.measure import percentile
from benchmarks.peers.report import report
from benchmarks.peers.results import Results

MACHINE = Machine("Abacus <2>", 2, "Linux", {"Node": "20.19.0"}, stolen=0.012)


def results_of(figure, values, failures=None):
    runs = {name: [{figure: value} for value in each] for name, each in values.items()}
    return Results(MACHINE, quick=False, runs=runs, failures=failures or {})


def row(results, label):
    line = next(line for line in report(results).splitlines() if line.startswith(f"| {label}"))
    return [cell.strip() for cell in line.split("|")[2:-1]]


def test_a_figure_is_the_median_of_its_runs_with_their_range():
    results = results_of(Figure.START_MS, {COLYSEUS: [250] * 3, EPHEMERAL: [1900, 300, 320]})
    assert row(results, "Start to first answer, ms") == ["320 (300–1,900)", "250"]


@pytest.mark.parametrize(
    ("target", "figure", "ours", "peer", "limit"),
    [
        ("CPU a shot, ephemeral", Figure.CPU_MS, EPHEMERAL, COLYSEUS, 100),
        ("CPU a shot, durable", Figure.CPU_MS, DURABLE, BOARDGAME, 50),
        ("p99 with 20 rooms, ephemeral", Figure.BUSY_P99_MS, EPHEMERAL, COLYSEUS, 100),
        ("Memory, 1,000 clients, ephemeral", Figure.CROWDED_MIB, EPHEMERAL, COLYSEUS, 60),
        ("Start to first answer, ephemeral", Figure.START_MS, EPHEMERAL, COLYSEUS, 150),
    ],
)
def test_a_target_is_met_up_to_its_ratio_of_medians(target, figure, ours, peer, limit):
    def verdict(median):
        results = results_of(figure, {ours: [1, median, 999], peer: [100, 5, 101]})
        return row(results, target)[1:]

    assert verdict(limit) == [f"{limit / 100:.2f}×", "met"]
    assert verdict(limit + 1) == [f"{(limit + 1) / 100:.2f}×", "missed"]
    assert row(results_of(figure, {ours: [1]}), target)[1:] == ["", "not measured"]


@pytest.mark.parametrize(("size", "verdict"), [(399, "met"), (400, "missed")])
def test_an_update_must_be_under_400_bytes(size, verdict):
    assert row(results_of(Figure.BYTES, {EPHEMERAL: [size]}), "An update")[-1] == verdict


def test_a_percentile_is_one_of_the_values():
    delays = list(range(200, 0, -1))
    assert [percentile(delays, 50), percentile(delays, 99), percentile([7], 99)] == [100, 198, 7]


def test_figures_have_about_three_digits():
    values = [0.0844, 0.9999, 12.34, 99.99, 12345.6]
    assert [written(value) for value in values] == ["0.084", "1.00", "12.3", "100", "12,346"]


def test_the_charts_bars_are_in_proportion_to_the_medians():
    svg = chart(results_of(Figure.CPU_MS, {EPHEMERAL: [1, 2, 9], COLYSEUS: [4, 4, 4]}))
    rectangles = ElementTree.fromstring(svg).iterfind(".//{*}rect")
    widths = {one.get("class"): float(one.get("width")) for one in rectangles}
    assert widths["peer"] == pytest.approx(2 * widths["ours"], abs=0.2)


def test_saved_runs_are_reported_and_drawn_again_with_their_failures(tmp_path):
    results = results_of(Figure.BYTES, {EPHEMERAL: [339.0]}, {COLYSEUS: "It fell over."})
    saved, svg = tmp_path / "runs.json", tmp_path / "chart.svg"
    saved.write_bytes(msgspec.json.encode(results))
    outcome = CliRunner().invoke(main, ["--from", str(saved), "--chart", str(svg)])
    assert outcome.exit_code == 1
    assert "1.2% of their time stolen" in outcome.stdout
    assert outcome.stdout.endswith("colyseus failed: It fell over.\n")
    assert svg.read_text(encoding="utf-8") == chart(results)


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--json", "no-such-folder/runs.json"], "There is no folder no-such-folder."),
        (["--wardroom", "no-such-program -v"], "does not begin with a program"),
        (["--wardroom", "'wardroom"], "No closing quotation."),
        (["--from", __file__], "was not saved by --json"),
    ],
)
def test_a_bad_flag_is_refused_before_anything_is_measured(flags, complaint):
    outcome = CliRunner().invoke(main, flags)
    assert outcome.exit_code != 0
    assert complaint in outcome.stderr
