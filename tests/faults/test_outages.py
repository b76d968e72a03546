"""What players see while something is down, and once it is back."""

import json
import resource
import socket
import sqlite3
from contextlib import ExitStack, closing, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from shamble.storage.engines import FILE_NAME
from tests.support.server import Server
from tests.support.services import Postgres, Redis, wait_until
from tests.support.wire import PATIENCE, Visitor

NOISE = {"do": "noise"}


@pytest.fixture
def visitor(tmp_path):
    with Server(tmp_path) as server, Visitor(server) as visitor:
        yield visitor


def refused_then_taken(host, guest, outage):
    """During the outage nobody hears of the input, and afterwards the same one is taken."""
    before, noise = guest.sync(), host.input("play", answer=NOISE)
    with outage:
        refusal = host.ask(noise)
        assert (refusal["reason"], "Nothing has changed" in refusal["message"]) == (
            "not-stored",
            True,
        )
        assert host.ask({"type": "say", "id": "a", "text": "hm"})["reason"] == "not-stored"
        assert guest.sync() == before
    assert host.ask(noise)["version"] == guest.next("update")["version"] == before["version"] + 1


@contextmanager
def full_disk(server):
    """No file of the server's can grow past the database's log as it is now."""
    size, unlimited = (server.data / f"{FILE_NAME}-wal").stat().st_size, resource.RLIM_INFINITY
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, unlimited))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))


@contextmanager
def moved_away(server):
    moved = (server.data / FILE_NAME).rename(server.data / "elsewhere")
    yield
    moved.rename(server.data / FILE_NAME)


@contextmanager
def stopped(service):
    service.stop()
    yield
    service.start()


@pytest.mark.parametrize("outage", [full_disk, moved_away])
def test_play_resumes_by_itself_after_trouble_with_the_disk(visitor, outage):
    host, guest = visitor.game(2)
    refused_then_taken(host, guest, outage(visitor.server))
    visitor.server.restart()
    assert visitor.again(guest).view == guest.view


def test_a_cluster_rides_out_the_loss_of_postgresql_redis_and_a_node(tmp_path):
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        flags = ("--database", postgres.new_database(), "--redis", redis.url)
        nodes = [stack.enter_context(Server(tmp_path / name, *flags)) for name in "ab"]
        here, there = (stack.enter_context(Visitor(node)) for node in nodes)
        (host,) = here.lobby(1)
        guest = there.join(host.code, "Boris")
        host.do("start")
        guest.catch_up(host.version)

        refused_then_taken(host, guest, stopped(postgres))

        with stopped(redis):  # As if a node had died between its commit and its notice.
            host.do("play", answer=NOISE)
            host.ask({"type": "say", "id": "b", "text": "Still there?"})
            guest.catch_up(host.version)
            assert guest.view == host.view
            while not any("Still there?" in frame for frame in guest.frames):
                guest.next("said", "snapshot")
            host.wait_until(lambda: host.present == [0])
        host.wait_until(lambda: host.present == [0, 1])
        host.say({"type": "call-out", "to": [1], "data": "offer"})
        assert guest.next("call-in")["data"] == "offer"

        nodes[1].kill()
        host.wait_until(lambda: host.present == [0])
        assert here.again(guest).view == host.view


def test_a_reader_that_is_too_slow_is_dropped_holds_nobody_up_and_catches_up(visitor):
    host, guest = visitor.game(2)
    guest.socket.close()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", visitor.server.port))
    with connect("ws://127.0.0.1/ws", sock=narrow, max_queue=1, close_timeout=1) as slow:
        slow.send(json.dumps({"type": "hello", "code": guest.code, "token": guest.token}))
        for _ in range(3000):
            slow.send('{"type": "sync"}')
        wait_until(
            lambda: "shamble_dropped_readers_total 1" in visitor.http.get("/metrics").text,
            "the reader is dropped",
        )
        host.do("play", answer=NOISE)
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            while True:
                assert json.loads(slow.recv(PATIENCE))["type"] != "update"
    assert visitor.again(guest).view == host.view


def test_an_expired_room_is_gone_and_its_neighbour_is_not(visitor):
    (old,), (recent,) = visitor.game(1), visitor.game(1)
    visitor.server.kill()
    with closing(sqlite3.connect(visitor.server.data / FILE_NAME)) as database, database:
        for wire, days in ((old, 366), (recent, 364)):
            aging = "UPDATE rooms SET active_at = datetime('now', ?) WHERE code = ?"
            database.execute(aging, [f"-{days} days", wire.code])
    visitor.server.start()

    wait_until(lambda: visitor.again(old).greeting.get("reason") == "no-room", "the room is gone")
    assert visitor.again(recent).view == recent.view
