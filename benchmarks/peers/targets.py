"""What Wardroom aims for, and whether the medians get there."""

from typing import NamedTuple

from benchmarks.peers.contenders import BOARDGAME, COLYSEUS, DURABLE, EPHEMERAL, TITLES
from benchmarks.peers.figures import Figure
from benchmarks.peers.results import Results


class Verdict(NamedTuple):
    ratio: float
    met: bool


class AgainstPeer(NamedTuple):
    subject: str
    figure: Figure
    ours: str
    times: float
    peer: str

    @property
    def aim(self) -> str:
        return f"at most {self.times:.1f}× {TITLES[self.peer]}"

    def verdict(self, results: Results) -> Verdict | None:
        ours, theirs = (results.spread(name, self.figure) for name in (self.ours, self.peer))
        if ours is None or theirs is None:
            return None
        ratio = ours.median / theirs.median
        return Verdict(ratio, met=ratio <= self.times)


class UnderBytes(NamedTuple):
    subject: str
    ours: str
    limit: int

    @property
    def aim(self) -> str:
        return f"under {self.limit} bytes"

    def verdict(self, results: Results) -> Verdict | None:
        ours = results.spread(self.ours, Figure.BYTES)
        return ours and Verdict(ours.median / self.limit, met=ours.median < self.limit)


TARGETS: list[AgainstPeer | UnderBytes] = [
    AgainstPeer("CPU a shot, ephemeral", Figure.CPU_MS, EPHEMERAL, 1.0, COLYSEUS),
    AgainstPeer("CPU a shot, durable", Figure.CPU_MS, DURABLE, 0.5, BOARDGAME),
    AgainstPeer("p99 with 20 rooms, ephemeral", Figure.BUSY_P99_MS, EPHEMERAL, 1.0, COLYSEUS),
    AgainstPeer("Memory, 1,000 clients, ephemeral", Figure.CROWDED_MIB, EPHEMERAL, 0.6, COLYSEUS),
    AgainstPeer("Start to first answer, ephemeral", Figure.START_MS, EPHEMERAL, 1.5, COLYSEUS),
    UnderBytes("An update on the wire", EPHEMERAL, 400),
]
