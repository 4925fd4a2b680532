"""Starts `wardroom` from a process that has done the imports, which are most of a start's work."""

import multiprocessing
import os
import sys
from functools import partial

from tests import hurried

CHEAP_SCRYPT = (16, 1, 1)

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__, "app.cli.serve"])


class Forked:
    """As much of `Popen` as a test of the server needs."""

    def __init__(self, arguments, speed, env, log):
        ours, theirs = _forks.Pipe(duplex=False)
        with ours, theirs:
            self._process = _forks.Process(target=_run, args=(arguments, speed, env, log, theirs))
            self._process.start()
            self.stdout = os.fdopen(os.dup(ours.fileno()), encoding="utf-8")
        self.pid = self._process.pid

    def send_signal(self, number):
        if self._process.is_alive():
            os.kill(self.pid, number)

    def wait(self, timeout):
        self._process.join(timeout)
        assert self._process.exitcode is not None, "the server did not end"
        return self._process.exitcode

    def kill(self):
        self._process.kill()


def run(arguments, env, log):
    """To its end. Returns the exit status and what it wrote to standard error."""
    process = Forked(arguments, 1, env, log)
    with process.stdout:
        process.stdout.read()
    return process.wait(20), log.read_text()


def _run(arguments, speed, env, log, stdout):
    from app.cli import serve

    # At its real cost, hashing would be much of any test that has accounts.
    serve.Settings = partial(serve.Settings, scrypt=CHEAP_SCRYPT)
    os.environ.clear()
    os.environ.update(env)
    sys.stdout = os.fdopen(os.dup(stdout.fileno()), "w", encoding="utf-8")
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
    sys.argv[1:] = arguments
    hurried.run(speed)
