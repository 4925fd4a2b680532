"""Real PostgreSQL and Redis on loopback, started by the tests that ask for them.

The fixtures share one of each in a process. A test that stops one starts its own, in a `with`.
"""

import atexit
import itertools
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest

from app.store import data_folder, database_url
from app.store.sql_store import SqlStore
from tests.programs import require_program

_PATIENCE = 60
_PORTS = range(20_000, 32_000)  # below those of outgoing connections, so still free after a stop


class _Service:
    _ABRUPT = signal.SIGKILL

    def __init__(self):
        self.port = _free_port()
        self.process = None

    def __enter__(self):
        self._folder = _own_folder()
        try:
            self._prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        self.stop(abruptly=True)
        shutil.rmtree(self._folder)

    def start(self):
        """Returns once it answers, on the same port as before."""
        assert self.process is None, "it is running already"
        log, command = self._folder / "log.txt", self._command()
        with log.open("a") as output:
            self.process = subprocess.Popen(
                command, cwd=self._folder, stdout=output, stderr=output, **_not_as_root()
            )
        # Should the tests be killed, its input ends without a line.
        orphaned = f"read line || kill -INT {self.process.pid}"
        self._minder = subprocess.Popen(["sh", "-c", orphaned], stdin=subprocess.PIPE)
        deadline = time.monotonic() + _PATIENCE
        while not self._answers():
            assert self.process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)

    def stop(self, *, abruptly=False):
        if self.process is not None:
            self.process.send_signal(self._ABRUPT if abruptly else signal.SIGINT)
            self._minder.communicate(b"\n")
            self.process.wait(_PATIENCE)
            self.process = None

    def _prepare(self):
        pass


class RedisServer(_Service):
    """It keeps nothing over a restart."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def _command(self):
        where = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [require_program("redis-server"), *where, "--save", "", "--appendonly", "no"]

    def _answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 5) as line:
            line.sendall(b"PING\r\n")
            return line.recv(16).startswith(b"+PONG")
        return False


class PostgresServer(_Service):
    """Unless `durable`, it syncs nothing to disk, which only a power cut could show."""

    _ABRUPT = signal.SIGQUIT
    password = secrets.token_hex(8)

    def __init__(self, *, durable=False):
        super().__init__()
        self._is_durable = durable
        self._numbers = itertools.count(1)

    @property
    def url(self):
        return self.url_of("postgres")

    def url_of(self, database):
        return f"postgresql://wardroom:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, how=""):
        """The URL of one with no tables, unless `how` names a template."""
        name = f"test_{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} {how}")
        return self.url_of(name)

    def run(self, statement, url=None):
        """As the superuser, past the product's code. Returns the rows, if there are any."""
        import psycopg

        with psycopg.connect(url or self.url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def _prepare(self):
        copy = ["cp", "-Rp", _pristine_cluster(), self._folder / "data"]
        subprocess.run(copy, check=True, cwd=self._folder, **_not_as_root())

    def _command(self):
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": "on" if self._is_durable else "off",
            "full_page_writes": "off",
            "autovacuum": "off",
            "shared_buffers": "16MB",
            "timezone": "Asia/Kathmandu",  # so that nothing can lean on UTC
        }
        flags = [f"--{name}={value}" for name, value in settings.items()]
        return [_postgres_program("postgres"), "-D", self._folder / "data", *flags]

    def _answers(self):
        with suppress(FileNotFoundError):
            words = (self._folder / "data/postmaster.pid").read_text().split()
            return words[:1] == [str(self.process.pid)] and words[-1] == "ready"
        return False


@cache
def _pristine_cluster():
    """Copying it takes a tenth of the time of `initdb`."""
    initdb, folder = _postgres_program("initdb"), _own_folder()
    atexit.register(shutil.rmtree, folder)
    (folder / "password").write_text(PostgresServer.password)
    (folder / "password").chmod(0o644)
    flags = ["--username=wardroom", "--pwfile=password", "--auth=scram-sha-256", "--no-sync"]
    flags += ["--encoding=UTF8", "--locale=C", "--wal-segsize=1"]
    made = subprocess.run(
        [initdb, *flags, "data"], cwd=folder, capture_output=True, text=True, **_not_as_root()
    )
    assert made.returncode == 0, made.stderr
    return folder / "data"


def _postgres_program(name):
    """Debian keeps them off the PATH."""
    found = Path("/usr/lib/postgresql").glob(f"*/bin/{name}")
    newest = max(found, key=lambda path: float(path.parts[-3]), default=None)
    return newest or shutil.which(name) or pytest.skip("install postgresql to run this test")


def _not_as_root():
    """PostgreSQL refuses to run as root."""
    if os.getuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _own_folder():
    folder = Path(tempfile.mkdtemp(prefix="wardroom-service-"))
    if account := _not_as_root():
        os.chown(folder, account["user"], account["group"])
    return folder


def _free_port():
    while True:
        with suppress(OSError), socket.socket() as trial:
            trial.bind(("127.0.0.1", port := secrets.choice(_PORTS)))
            return port


@pytest.fixture(scope="session")
def redis():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with PostgresServer() as server:
        yield server


@pytest.fixture(scope="session")
def postgres_template(postgres):
    """The name of a database with the newest tables."""
    with database_url.opened(url := postgres.new_database(), "beside"):
        return url.rpartition("/")[2]


@pytest.fixture
def postgres_url(postgres, postgres_template):
    """A database of the test's own, with tables and no rows."""
    return postgres.new_database(f"TEMPLATE {postgres_template}")


@pytest.fixture
def blank_postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="session")
def reused_postgres(postgres, postgres_template):
    """Emptying a database is much cheaper than making one and connecting to it."""
    url = postgres.new_database(f"TEMPLATE {postgres_template}")
    with database_url.opened(url, "beside") as store:
        yield store.database


@pytest.fixture(params=["sqlite", "postgres"])
def any_store(request):
    """An empty store, of each kind in turn."""
    if request.param == "sqlite":
        with data_folder.in_memory() as store:
            yield store
        return
    database = request.getfixturevalue("reused_postgres")
    with database.transaction():
        for table in set(database.table_names()) - {"alembic_version"}:
            database.run(f'DELETE FROM "{table}"')
    yield SqlStore(database, kept=data_folder.MATCHES_KEPT)
