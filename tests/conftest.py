import os

import pytest
from hypothesis import settings

from tests.server_process import ServerProcess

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
