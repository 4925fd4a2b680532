import gc
import os
from contextlib import ExitStack

import pytest
from hypothesis import settings

from tests.app.added_games import site  # noqa: F401
from tests.hw import rig
from tests.server_process import ServerProcess
from tests.services import (  # noqa: F401
    any_store,
    blank_postgres_url,
    postgres,
    postgres_template,
    postgres_url,
    redis,
    reused_postgres,
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def serve(tmp_path):
    """Starts real server processes. A traceback in one's log fails the test."""
    servers = []

    def start(*flags, **how):
        servers.append(ServerProcess(tmp_path / f"server-{len(servers)}", flags, **how))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
    for server in servers:
        assert "Traceback" not in server.log, server.log


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skipped test: {report.longrepr}"
    return report


@pytest.fixture
def board(tmp_path):
    """Powers on simulated boards. A traceback or a restart that no test asked for fails it."""
    rigs = []
    with ExitStack() as powered:

        def power_on(settings=None, *, may_restart=False, **how):
            flash = tmp_path / f"flash-{len(rigs)}"
            rigs.append((powered.enter_context(rig.powered(flash, settings, **how)), may_restart))
            return rigs[-1][0]

        yield power_on
        for one, may_restart in rigs:
            assert "MemoryError" not in one.console, one.console
            assert may_restart or (one.chip.boots == 1 and "Traceback" not in one.console)


def pytest_collection_modifyitems(items):
    """The longest tests outside the browser go first, or the run would end on them alone."""
    long = {"test_simulation", "test_packaging", "test_joystick"}
    items.sort(key=lambda item: item.path.stem not in long)


def pytest_collection_finish():
    gc.freeze()  # every full collection would walk all that the tests have imported
    gc.set_threshold(20_000)
