import pytest

from tests.support.server import Server
from tests.support.wire import Visitor


@pytest.fixture(scope="session")
def seed():
    return 11


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory, seed):
    with Server(tmp_path_factory.mktemp("server"), seed=seed) as server:
        yield server
    assert server.log.read_text() == ""


@pytest.fixture
def visitor(shared_server):
    with Visitor(shared_server) as visitor:
        yield visitor


@pytest.fixture
def alone(tmp_path, seed):
    """A visitor at a server of the test's own, which it may kill."""
    with Server(tmp_path, seed=seed) as server, Visitor(server) as visitor:
        yield visitor
