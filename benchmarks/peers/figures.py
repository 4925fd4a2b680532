"""What is measured."""

from enum import StrEnum, auto


class Figure(StrEnum):
    CPU_MS = auto()
    SHOTS_A_SECOND = auto()
    BYTES = auto()
    BUSY_P50_MS = auto()
    BUSY_P99_MS = auto()
    ALONE_P50_MS = auto()
    ALONE_P99_MS = auto()
    IDLE_MIB = auto()
    CROWDED_MIB = auto()
    START_MS = auto()


Run = dict[Figure, float]

LABELS = {
    Figure.CPU_MS: "CPU a shot, ms",
    Figure.SHOTS_A_SECOND: "Shots a second",
    Figure.BYTES: "Bytes a shot to a client",
    Figure.BUSY_P50_MS: "p50 with 20 rooms, ms",
    Figure.BUSY_P99_MS: "p99 with 20 rooms, ms",
    Figure.ALONE_P50_MS: "p50 with 1 room, ms",
    Figure.ALONE_P99_MS: "p99 with 1 room, ms",
    Figure.IDLE_MIB: "Memory when idle, MiB",
    Figure.CROWDED_MIB: "Memory, 1,000 clients, MiB",
    Figure.START_MS: "Start to first answer, ms",
}


def written(value: float) -> str:
    """To about three digits, and never with an exponent."""
    decimals = sum(value < limit for limit in (0.9995, 9.995, 99.95))
    return f"{value:,.{decimals}f}"
