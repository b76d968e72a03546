import pytest

from tests.support.services import Postgres, Redis

# They run only when their folder is named: see docs/call.md.
collect_ignore = ["browser/engines"]


@pytest.fixture(scope="session")
def postgres():
    """Shared, so not for a test that stops it."""
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="session")
def redis():
    with Redis() as redis:
        yield redis


@pytest.fixture
def anyio_backend():
    """The server is written for this one, whichever others are installed."""
    return "asyncio"
