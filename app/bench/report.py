"""A run's figures, in words and a table."""

from collections.abc import Callable, Iterator, Sequence

from app.bench.figures import PROMPT_MS, Report, Size
from app.bench.room import CLIENTS, PLAYERS, SPECTATORS

_ROUGH_BELOW_MIB = 5  # the allocator's slack is then a large part of the growth
_NOTABLY_STOLEN = 0.05
_NOTABLY_BUSY = 0.25


def _memory_a_client(size: Size) -> str:
    is_rough = size.memory_mib - size.idle_mib < _ROUGH_BELOW_MIB
    return f"{'~' if is_rough else ''}{size.kib_a_client:.0f}"


_ROWS: dict[str, Callable[[Size], str]] = {
    "Clients": lambda size: f"{size.clients:,}",
    "Moves a second": lambda size: f"{size.moves_a_second:,.1f}",
    "Wait for a move, p50, ms": lambda size: f"{size.wait_ms.p50:,.1f}",
    "Wait for a move, p99, ms": lambda size: f"{size.wait_ms.p99:,.1f}",
    "Server's CPU a move, ms": lambda size: f"{size.cpu_ms_a_move:.2f}",
    "Server's share of a core": lambda size: f"{size.server_share:.1%}",
    "Server's memory, MiB": lambda size: f"{size.memory_mib:,.0f}",
    "Memory a client, KiB": _memory_a_client,
    "Bytes an update": lambda size: f"{size.bytes_an_update:.0f}",
    "Errors": lambda size: f"{sum(size.errors.values()):,}",
    "Generator's share of a core": lambda size: f"{size.generator_share:.1%}",
}


def in_words(report: Report) -> str:
    remarks = [remark for size in report.sizes for remark in _remarks(size)]
    parts = [_heading(report), _table(report.sizes), remarks, [_verdict(report.sizes)]]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _heading(report: Report) -> list[str]:
    machine, load = report.machine, report.load
    return [
        f"{machine.system}, {_some(machine.cores, 'core')}, {machine.memory_mib:,} MiB, "
        f"Python {machine.python}, {'nothing stored' if load.ephemeral else 'every move stored'}.",
        f"Rooms of {PLAYERS} players and {SPECTATORS} spectators, each making "
        f"{_some(load.pace, 'move')} a second for {load.seconds:g} s.",
        "A wait lasts from when a move is due until the whole room has it.",
    ]


def _table(sizes: Sequence[Size]) -> list[str]:
    width = max(map(len, _ROWS))
    return [
        name.ljust(width) + "".join(cell(size).rjust(10) for size in sizes)
        for name, cell in _ROWS.items()
    ]


def _remarks(size: Size) -> Iterator[str]:
    at = f"At {size.clients:,} clients"
    for cause, rooms in size.errors.items():
        yield f"{at}, {_some(rooms, 'room')} stopped: {cause}."
    if size.bottleneck == "generator":
        yield (
            f"{at} the generator held things up: it used {size.generator_share:.0%} of a core "
            f"and ran {size.generator_lag_ms.p99:,.0f} ms late (p99)."
        )
    elif not size.keeps_pace:
        yield f"{at} the server could not keep the pace."
    if size.others_share >= _NOTABLY_BUSY:
        yield f"{at}, other programs were using {size.others_share:.0%} of a core."
    if size.stolen_share >= _NOTABLY_STOLEN:
        yield f"{at}, {size.stolen_share:.0%} of a core was stolen from this virtual machine."


def _verdict(sizes: Sequence[Size]) -> str:
    """Only the sizes below the first that failed count as carried."""
    failed = next((size for size in sizes if size.bottleneck), None)
    carried = sizes[: sizes.index(failed)] if failed else sizes
    promptly = f"with 99% of moves seen within {PROMPT_MS} ms"
    if failed is None:
        beyond = "It may carry more: try a larger --clients."
    elif failed.bottleneck == "generator":
        beyond = f"At {failed.clients:,} the generator was the limit, so the server may carry more."
    else:
        beyond = f"It did not manage that with {failed.clients:,}."
    if carried:
        most = carried[-1].clients
        rooms = _some(most // CLIENTS, "room")
        return f"This machine carries {most:,} clients in {rooms}, {promptly}.\n{beyond}"
    if sizes[0].bottleneck == "generator":
        return "The generator was the limit, so this run does not show what the server carries."
    return f"This machine did not carry {sizes[0].clients:,} clients {promptly}."


def _some(number: float, noun: str) -> str:
    return f"{number:,g} {noun}{'' if number == 1 else 's'}"
