"""`--log-format json`: one object a line, on standard output."""

import json
import logging
import os
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from actors.refusal import Refusal
from app.ops import redaction
from app.web.witnesses import Served

log = logging.getLogger(__name__)
access_log = logging.getLogger("app.access")

MOST_WAITING = 10_000
_LAST_WORDS_DEADLINE = 2.0


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {
            "time": moment.replace("+00:00", "Z"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": redaction.message(record),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[1] is not None:
            line["exception"] = redaction.exception(record.exc_info[1])
        return json.dumps(line)  # in ASCII, so nothing that any reader takes for a line's end


class AccessLog:
    """A `Witness`."""

    def served(self, request: Served) -> None:
        fields = {**request._asdict(), "seconds": round(request.seconds, 4)}
        access_log.info(
            "%s %s %d", request.method, request.route, request.status, extra={"fields": fields}
        )

    def refused(self, refusal: Refusal) -> None:
        """A request's has its line already, and a socket's would be a line for each frame."""


class Unblocking(logging.Handler):
    """Writes from a thread. A reader that stalls loses lines, and holds up no game."""

    def __init__(self, descriptor: int) -> None:
        super().__init__()
        self.setFormatter(JsonFormatter())
        self._descriptor = descriptor
        self._lines = queue.SimpleQueue[str | None]()
        self._dropped = 0
        self._writer = threading.Thread(target=self._write_all, name="log", daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        if self._lines.qsize() >= MOST_WAITING:
            self._dropped += 1
            return
        self._own_up()
        self._lines.put(self.format(record))

    def finish(self) -> None:
        self._own_up()
        self._lines.put(None)
        self._writer.join(_LAST_WORDS_DEADLINE)

    def _own_up(self) -> None:
        if self._dropped:
            text = f"The log was not read in time. Lines dropped: {self._dropped}."
            self._dropped = 0
            record = log.makeRecord(log.name, logging.WARNING, "", 0, text, (), None)
            self._lines.put(self.format(record))

    def _write_all(self) -> None:
        for line in iter(self._lines.get, None):
            unwritten = f"{line}\n".encode()
            with suppress(OSError):  # the reader has gone, or the disk is full
                while unwritten:
                    unwritten = unwritten[os.write(self._descriptor, unwritten) :]


@contextmanager
def installed() -> Iterator[None]:
    """Libraries are heard only from warnings up: below that, some quote whole URLs."""
    handler = Unblocking(sys.stdout.fileno())
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in ("actors", "app"):
        logging.getLogger(package).setLevel(logging.INFO)
    try:
        yield
    finally:
        handler.finish()
