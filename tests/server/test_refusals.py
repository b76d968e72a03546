"""A bad input gets its reason, and changes nothing."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed

from shamble.protocol.messages import MAX_MESSAGE_BYTES
from shamble.server.run import MAX_FRAME_BYTES
from shamble.storage.engines import FILE_NAME
from tests.support.wire import play

NOISE = {"do": "noise"}
END_TURN = {"do": "end-turn"}


def stored(visitor, code):
    with closing(sqlite3.connect(visitor.server.data / FILE_NAME)) as database:
        keys = {"rooms": "code", "games": "room", "positions": "room", "history": "room"}
        return [
            database.execute(f"SELECT * FROM {table} WHERE {key} = ?", [code]).fetchall()
            for table, key in keys.items()
        ]


@contextmanager
def nothing_changes(visitor, witness):
    snapshot, rows = witness.sync(), stored(visitor, witness.code)
    heard = len(witness.frames)
    yield
    assert witness.sync() == snapshot
    assert len(witness.frames) == heard + 1
    assert stored(visitor, witness.code) == rows


def test_an_illegal_answer_is_refused_with_the_rule_that_forbids_it(visitor):
    host, guest = visitor.game(2)
    with nothing_changes(visitor, guest):
        assert host.refused("play", answer={"do": "move", "path": ["nowhere"]}) == "no-way"
        assert host.refused("play", answer={"do": "accept"}) == "not-asked"


def test_a_stale_input_is_refused_after_a_fresh_snapshot(visitor):
    host, guest = table = visitor.game(2)
    seen = host.version
    play(table, NOISE)
    with nothing_changes(visitor, guest):
        assert host.refused("play", answer=END_TURN, version=seen) == "stale"
        assert json.loads(host.frames[-2])["type"] == "snapshot"
        assert host.refused("undo", version=seen) == "stale"
        assert host.refused("play", answer=END_TURN, version=host.version + 1) == "stale"


def test_an_aside_made_on_an_old_version_is_taken_while_it_is_legal(visitor):
    host, guest = table = visitor.game(2)
    seen, discard = guest.version, guest.asides[0]
    play(table, NOISE)

    guest.do("play", answer=discard, version=seen)

    assert discard["slot"] not in guest.view["survivors"][discard["who"]]["gear"]
    with nothing_changes(visitor, host):
        assert guest.refused("play", answer=discard, version=seen) == "not-carried"


def test_no_seat_plays_anothers_survivors(visitor):
    host, guest = visitor.game(2)
    theirs = host.asides[0]
    with nothing_changes(visitor, host):
        assert guest.refused("play", answer=host.options[0]) == "not-yours"
        assert guest.refused("play", answer=theirs) == "not-yours"
    with nothing_changes(visitor, guest):
        assert host.refused("play", answer=guest.asides[0]) == "not-yours"
        assert host.refused("play", answer={"do": "activate", "who": guest.asides[0]["who"]})


def test_no_guest_has_the_hosts_powers(visitor):
    host, guest = visitor.lobby(2)
    host.do("claim", who="ann")
    guest.catch_up(host.version)
    with nothing_changes(visitor, host):
        reasons = {
            guest.refused("start"),
            guest.refused("deal"),
            guest.refused("release", who="ann"),
            guest.refused("choose-quest", quest=host.room["lobby"]["quest"]),
            guest.refused("choose-team", team=["ann"]),
            guest.refused("choose-first", seat=guest.seat),
            guest.refused("choose-options", options={"boxes": 2}),
            guest.refused("back-to-lobby"),
        }
    assert reasons == {"host-only"}


def an_input(command, **changes):
    return json.dumps({"type": "input", "id": "x", "version": 3, "command": command} | changes)


MALFORMED = {
    "empty": ("", None),
    "not JSON": ("play!", None),
    "not an object": ("[1]", None),
    "not UTF-8": (b'{"type":"input","id":"\xff"}', None),
    "half an emoji": (an_input({"op": "rename", "name": "\ud83d"}), None),
    "deeply nested": ('{"command":' + "[" * 15_000, None),
    "a second hello": ('{"type":"hello","code":"ABC-123","token":""}', None),
    "an id too long": (an_input({"op": "undo"}, id="x" * 65), None),
    "no command": ('{"type":"input","id":"x","version":3}', "x"),
    "a version in words": (an_input({"op": "undo"}, version="three"), "x"),
    "an unknown command": (an_input({"op": "win"}), "x"),
    "an unknown answer": (an_input({"op": "play", "answer": {"do": "fly"}}), "x"),
    "a field too many": (an_input({"op": "play", "answer": NOISE | {"seat": 1}}), "x"),
    "a wrong type": (an_input({"op": "play", "answer": {"do": "move", "path": 7}}), "x"),
}


@pytest.mark.parametrize(("frame", "id"), MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_message_is_refused_and_the_socket_plays_on(visitor, frame, id):
    host, guest = visitor.game(2)
    with nothing_changes(visitor, guest):
        host.socket.send(frame)
        refusal = host.next("ack", "refusal")
    assert (refusal["reason"], refusal.get("id")) == ("malformed", id)
    host.do("play", answer=NOISE)


def test_an_oversized_message_is_refused(visitor):
    host, guest = visitor.game(2)
    with nothing_changes(visitor, guest):
        refusal = host.ask(host.input("rename", id="big", name="x" * MAX_MESSAGE_BYTES))
    assert (refusal["reason"], refusal["id"]) == ("too-big", "big")


def test_a_message_too_large_to_read_closes_only_its_socket(visitor):
    host, guest = visitor.game(2)
    second = visitor.again(host)
    with nothing_changes(visitor, guest), pytest.raises(ConnectionClosed) as closed:
        second.ask(second.input("rename", name="x" * MAX_FRAME_BYTES))
    assert closed.value.rcvd.code == 1009
    host.do("play", answer=NOISE)


def test_only_a_rooms_own_token_opens_a_seat(visitor):
    (host,), (stranger,) = visitor.lobby(1), visitor.lobby(1)
    attempts = [
        (host.code, stranger.token, "bad-token"),
        (host.code, "", "bad-token"),
        ("AAA-000", host.token, "no-room"),
    ]
    with nothing_changes(visitor, host):
        for code, token, reason in attempts:
            wire = visitor.connect(code, token)
            assert wire.greeting["reason"] == reason
            with pytest.raises(ConnectionClosed):
                wire.next("snapshot")
