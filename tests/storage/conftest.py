from contextlib import closing

import pytest

from shamble.storage.store import Store


@pytest.fixture(params=["sqlite", "postgresql"])
def place(request, tmp_path):
    """What a `Store` is opened with."""
    if request.param == "sqlite":
        return tmp_path, None
    return tmp_path, request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(place):
    with closing(Store(*place)) as store:
        yield store
