"""Nothing is lost or done twice, whatever happens to the link or the server."""

import random
import sqlite3
from contextlib import closing

from shamble.storage.engines import FILE_NAME
from tests.support.server import Server
from tests.support.wire import Visitor, asked, play, settle, twin_of

NOISE = {"do": "noise"}


def snapshots(table):
    return [wire.sync() for wire in table]


def test_a_resent_input_counts_once_and_gets_its_first_answer(alone):
    (host,) = alone.game(1)
    noise = host.input("play", answer=NOISE)
    first = host.ask(noise)
    after = host.sync()

    assert host.ask(noise) == first
    assert host.ask(noise | {"version": host.version}) == first
    alone.server.restart()
    host = alone.again(host)
    assert host.ask(noise | {"version": host.version}) == first
    assert host.sync() == after


def test_a_refused_input_stays_refused_when_it_would_now_be_legal(alone):
    host, guest = alone.lobby(2)
    host.do("claim", who="ann")
    claim = guest.input("claim", who="ann")
    first = guest.ask(claim)
    host.do("release", who="ann")

    alone.server.restart()
    guest = alone.again(guest)

    assert first["reason"] == "taken"
    assert guest.ask(claim) == first
    guest.do("claim", who="ann")


def test_two_seats_may_use_the_same_id(visitor):
    host, guest = visitor.lobby(2)
    host.do("claim", id="1", who="ann")
    guest.do("claim", id="1", who="nelly")
    assert guest.room["lobby"]["claims"] == {"ann": 0, "nelly": 1}


def test_of_two_taps_at_once_one_is_taken_and_one_refused(visitor):
    (laptop,) = visitor.game(1)
    phone = visitor.again(laptop)
    laptop.say(laptop.input("play", id="laptop", answer=NOISE))
    phone.say(phone.input("play", id="phone", answer=NOISE))

    answers = [wire.next("ack", "refusal").get("reason", "taken") for wire in (laptop, phone)]

    assert sorted(answers) == ["stale", "taken"]
    assert laptop.sync()["version"] == phone.greeting["version"] + 1


def test_a_killed_server_brings_back_each_kind_of_question_and_the_same_future(alone, seed):
    table = alone.game(2)
    twin, choose = twin_of(table, seed), random.Random(2).choice
    killed_at = set()
    while twin.result is None:
        kind = twin.view()["question"]["ask"]
        if kind not in killed_at and twin.view()["round"] > 1:
            killed_at.add(kind)
            before = snapshots(table)
            alone.server.restart()
            table = [alone.again(wire) for wire in table]
            assert snapshots(table) == before
        # Following the suggestion every other time brings fights and finds, with their questions.
        answer = choose(choose([twin.options(), twin.options()[:1]]))
        twin.play(answer)
        play(table, answer)
        assert table[0].view == twin.view()
    assert len(killed_at) >= 3


def test_undo_outlives_a_restart(alone):
    (host,) = table = alone.game(1)
    start = host.sync()
    play(table, NOISE)
    play(table, NOISE)
    host.do("undo")

    alone.server.restart()
    host = alone.again(host)
    host.do("undo")

    assert host.sync() == start | {"version": start["version"] + 4}


def test_inputs_in_flight_at_a_kill_are_each_there_once_after_a_resend(alone):
    (host,) = alone.lobby(1)
    renames = [host.input("rename", name=f"Name {number}") for number in range(60)]
    for rename in renames:
        host.say(rename)
    acknowledged = [host.next("ack") for _ in range(10)]

    alone.server.restart()
    again = alone.again(host)

    assert again.version >= acknowledged[-1]["version"]
    answers = [again.ask(rename) for rename in renames]
    assert answers[:10] == acknowledged
    assert [answer["version"] for answer in answers] == list(range(2, 62))


def test_the_host_takes_a_finished_room_back_to_its_lobby_and_starts_afresh(alone):
    table = alone.game(2)
    opening = table[1].sync()
    assert table[0].refused("back-to-lobby") == "not-over"
    while table[0].room["status"] == "playing":
        options = asked(table).options
        play(table, {"do": "end-turn"} if {"do": "end-turn"} in options else options[0])

    table[0].do("back-to-lobby")
    lobby = table[1].sync()
    alone.server.restart()
    host, guest = table = [alone.again(wire) for wire in table]
    assert guest.greeting == lobby
    assert ("view" in lobby, lobby["chronicle"], lobby["asides"]) == (False, [], [])

    host.do("start")
    settle(table)
    assert guest.view == opening["view"]
    second = snapshots(table)
    alone.server.restart()
    assert snapshots([alone.again(wire) for wire in table]) == second


def test_a_lost_game_is_tried_again_from_its_start_and_outlives_a_restart(alone):
    host, guest = table = alone.game(2)
    opening = guest.sync()
    assert host.refused("try-again") == "not-over"
    while host.room["status"] == "playing":
        options = asked(table).options
        play(table, {"do": "end-turn"} if {"do": "end-turn"} in options else options[0])
    assert guest.refused("try-again") == "host-only"
    assert host.refused("next-mission") == "no-next-mission"

    host.do("try-again")
    settle(table)
    again = snapshots(table)
    assert guest.view["round"] == 1
    assert guest.view["survivors"].keys() == opening["view"]["survivors"].keys()
    for who, survivor in opening["view"]["survivors"].items():
        assert guest.view["survivors"][who] | {"status": survivor["status"]} == survivor
    assert len(again[1]["chronicle"]) == 1
    alone.server.restart()
    assert snapshots([alone.again(wire) for wire in table]) == again


def test_only_the_host_gives_a_game_up_and_may_think_better_of_it(alone):
    host, guest = table = alone.game(2)
    assert guest.refused("concede") == "host-only"
    host.do("concede")
    alone.server.restart()
    host, guest = table = [alone.again(wire) for wire in table]
    assert guest.view["status"] == "lost"
    assert guest.greeting["chronicle"][-1]["events"][-1]["cause"] == "conceded"
    assert host.refused("concede") == "game-over"
    host.do("undo")
    settle(table)
    assert guest.view["status"] == "playing"


def test_nobody_hears_of_an_input_that_could_not_be_stored(alone):
    host, guest = alone.game(2)
    before = guest.sync()
    noise = host.input("play", answer=NOISE)

    with closing(sqlite3.connect(alone.server.data / FILE_NAME)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        assert host.ask(noise)["reason"] == "not-stored"
        assert guest.sync() == before

    assert host.ask(noise)["version"] == before["version"] + 1


def test_a_damaged_room_harms_no_other(alone):
    (damaged,), (sound,) = alone.game(1), alone.game(1)
    alone.server.kill()
    with closing(sqlite3.connect(alone.server.data / FILE_NAME)) as database, database:
        database.execute("UPDATE positions SET state = x'00' WHERE room = ?", [damaged.code])
    alone.server.start()

    assert alone.again(damaged).greeting["reason"] == "fault"
    alone.again(sound).do("play", answer=NOISE)
    assert damaged.code in alone.server.log.read_text()


def test_a_server_that_another_has_overtaken_catches_up_before_it_judges(alone):
    (here,) = alone.game(1)
    with Server(alone.server.data) as second, Visitor(second) as elsewhere:
        there = elsewhere.again(here)
        there.do("play", answer=NOISE)

        assert here.refused("play", id="late", answer=NOISE) == "stale"
        assert (here.version, here.view) == (there.version, there.view)

        here.do("play", id="next", answer=NOISE)
        there.do("play", id="next", answer=NOISE, version=here.version - 1)
        assert (there.version, there.view) == (here.version, here.view)


def test_no_token_is_written_anywhere(alone):
    table = alone.game(2)
    alone.connect("AAA-000", table[0].token)
    alone.server.kill()

    written = b"".join(file.read_bytes() for file in alone.server.data.iterdir())

    assert table[0].code.encode() in written
    assert not any(wire.token.encode() in written for wire in table)
