import pytest

from app.store import data_folder


@pytest.fixture
def real_store():
    with data_folder.in_memory() as store:
        yield store
