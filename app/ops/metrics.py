"""What is measured. Every label's values come from the code, and none from a client."""

import logging
import re
from collections import Counter as Tally
from collections.abc import Iterable, Sequence
from time import perf_counter
from typing import Any, cast

import prometheus_client
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from actors import supervision
from actors.journal import Store
from actors.refusal import Refusal
from actors.room.records import Write
from actors.room.snapshot import Listing
from app.web.sentences import en
from app.web.witnesses import Served

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30)
_BATCHES = (1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024)
_ACTOR = re.compile(r"(?:The|An?) ([a-z ]+?)(?: of .*)?")  # "The engine of room ABCD"


class Metrics:
    """Of one server. To the web layer it is a `Witness`."""

    def __init__(self) -> None:
        prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = CollectorRegistry()
        prometheus_client.ProcessCollector(registry=self.registry)
        ours: dict[str, Any] = {"namespace": "wardroom", "registry": self.registry}

        self.ready = Gauge("ready", "1 if that check of /api/ready passes.", ["check"], **ours)
        self.rooms = Gauge("rooms", "Rooms that run here.", ["game", "phase"], **ours)
        self.sockets = Gauge("sockets", "Open WebSockets.", **ours)
        self.connections = Gauge("connections", "Open connections, sockets too.", **ours)
        self.connection_limit = Gauge("connection_limit", "The most connections.", **ours)
        self.journal_waiting = Gauge("journal_waiting", "Requests queued for the database.", **ours)

        self.moves = Counter("stored_moves", "Entries added to matches' records.", **ours)
        self.commit_seconds = Histogram(
            "commit_seconds", "Time for a commit, failed or not.", buckets=_SECONDS, **ours
        )
        self.commit_rooms = Histogram(
            "commit_rooms", "Rooms changed by one commit.", buckets=_BATCHES, **ours
        )
        self.commit_failures = Counter("commit_failures", "Commits that failed.", **ours)

        self.requests = Counter(
            "http_requests", "HTTP requests.", ["method", "route", "status"], **ours
        )
        self.request_seconds = Histogram(
            "http_request_seconds", "Time to answer.", ["route"], buckets=_SECONDS, **ours
        )
        self.refusals = Counter(
            "refusals", "Refusals sent, by HTTP or socket.", ["code", "reason"], **ours
        )

        self.restarts = Counter("actor_restarts", "Crashes of actors.", ["actor"], **ours)
        self.log_lines = Counter("log_lines", "Warnings and errors logged.", ["level"], **ours)
        for level in ("warning", "error"):
            self.log_lines.labels(level)  # from 0, or `increase` would miss the first
        self.lag = Histogram(
            "event_loop_lag_seconds", "How late a timer fires.", buckets=_SECONDS, **ours
        )

    def served(self, request: Served) -> None:
        self.requests.labels(request.method, request.route, request.status).inc()
        self.request_seconds.labels(request.route).observe(request.seconds)

    def refused(self, refusal: Refusal) -> None:
        reason = refusal.reason if refusal.reason in en.BY_REASON else ""  # a game may invent any
        self.refusals.labels(refusal.code.value, reason).inc()

    def count_rooms(self, listings: Iterable[Listing]) -> None:
        self.rooms.clear()
        for (game, phase), count in Tally((one.game, one.phase) for one in listings).items():
            self.rooms.labels(game, phase).set(count)

    def timing(self, store: Store) -> Store:
        return cast("Store", _TimedStore(store, self))


class _TimedStore:
    def __init__(self, store: Store, metrics: Metrics) -> None:
        self._store = store
        self._metrics = metrics

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)

    def commit(self, writes: Sequence[Write], erased: Sequence[str]) -> Refusal | None:
        metrics, began = self._metrics, perf_counter()
        try:
            outcome = self._store.commit(writes, erased)
        except Exception:
            metrics.commit_failures.inc()
            raise
        finally:
            metrics.commit_seconds.observe(perf_counter() - began)
        if outcome is None:
            metrics.commit_rooms.observe(len(writes) + len(erased))
            metrics.moves.inc(sum(write.move is not None for write in writes))
        else:
            metrics.commit_failures.inc()
        return outcome


class LogCounter(logging.Handler):
    """The supervisor logs each crash, so restarts are counted without its knowing."""

    def __init__(self, metrics: Metrics) -> None:
        super().__init__(logging.WARNING)
        self._metrics = metrics

    def emit(self, record: logging.LogRecord) -> None:
        level = "error" if record.levelno >= logging.ERROR else "warning"
        self._metrics.log_lines.labels(level).inc()
        if record.name == supervision.log.name:
            named = _ACTOR.fullmatch(record.getMessage().removesuffix(" failed"))
            self._metrics.restarts.labels(named[1] if named else "other").inc()
