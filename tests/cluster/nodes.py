"""Two real `wardroom` processes on one PostgreSQL and one Redis."""

import re
import signal
import time
from contextlib import contextmanager

import httpx
import psycopg

from tests.app.admin import admin_token
from tests.cluster.asking import PATIENCE
from tests.server_process import ServerProcess


class Pair:
    """`first` begins with `main` and the tournaments."""

    def __init__(self, first, database):
        self.first, self.database = first, database
        self.second = None

    @property
    def both(self):
        return self.first, self.second

    def rows(self, statement):
        with psycopg.connect(self.database, autocommit=True) as connection:
            return connection.execute(statement).fetchall()

    def holders(self):
        return dict(self.rows("SELECT name, node FROM holders"))

    def log(self):
        return [re.sub(r"^\S+ \S+ ", "", line) for n in self.both for line in n.log.splitlines()]


def wait_until_serving(node):
    deadline = time.monotonic() + PATIENCE
    while not httpx.get(f"{node.url}/api/info", verify=False, timeout=30).json().get("rooms"):
        assert time.monotonic() < deadline, node.log
        time.sleep(0.05)


@contextmanager
def two_nodes(folder, database, redis, *flags):
    """A traceback in a log fails the test."""
    flags = ["--database", database, "--cluster", redis, "--bot-delay", "0", "--lang", "en", *flags]
    pair = Pair(ServerProcess(folder / "first", flags), database)
    try:
        pair.admin = admin_token(pair.first)
        wait_until_serving(pair.first)
        pair.second = ServerProcess(folder / "second", flags)
        wait_until_serving(pair.second)
        yield pair
    finally:
        for node in filter(None, pair.both):
            node.process.send_signal(signal.SIGCONT)
            node.stop()
    assert "Traceback" not in "".join(node.log for node in pair.both), "\n".join(pair.log())
