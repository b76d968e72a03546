from datetime import UTC, datetime, timedelta
from unittest.mock import ANY

import pytest
from msgspec import json

from shamble.game.catalog import catalog
from shamble.protocol.messages import MAX_MESSAGE_BYTES
from tests.support.wire import QUEST


def failure(response):
    return response.status_code, response.json()["reason"]


def test_the_catalog_is_compressed_and_not_sent_twice(visitor):
    first = visitor.http.get("/api/catalog")
    again = visitor.http.get("/api/catalog", headers={"If-None-Match": first.headers["ETag"]})

    assert first.content == json.encode(catalog())
    assert first.headers["Content-Encoding"] == "gzip"
    assert (again.status_code, again.content) == (304, b"")


def test_a_summary_needs_no_token_and_follows_the_game(visitor):
    host, _ = visitor.lobby(2)
    lobby = {"code": host.code, "status": "lobby", "host": "Ada", "quest": QUEST, "seats": 2}
    lobby |= {"locked": False, "onlookers": False, "away": [], "expires": ANY}
    assert visitor.http.get(f"/api/rooms/{host.code}").json() == lobby

    host.do("start")

    playing = lobby | {"status": "playing", "round": 1}
    summary = visitor.http.get(f"/api/rooms/{host.code}").json()
    assert summary == playing
    left = datetime.fromisoformat(summary["expires"]) - datetime.now(UTC)
    assert round(left / timedelta(days=1)) == 365


def test_a_newcomer_may_type_the_code_loosely_and_is_announced(visitor):
    (host,) = visitor.lobby(1)
    name = "<b>Женя</b> 🧟"

    typed = host.code.lower().replace("-", "")
    grant = visitor.http.post(f"/api/rooms/{typed}/seats", json={"name": name}).json()

    assert (grant["code"], grant["seat"]) == (host.code, 1)
    assert host.next("update")["room"]["seats"][1]["name"] == name


def test_joining_is_refused_with_the_cause(visitor):
    def join(code, name="Late"):
        return failure(visitor.http.post(f"/api/rooms/{code}/seats", json={"name": name}))

    (host,) = visitor.game(1)
    host.do("configure", settings={"locked": True})
    assert join(host.code) == (403, "room-locked")
    assert join(visitor.lobby(6)[0].code) == (409, "room-full")
    assert join(visitor.lobby(1)[0].code, name=" ") == (400, "bad-name")
    assert join("AAA-000") == join("nonsense") == (404, "no-room")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"", (400, "malformed")),
        (b'{"name": 7}', (400, "malformed")),
        (b'{"name": "Ada", "seed": 7}', (400, "malformed")),
        (b'{"name": ""}', (400, "bad-name")),
        (b'{"name": "Ada", "quest": "pyproject.toml"}', (400, "no-quest")),
        pytest.param(b" " * (MAX_MESSAGE_BYTES + 1), (413, "too-big"), id="oversized"),
    ],
)
def test_a_bad_request_for_a_room_is_refused_with_the_cause(visitor, body, expected):
    assert failure(visitor.http.post("/api/rooms", content=body)) == expected


def test_a_lesson_opens_on_its_first_turn_and_leads_to_a_real_lobby(visitor):
    lesson = {"name": "Ada", "quest": "lessons/second-edition"}
    grant = visitor.http.post("/api/rooms", json=lesson).json()
    host = visitor.connect(grant["code"], grant["token"])
    assert host.view["round"] == 1
    assert host.options

    host.do("concede")
    host.do("back-to-lobby")

    assert host.room["lobby"]["quest"].startswith("second-edition/")
