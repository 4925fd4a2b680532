import time

import pytest

from app.accounts import books
from tests.app.accounts.people import with_accounts


@pytest.fixture
async def host():
    async with with_accounts() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def lasting(request, tmp_path):
    """The settings for a database that outlives its server, of each kind in turn."""
    if request.param == "sqlite":
        return {"data": tmp_path}
    return {"database": request.getfixturevalue("postgres_url")}


@pytest.fixture
def wait(monkeypatch):
    """Stops the wall clock, which then moves only by the seconds that this is called with."""
    now = [float(int(time.time()))]
    monkeypatch.setattr(books, "time", lambda: now[0])
    return lambda seconds: now.insert(0, now[0] + seconds)
