import logging

import pytest

from tests.app.host import BareSocket, hosting


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, logging.Formatter().format(errors[0])


@pytest.fixture
async def host():
    async with hosting() as running:
        yield running


@pytest.fixture
async def bare(host):
    async with await host.dial() as stream:
        yield BareSocket(stream)
