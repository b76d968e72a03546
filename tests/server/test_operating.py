"""Stopping, health, metrics and the log, as an operator meets them."""

import json
import logging
import sqlite3
import sys
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from shamble.server.logs import JsonLines, Readable
from shamble.storage.engines import FILE_NAME
from tests.support.server import Server
from tests.support.wire import Visitor


def test_a_stop_closes_sockets_as_a_restart_and_keeps_what_was_acknowledged(alone):
    (host,) = alone.lobby(1)
    for number in range(60):
        host.say(host.input("rename", name=f"Name {number}"))
    acknowledged = [host.next("ack")]

    def listen():
        while True:
            acknowledged.append(host.next("ack"))

    alone.server.process.terminate()
    with pytest.raises(ConnectionClosed) as closed:
        listen()
    alone.server.process.communicate()

    assert closed.value.rcvd.code == 1012
    assert (alone.server.process.returncode, alone.server.log.read_text()) == (0, "")
    alone.server.start()
    assert alone.again(host).version >= acknowledged[-1]["version"]


def test_trouble_is_logged_as_json_and_no_token_with_it(tmp_path):
    with Server(tmp_path, "--log-json") as server, Visitor(server) as visitor:
        (host,) = visitor.lobby(1)
        visitor.connect(host.code, host.token + "x")
        visitor.connect("AAA-000", host.token)
        host.ask({"type": "hello", "code": host.code, "token": host.token})
        visitor.http.get(f"/r/{host.code}", params={"seat": host.token})
        visitor.http.post("/api/rooms", json=[host.token], headers={"Origin": "https://x.test"})
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert host.refused("rename", name="Ida") == "not-stored"

    log = server.log.read_text()
    lines = [json.loads(line) for line in log.splitlines()]
    assert all({"time", "level", "logger", "message"} <= line.keys() for line in lines)
    assert any("https://x.test" in line["message"] for line in lines)
    assert host.code in log
    assert host.token not in log


def test_both_formats_keep_extra_fields_and_the_traceback():
    try:
        raise ValueError("no such Zone")
    except ValueError:
        fields = {
            "msg": "Failed at %d",
            "args": (7,),
            "room": "ROT-742",
            "exc_info": sys.exc_info(),
        }
    record = logging.makeLogRecord(fields | {"levelname": "ERROR"})

    first, *_, last = Readable().format(record).splitlines()
    assert first.endswith("ERROR Failed at 7 room=ROT-742")
    assert last == "ValueError: no such Zone"

    (line,) = map(json.loads, JsonLines().format(record).splitlines())
    assert line.keys() == {"time", "level", "logger", "message", "room", "exception"}
    assert (line["level"], line["message"], line["room"]) == ("error", "Failed at 7", "ROT-742")
    assert line["exception"].endswith(last)
