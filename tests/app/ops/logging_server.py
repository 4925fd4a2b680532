"""A real server with `--log-format json`, and all that it has written."""

import json
import signal
import threading

from tests.forked import Forked
from tests.server_process import clean_environment


class LoggingServer:
    def __init__(self, errors, flags, env=None):
        """`errors` is the file for its standard error."""
        self._errors = errors
        self._process = Forked(flags, 1, clean_environment(**(env or {})), errors)
        self._output, self._has_ended = [], False
        self._news = threading.Condition()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop(signal.SIGKILL)

    @property
    def text(self):
        return "".join(self._output) + self._errors.read_text()

    @property
    def lines(self):
        return [json.loads(line) for line in self.text.splitlines()]

    def said(self, start):
        """Waits for a message that begins so, and returns the rest of it."""

        def found():
            messages = (json.loads(line)["message"] for line in self._output)
            return [one.removeprefix(start) for one in messages if one.startswith(start)]

        with self._news:
            self._news.wait_for(lambda: found() or self._has_ended, timeout=60)
            assert found(), self.text
            return found()[0]

    def stop(self, how=signal.SIGTERM):
        self._process.send_signal(how)
        return self.wait()

    def wait(self):
        """Returns the exit status."""
        status = self._process.wait(60)
        self._reader.join(60)
        return status

    def _read(self):
        with self._process.stdout as output:
            for line in output:
                with self._news:
                    self._output.append(line)
                    self._news.notify_all()
        with self._news:
            self._has_ended = True
            self._news.notify_all()
