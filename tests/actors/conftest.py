import pytest

from app.store import data_folder
from tests.actors.cast import start_actors
from tests.moody_store import MoodyStore


@pytest.fixture
def store():
    with data_folder.in_memory() as real:
        yield MoodyStore(real)


@pytest.fixture
async def directory(nursery, store):
    return start_actors(nursery, store=store)
