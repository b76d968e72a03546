"""Bots at the table."""

import json
import sqlite3
import time
from contextlib import closing

from shamble.storage.engines import FILE_NAME
from tests.support.wire import QUEST


def watch_bots(visitor):
    """A person with no Survivor, beside a bot that has them all."""
    (host,) = visitor.lobby(1)
    host.do("configure", settings={"bot_pace": "fast"})
    host.do("add-bot")
    for who in host.room["lobby"]["team"]:
        host.do("assign", who=who, to=1)
    host.do("start")
    return host


def stored_version(visitor):
    with closing(sqlite3.connect(visitor.server.data / FILE_NAME)) as database:
        return database.execute("SELECT version FROM rooms").fetchone()[0]


def test_a_bot_pauses_with_nobody_there_and_carries_on_after_a_restart(alone):
    host = watch_bots(alone)
    host.catch_up(host.version + 2)
    alone.server.restart()
    stopped_at = stored_version(alone)
    assert alone.http.get(f"/api/rooms/{host.code}").json()["quest"] == QUEST
    time.sleep(2.5)  # Longer than a beat, which would wake a bot that did not pause.
    assert stored_version(alone) == stopped_at

    host = alone.again(host)

    assert host.next("update")["by"] == 1


def test_a_bot_waits_for_a_vote(visitor):
    host = watch_bots(visitor)
    guest = visitor.join(host.code, "Boris")
    host.wait_until(lambda: host.present == [0, guest.seat])
    host.do("vote", round=1, agree=True)
    opened = host.version
    while json.loads(host.socket.recv(10))["type"] != "heartbeat":
        pass
    assert host.sync()["version"] == opened

    guest.do("vote", round=1, agree=False)
    host.catch_up(opened + 1)
    assert host.next("update")["by"] == 1
