import pytest

from tests.actors.cast import start_actors


@pytest.fixture
async def directory(nursery):
    return start_actors(nursery)
