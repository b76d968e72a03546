"""What travels in a game that goes well."""

import json
import random

import pytest

from tests.support.wire import asked, play, settle, twin_of

NOISE = {"do": "noise"}
END_TURN = {"do": "end-turn"}


def turns_of_round(table):
    """Plays a round, and lists who was asked for each Turn and for which Survivor."""
    turns, this_round = [], table[0].view["round"]
    while table[0].view["round"] == this_round:
        wire = asked(table)
        if wire.view["question"]["ask"] == "action":
            turns.append((wire.seat, wire.view["turn"]["who"]))
            play(table, END_TURN)
        else:
            play(table, wire.options[0])
    return turns


@pytest.mark.parametrize(
    ("seats", "first_round", "second_round"),
    [
        (1, [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]),
        (2, [0, 0, 0, 1, 1, 1], [1, 1, 1, 0, 0, 0]),
        (4, [0, 0, 1, 1, 2, 3], [1, 1, 2, 3, 0, 0]),
    ],
)
def test_seats_play_in_order_and_the_first_player_token_passes(
    visitor, seats, first_round, second_round
):
    table = visitor.game(seats)
    claims = table[0].room["lobby"]["claims"]
    for order in (first_round, second_round):
        turns = turns_of_round(table)
        assert [seat for seat, _ in turns] == order
        assert {who: seat for seat, who in turns} == claims


def test_the_lobby_chooses_who_plays_first(visitor):
    table = visitor.lobby(4)
    table[0].do("choose-first", seat=2)
    table[0].do("start")
    settle(table)
    assert [seat for seat, _ in turns_of_round(table)] == [2, 3, 0, 0, 1, 1]


def test_updates_keep_every_seat_equal_to_the_engine_to_the_end(visitor, seed):
    table = visitor.game(3)
    twin, choose = twin_of(table, seed), random.Random(1).choice
    while twin.result is None:
        assert asked(table).options == twin.options()
        assert asked(table).seat == twin.asked
        answer = choose(twin.options())
        twin.play(answer)
        play(table, answer)
        assert all(wire.view == twin.view() for wire in table)
    for wire in table:
        followed = wire.view, wire.asides, wire.can_undo, wire.room
        wire.sync()
        assert (wire.view, wire.asides, wire.can_undo, wire.room) == followed
        assert (wire.room["status"], wire.options) == (twin.result, [])


def test_an_update_holds_only_what_changed_and_a_prompt_only_for_the_seat_asked(visitor):
    host, guest = table = visitor.game(2)
    play(table, NOISE)
    for_host, for_guest = json.loads(host.frames[-2]), json.loads(guest.frames[-1])

    assert set(for_guest) == {"type", "version", "by", "patch", "events", "asked"}
    assert for_host == for_guest | {"prompt": for_host["prompt"], "can_undo": True}
    assert "board" not in for_guest["patch"]


def test_undo_goes_back_through_a_seats_own_inputs_and_leaves_the_chronicle(visitor):
    host, guest = table = visitor.game(2)
    start = guest.sync()
    play(table, NOISE)
    play(table, NOISE)
    assert guest.refused("undo") == "not-yours"

    host.do("undo")
    host.do("undo")

    undone = [guest.next("update")["undone"] for _ in range(2)]
    assert undone == [start["version"] + 2, start["version"] + 1]
    assert guest.sync() == start | {"version": start["version"] + 4}
    assert (host.can_undo, host.refused("undo")) == (False, "nothing-to-undo")


def test_a_seat_may_be_open_in_two_places(visitor):
    (laptop,) = visitor.game(1)
    phone = visitor.again(laptop)

    laptop.do("play", answer=NOISE)
    phone.catch_up(laptop.version)
    assert (phone.options, phone.can_undo) == (laptop.options, True)
    phone.do("undo")
    laptop.catch_up(phone.version)

    assert laptop.view == phone.view == phone.greeting["view"]


def test_presence_follows_a_seats_last_socket_and_moves_no_version(visitor):
    host, guest = visitor.lobby(2)
    assert host.next("presence")["present"] == [0, 1]
    phone = visitor.again(guest)
    guest.socket.close()
    assert host.sync()["present"] == [0, 1]

    phone.socket.close()

    assert host.next("presence")["present"] == [0]
    assert host.sync()["version"] == host.greeting["version"]


def test_an_idle_socket_gets_heartbeats(visitor):
    (host,) = visitor.lobby(1)
    assert host.next("heartbeat") == host.next("heartbeat") == {"type": "heartbeat"}


def test_a_seat_that_leaves_is_answered_and_then_shut_out(visitor):
    host, guest = visitor.lobby(2)
    host.do("leave")

    assert host.next("refusal")["reason"] == "bad-token"
    assert visitor.again(host).greeting["reason"] == "bad-token"
    assert guest.next("update")["room"]["host"] == guest.seat

    guest.do("leave")
    assert visitor.http.get(f"/api/rooms/{host.code}").json()["reason"] == "no-room"
