"""Fits a server with what `--metrics` and `--log-format json` ask for, and else with nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from quart import Quart

from actors.directory import Directory
from actors.journal import Store
from app import extra
from app.settings import Settings
from app.web import witnesses
from app.web.front_door import FrontDoor
from app.web.readiness import Readiness

if TYPE_CHECKING:
    from app.ops.exporter import Exporter


class Monitoring:
    def __init__(self, exporter: "Exporter | None", *, logs_requests: bool) -> None:
        self.metrics_url = exporter.url if exporter else None
        self._exporter = exporter
        self._logs_requests = logs_requests

    def timing(self, store: Store) -> Store:
        """The store to give the journal."""
        return self._exporter.metrics.timing(store) if self._exporter else store

    def watch(self, site: Quart) -> None:
        """Holds for the tasks that this one starts from now on."""
        present: list[witnesses.Witness] = [self._exporter.metrics] if self._exporter else []
        if self._logs_requests:
            from app.ops.json_log import AccessLog

            present.append(AccessLog())
        if present:
            from app.ops import request_reports

            request_reports.install(site)
            witnesses.present.set(present)

    async def run(self, directory: Directory, front_door: FrontDoor, readiness: Readiness) -> None:
        if self._exporter:
            await self._exporter.run(directory, front_door, readiness)


@contextmanager
def as_chosen(settings: Settings) -> Iterator[Monitoring]:
    """Raises `ProblemError`."""
    logs_requests = settings.log_format == "json"
    if settings.metrics is None:
        yield Monitoring(None, logs_requests=logs_requests)
        return
    extra.need("--metrics", "prometheus_client")
    from app.ops.exporter import exporting

    with exporting(*settings.metrics) as exporter:
        yield Monitoring(exporter, logs_requests=logs_requests)
