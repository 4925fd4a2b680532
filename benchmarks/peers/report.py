"""The results as text. The tables are also Markdown."""

from benchmarks.peers.contenders import TITLES
from benchmarks.peers.figures import LABELS, written
from benchmarks.peers.results import Results, Spread
from benchmarks.peers.targets import TARGETS, Verdict


def report(results: Results) -> str:
    parts = [_figures(results), _targets(results)] if results.runs else []
    if results.quick:
        parts.append("Quick runs are rough, and cut the peers' warm-up short. Quote full ones.")
    parts.append(str(results.machine))
    parts += [f"{name} failed: {cause}" for name, cause in results.failures.items()]
    return "\n\n".join(parts)


def _figures(results: Results) -> str:
    names = [name for name in TITLES if name in results.runs]
    rows = [["", *(TITLES[name] for name in names)]]
    for figure, label in LABELS.items():
        spreads = [results.spread(name, figure) for name in names]
        if any(spreads):
            rows.append([label, *map(_spread, spreads)])
    return f"{results.basis()}:\n\n{_table(rows)}"


def _spread(spread: Spread | None) -> str:
    if spread is None:
        return ""
    median, least, most = map(written, spread)
    return median if least == most else f"{median} ({least}–{most})"


def _targets(results: Results) -> str:
    rows = [[target.subject, target.aim, *_verdict(target.verdict(results))] for target in TARGETS]
    return _table([["Wardroom's", "Target", "Ratio", "Verdict"], *rows])


def _verdict(verdict: Verdict | None) -> tuple[str, str]:
    if verdict is None:
        return "", "not measured"
    return f"{verdict.ratio:.2f}×", "met" if verdict.met else "missed"


def _table(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    ruled = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in ruled)
