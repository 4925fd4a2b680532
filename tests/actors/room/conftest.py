import pytest


@pytest.fixture
def real_store(any_store):
    return any_store
