"""What players see while something is down, and once it is back."""

import asyncio
import json
import os
import resource
import signal
import socket
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from shamble.rooms.room import new_room
from shamble.storage import database
from shamble.storage.engines import FILE_NAME
from shamble.storage.errors import StorageError, Uncertain
from shamble.storage.store import Store
from tests.support.commands import mistake, output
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


def test_no_start_throws_away_the_moves_of_a_file_that_is_missing(visitor):
    (host,), server = visitor.game(1), visitor.server
    host.do("play", answer=NOISE)
    with moved_away(server):
        server.stop()
        assert "Put the file back" in mistake("serve", "--port", 0, "--data", server.data)
    server.start()
    assert visitor.again(host).view == host.view


def test_a_backup_put_over_a_killed_servers_file_is_not_damaged_by_its_log(visitor):
    (host,), server = visitor.game(1), visitor.server
    output("backup", server.data / "copy", "--data", server.data)
    copied = host.view
    host.do("play", answer=NOISE)
    server.kill()
    (server.data / "copy").replace(server.data / FILE_NAME)

    for command in (["serve", "--port", 0], ["rooms"], ["backup", server.data / "again"]):
        assert "empty folder" in mistake(*command, "--data", server.data)
    (server.data / f"{FILE_NAME}-wal").unlink()
    server.start()
    assert visitor.again(host).view == copied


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
            for _ in range(4):  # Longer than a silent node's players stay present.
                guest.next("heartbeat")
            guest.do("vote", round=1, agree=True)
            assert (guest.present, guest.room["rewinds"]) == ([0, 1], 0)
            assert guest.refused("take-host") == "host-here"

        def signal_passes():
            host.say({"type": "call-out", "to": [1], "data": "offer"})
            return guest.next("call-in", "heartbeat")["type"] == "call-in"

        wait_until(signal_passes, "a signal passes")

        nodes[1].kill()
        host.wait_until(lambda: host.present == [0])
        host.sync()
        assert here.again(guest).view == host.view


def test_a_reader_that_is_too_slow_is_dropped_holds_nobody_up_and_catches_up(visitor):
    host, guest = visitor.game(2)
    guest.socket.close()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", visitor.server.port))
    with connect("ws://127.0.0.1/ws", sock=narrow, max_queue=1, close_timeout=1) as slow:
        slow.send(json.dumps({"type": "hello", "code": guest.code, "token": guest.token}))
        with suppress(ConnectionClosed):  # It may be dropped before it has finished asking.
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


def test_a_database_that_hangs_is_given_up_on_and_holds_no_write_back_for_later(
    postgres, monkeypatch
):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 1)

    async def through_a_hang(store):
        backend = await store.database.write(
            "", lambda db: db.scalar(text("SELECT pg_backend_pid()"))
        )
        os.kill(backend, signal.SIGSTOP)
        try:
            with pytest.raises(Uncertain):
                await store.create(new_room("RKT-001", None, "Ada", "token"))
            with pytest.raises(StorageError, match="does not answer"):
                await store.create(new_room("RKT-002", None, "Ada", "token"))
        finally:
            os.kill(backend, signal.SIGCONT)
        monkeypatch.undo()
        await store.create(new_room("RKT-003", None, "Ada", "token"))
        assert set(await store.codes()) == {"RKT-001", "RKT-003"}

    with closing(Store(Path(), postgres.new_database())) as store:
        asyncio.run(through_a_hang(store))
