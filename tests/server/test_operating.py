"""Stopping, health, metrics and the log, as an operator meets them."""

import json
import logging
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from shamble.server.logs import JsonLines, Readable
from shamble.storage.engines import FILE_NAME
from tests.support.server import Server
from tests.support.services import Postgres, wait_until
from tests.support.wire import Visitor, play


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


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


def test_health_follows_the_database(postgres, tmp_path):
    with Server(tmp_path, "--database", postgres.new_database()) as node, Visitor(node) as visitor:
        postgres.stop()
        assert visitor.http.get("/healthz").status_code == 503
        postgres.start()
        wait_until(lambda: visitor.http.get("/healthz").is_success, "the node is healthy again")


def test_a_dump_of_postgresql_is_restored_as_the_manual_says(postgres, tmp_path):
    database = postgres.new_database()
    with Server(tmp_path, "--database", database) as node, Visitor(node) as visitor:
        (host,) = table = visitor.game(1)
        dumped = host.version, host.view
        dump = subprocess.check_output([postgres.programs / "pg_dump", "-Fc", database])
        play(table, {"do": "noise"})
        node.kill()
        restore = [postgres.programs / "pg_restore", "-d", database, "--clean", "--if-exists"]
        subprocess.run(restore, input=dump, check=True)
        node.start()

        (host,) = table = [visitor.again(host)]
        assert (host.version, host.view) == dumped
        play(table, {"do": "noise"})


def test_metrics_count_what_happened(alone):
    host, guest = alone.lobby(2)
    host.do("claim", who="ann")
    host.do("claim", who="nelly")
    assert guest.refused("claim", who="ann") == "taken"

    counted = {
        (sample.name.removeprefix("shamble_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(alone.http.get("/metrics").text)
        for sample in family.samples
    }
    expected = {
        ("inputs_total", "accepted"): 2,
        ("inputs_total", "taken"): 1,
        ("input_seconds_count",): 3,
        ("rooms",): 1,
        ("sockets",): 2,
        ("dropped_readers_total",): 0,
        ("bot_decisions_total",): 0,
    }
    assert {key: counted[key] for key in expected} == expected
    assert counted[("commit_seconds_count",)] >= 2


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
    assert any(line.get("room") == host.code for line in lines)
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
