"""The tally, the replay and the report of a wrong ruling, over HTTP."""

import base64
from functools import reduce

import pytest

from shamble.game.changes import apply
from shamble.game.situations import run_text
from tests.support.wire import play, settle, twin_of

ROUTES = [("GET", "tally"), ("POST", "replays"), ("POST", "report")]


def ask(visitor, wire, method, what, token=None, note=""):
    headers = {"Authorization": f"Bearer {token or wire.token}"}
    body = {"note": note} if what == "report" else None
    return visitor.http.request(
        method, f"/api/rooms/{wire.code}/{what}", headers=headers, json=body
    )


def test_a_replay_and_a_report_hold_the_game_and_nothing_of_its_room(alone, seed):
    host, guest = table = alone.game(2)
    secret = twin_of(table, seed).table.state.seed
    host.ask({"type": "say", "id": "line", "text": "between ourselves"})
    play(table, {"do": "noise"})
    host.do("concede")
    settle(table)
    ended = host.view

    id = ask(alone, guest, "POST", "replays").json()["id"]
    report = ask(alone, guest, "POST", "report", note="Too loud").text
    assert ask(alone, host, "GET", "tally").json()["survivors"].keys() == ended["survivors"].keys()
    host.do("try-again")
    alone.server.restart()
    replay = alone.http.get(f"/api/replays/{id}")

    assert reduce(apply, (entry["patch"] for entry in replay.json()["entries"]), {}) == ended
    plain = alone.http.get(f"/api/replays/{id}", headers={"Accept-Encoding": "identity"})
    assert (plain.headers.get("Content-Encoding"), plain.text) == (None, replay.text)
    assert "Too loud" in report
    assert [outcome.faults for outcome in run_text(report)] == [[], []]
    private = [host.code, host.token, guest.token, "Ada", "Boris", "between ourselves", "seed"]
    private += [secret.hex(), base64.b64encode(secret).decode()]
    shown = f"{id} {replay.headers} {replay.text} {report}"
    assert [text for text in private if text in shown] == []
    assert ask(alone, host, "GET", "tally", token=id).json()["reason"] == "bad-token"
    assert alone.server.log.read_text() == ""


@pytest.mark.parametrize(("method", "what"), ROUTES)
def test_each_needs_a_seat_and_a_game(visitor, method, what):
    (host,) = visitor.lobby(1)
    assert ask(visitor, host, method, what, token="wrong").json()["reason"] == "bad-token"
    assert ask(visitor, host, method, what).json()["reason"] == "not-started"


def test_a_note_has_a_limit(visitor):
    (host,) = visitor.game(1)
    assert ask(visitor, host, "POST", "report", note="я" * 1000).status_code == 200
    assert ask(visitor, host, "POST", "report", note="я" * 1001).status_code == 400


@pytest.mark.parametrize("id", ["0" * 32, "cut-short"])
def test_an_unknown_replay(visitor, id):
    refusal = visitor.http.get(f"/api/replays/{id}")
    assert (refusal.status_code, refusal.json()["reason"]) == (404, "no-replay")
