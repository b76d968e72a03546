"""Chat, pings and the call reach the room's own people, on one node or across two."""

import base64
import hmac
import json
import time
from contextlib import ExitStack

import pytest

from tests.rules.staging import stage
from tests.support.server import Server
from tests.support.wire import Visitor, settle

NOISE = {"do": "noise"}
SECRET = "a secret that the relay shares"
RELAY = ("--turn", "turn:127.0.0.1:3478", "--turn-secret", SECRET)


@pytest.fixture(scope="module", params=["one node", "two nodes"])
def nodes(request, tmp_path_factory):
    flags = RELAY
    if request.param == "two nodes":
        database = request.getfixturevalue("postgres").new_database()
        flags += ("--database", database, "--redis", request.getfixturevalue("redis").url)
    with ExitStack() as stack:
        servers = [
            stack.enter_context(Server(tmp_path_factory.mktemp("node"), *flags, seed=1))
            for _ in range(2 if request.param == "two nodes" else 1)
        ]
        yield servers[0], servers[-1]
    assert [server.log.read_text() for server in servers] == [""] * len(servers)


@pytest.fixture
def here(nodes):
    with Visitor(nodes[0]) as visitor:
        yield visitor


@pytest.fixture
def there(nodes):
    with Visitor(nodes[1]) as visitor:
        yield visitor


@pytest.fixture
def table(here, there):
    """A game whose host is on one node, and its guest and an onlooker on the other."""
    (host,) = here.lobby(1)
    host.do("configure", settings={"onlookers": True, "bot_pace": "fast"})
    table = [host, there.join(host.code, "Boris"), there.join(host.code, "Fan", onlooker=True)]
    host.wait_until(lambda: host.present == [0, 1, 2])
    host.do("start")
    settle(table)
    return table


def heard_by(wire, *types):
    """All that a wire has been sent by now, of these types."""
    wire.sync()
    return [message for message in map(json.loads, wire.frames) if message["type"] in types]


def flush(speaker, *listeners):
    """What the speaker sent before this has reached whomever it was to reach."""
    speaker.ask({"type": "say", "id": f"flush{len(speaker.frames)}", "text": "over"})
    for wire in listeners:
        wire.next("said")


def test_an_input_reaches_the_other_node_as_an_update_with_its_events(table):
    host, guest, _ = table
    host.do("play", answer=NOISE)
    update = guest.next("update", "snapshot")
    assert (update["type"], update["events"][0]["event"]) == ("update", "noise-made")
    assert guest.view == host.view


def test_the_same_input_sent_to_both_nodes_at_once_counts_once(table, there):
    host = table[0]
    twin, before = there.again(host), host.version
    for number in range(10):
        rename = host.input("rename", name=f"Name {number}")
        host.say(rename)
        twin.say(rename)
        assert host.next("ack", "refusal") == twin.next("ack", "refusal")
    assert host.sync()["version"] == twin.sync()["version"] == before + 10


def test_chat_is_said_once_stays_text_and_is_kept_for_a_latecomer(table, there):
    host, guest, fan = table
    text, version = "<script>alert(1)</script> Справа! 🧟", host.version
    for _ in range(2):
        assert host.ask({"type": "say", "id": "a", "text": text})["type"] == "ack"
    assert fan.ask({"type": "say", "id": "a", "text": "\n"})["reason"] == "bad-chat"
    fan.ask({"type": "say", "id": "b", "text": "Run!"})

    lines = [guest.next("said")["line"] for _ in range(2)]

    assert [(line["name"], line["text"]) for line in lines] == [("Ada", text), ("Fan", "Run!")]
    assert guest.sync()["version"] == version
    assert there.join(host.code, "Late").greeting["chat"] == lines


def test_a_ping_reaches_everyone_and_only_the_seat_that_is_asked_lines_up(table):
    host, guest, fan = table
    zone = host.view["board"]["start"]
    line_up = {"type": "line-up", "version": host.version}
    preview = {"tone": "move", "zones": [zone]}

    guest.say(line_up | {"preview": preview})
    guest.say({"type": "point", "zone": zone})
    assert [wire.next("pointed")["seat"] for wire in table] == [1, 1, 1]
    host.say(line_up | {"preview": preview})
    assert fan.next("lined-up") == {**line_up, "type": "lined-up", "seat": 0, "preview": preview}

    assert heard_by(host, "lined-up") == []
    assert host.ask({"type": "point", "zone": "<b>"})["reason"] == "malformed"
    assert fan.ask({"type": "point", "zone": zone})["reason"] == "onlooker"


def test_signals_pass_only_between_the_players_of_one_room(table, there):
    host, guest, fan = table
    _, neighbour = there.lobby(2)

    host.say({"type": "call-out", "to": [1, 2, 5], "data": "offer"})
    assert fan.ask({"type": "call-out", "to": [0, 1], "data": "intrusion"})["reason"] == "onlooker"
    flush(host, guest, fan)

    assert heard_by(guest, "call-in") == [{"type": "call-in", "seat": 0, "data": "offer"}]
    assert heard_by(fan, "call-in") == heard_by(neighbour, "call-in", "said") == []
    assert there.connect(host.code, neighbour.token).greeting["reason"] == "bad-token"


def test_relay_credentials_are_for_players_and_soon_expire(table):
    host, _, fan = table
    assert fan.ask({"type": "ask-relay", "id": "a"})["reason"] == "onlooker"
    host.say({"type": "ask-relay", "id": "a"})
    (server,) = host.next("relay")["servers"]

    signed = hmac.digest(SECRET.encode(), server["username"].encode(), "sha1")
    assert base64.b64decode(server["credential"]) == signed
    assert time.time() < int(server["username"].split(":")[0]) <= time.time() + 3600


def test_by_default_a_browser_is_sent_to_no_other_server(visitor):
    (host,) = visitor.lobby(1)
    host.say({"type": "ask-relay", "id": "a"})
    assert host.next("relay")["servers"] == []


def test_a_removed_player_is_cut_off_at_once_and_for_good(table, there):
    host, guest, fan = table
    host.do("remove", seat=1)
    assert guest.next("refusal")["reason"] == "bad-token"
    assert guest.is_closed()
    assert there.again(guest).greeting["reason"] == "bad-token"
    fan.wait_until(lambda: fan.present == [0, 2])


def test_the_hosts_word_brings_a_seat_to_a_new_device(table, here, there):
    host, guest, _ = table
    guest.socket.close()
    host.wait_until(lambda: host.present == [0, 2])
    (away,) = here.http.get(f"/api/rooms/{host.code}").json()["away"]
    grant = here.http.post(f"/api/rooms/{host.code}/knocks", json={"seat": away["id"]}).json()
    assert there.connect(host.code, grant["token"]).greeting["reason"] == "knocking"

    host.do("answer-knock", number=grant["knock"], allow=True)

    assert there.connect(host.code, grant["token"]).seat == guest.seat
    assert there.again(guest).greeting["reason"] == "bad-token"


def test_a_bot_minds_an_absent_players_survivors_until_they_are_back(table, there):
    host, guest, fan = table
    theirs = host.view["players"][1]
    guest.socket.close()
    host.wait_until(lambda: host.present == [0, 2])
    host.do("lend", team=theirs)
    for _ in host.view["players"][0]:
        host.do("play", answer={"do": "end-turn"})

    while "intent" not in (update := fan.next("update")):
        pass
    assert update["by"] == host.room["loans"][theirs[0]]

    guest = there.again(guest)
    guest.wait_until(lambda: not guest.room["loans"])
    assert [seat["role"] for seat in guest.room["seats"]] == ["player", "player", "onlooker"]


def test_a_suggestion_is_legal_and_only_for_the_seat_that_is_asked(table):
    host, guest, _ = table
    suggest = {"type": "suggest", "id": "a", "version": host.version}
    assert guest.ask(suggest)["reason"] == "not-yours"
    host.say(suggest)
    host.do("play", answer=host.next("suggestion")["answer"])
    assert host.ask(suggest)["reason"] == "stale"


def test_a_room_can_switch_the_forecast_off(table):
    host = table[0]

    def consult():
        query = {"query": "forecast"}
        host.say({"type": "consult", "id": "a", "version": host.version, "query": query})
        return host.next("advice", "refusal")

    assert consult()["type"] == "advice"
    host.do("configure", settings={"forecast": False})
    assert consult()["reason"] == "no-forecast"


def test_a_forecast_outlasts_a_turns_end_and_nothing_that_the_horde_would_heed(visitor):
    (host,) = visitor.planted(
        stage(
            "a   b   c   d   e",
            'survivors = { ann.at = "a", silas.at = "e", nelly.at = "e" }\n'
            'players = [["ann", "silas", "nelly"]]\nzombies.c = { walker = 1 }',
        )
    )

    def walker_goes_to():
        query = {"query": "forecast"}
        host.say({"type": "consult", "id": "a", "version": host.version, "query": query})
        return {leg["to"] for leg in host.next("advice")["answer"]["legs"]}

    assert walker_goes_to() == {"d"}
    host.do("play", answer={"do": "noise"})
    assert walker_goes_to() == {"b", "d"}
    host.do("play", answer={"do": "noise"})
    assert walker_goes_to() == {"b"}
    host.do("play", answer={"do": "end-turn"})
    assert walker_goes_to() == {"b"}
    host.do("play", answer={"do": "noise"})
    assert walker_goes_to() == {"b", "d"}
