import pytest

from app.client import Client
from tests.cluster.nodes import two_nodes


@pytest.fixture(scope="package")
def pair(tmp_path_factory, postgres, postgres_template, redis):
    """The lease outlasts every wait, so no room here ever changes node because one ran out."""
    database = postgres.new_database(f"TEMPLATE {postgres_template}")
    flags = ["--cluster-lease", "60", "--accounts"]
    with two_nodes(tmp_path_factory.mktemp("pair"), database, redis.url, *flags) as pair:
        yield pair


@pytest.fixture
async def home(pair):
    """Where a test opens its room, and so where that runs."""
    async with Client(pair.first.url) as client:
        yield client


@pytest.fixture
async def away(pair):
    async with Client(pair.second.url) as client:
        yield client
