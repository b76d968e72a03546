"""Who gets in, who gets a seat back, and who runs the room."""

from typing import get_args

import pytest

from shamble.engine.answers import MakeNoise
from shamble.engine.options import Options
from shamble.rooms import commands as ask
from shamble.rooms import door
from shamble.rooms.referee import welcome_back
from shamble.rooms.view import MAX_ONLOOKERS, RoomSettings
from tests.rooms.sitting import GUEST, HOST, THIRD, Table, reason_for

ONE_OF_EACH = {
    "for onlookers too": [ask.Rename("New"), ask.Leave()],
    "for players": [
        *(ask.Claim("ann"), ask.Release("ann"), ask.Swap("ann", "nelly")),
        *(ask.MoveGear("short-sword", "ann", "nelly"), ask.Ready(True), ask.ChooseColor("coral")),
        *(ask.ShareScreen("Kit"), ask.TakeHost(), ask.Play(MakeNoise()), ask.Undo()),
        *(ask.VoteToRewind(1, True), ask.Lend(("ann",)), ask.TakeBack(), ask.HandOver("ann", 0)),
    ],
    "for the host": [
        *(ask.ChooseQuest("black-plague/famine"), ask.ChooseTeam(("ann",)), ask.ChooseFirst(0)),
        *(ask.ChooseOptions(Options()), ask.Assign("ann", 0), ask.Deal(), ask.Reseat((1, 0))),
        *(ask.AddBot(), ask.Start(), ask.EndWait(), ask.Concede(), ask.TryAgain()),
        *(ask.NextMission(), ask.BackToLobby(), ask.Remove(0), ask.PassHost(1)),
        *(ask.AnswerKnock(100, True), ask.Configure(RoomSettings())),
    ],
}


def watch(table, token="watching"):
    change = door.admit_onlooker(table.room, "Fan", token, table.attendance)
    table.room = change.room
    return change.by


def knock(table, seat, token):
    table.room = door.knock(table.room, seat, token, table.attendance).room
    return table.room.view().knocks[-1].number


@pytest.mark.parametrize("started", [False, True])
def test_every_command_is_kept_from_those_whom_it_is_not_for(started):
    listed = {type(command) for commands in ONE_OF_EACH.values() for command in commands}
    assert listed == set(get_args(ask.Command))
    table = Table(2)
    table.do(HOST, ask.Configure(RoomSettings(onlookers=True)), *[ask.Start()] * started)
    fan = watch(table)

    for command in ONE_OF_EACH["for the host"]:
        assert table.refused(GUEST, command) == "host-only"
    for command in (*ONE_OF_EACH["for players"], *ONE_OF_EACH["for the host"]):
        assert table.refused(fan, command) == "onlooker"
    table.do(fan, *ONE_OF_EACH["for onlookers too"])
    assert table.room.party.seats() == (HOST, GUEST)


def test_onlookers_come_only_if_allowed_get_no_survivor_and_go_when_no_longer_allowed():
    table = Table(1)
    assert reason_for(lambda: watch(table)) == "no-onlookers"
    table.do(HOST, ask.Configure(RoomSettings(onlookers=True)))
    fan = watch(table)
    for command in (ask.Assign("ann", fan), ask.ChooseFirst(fan), ask.PassHost(fan)):
        assert table.refused(HOST, command) == "no-seat"
    table.do(HOST, ask.Start())
    assert table.shares() == [6, 0]
    assert table.refused(HOST, ask.HandOver("ann", fan)) == "no-seat"
    assert table.refused(HOST, ask.Lend(("ann",), fan)) == "no-seat"

    table.do(HOST, ask.Configure(RoomSettings(onlookers=False)))
    assert reason_for(lambda: table.room.seat_of("watching")) == "bad-token"


def test_an_onlooker_who_has_gone_makes_room_for_another():
    table = Table(6)
    table.do(HOST, ask.Configure(RoomSettings(onlookers=True)))
    fans = [watch(table, f"fan {number}") for number in range(MAX_ONLOOKERS)]
    assert reason_for(lambda: watch(table)) == "room-full"
    table.away = {fans[3]}
    newest = watch(table)
    assert table.room.party.seats("onlooker") == (*fans[:3], *fans[4:], newest)


def test_a_locked_room_admits_nobody_but_its_own_can_still_knock():
    table = Table(2)
    table.do(HOST, ask.Configure(RoomSettings(locked=True, onlookers=True)))
    assert reason_for(lambda: door.admit(table.room, "Late", "token")) == "room-locked"
    assert reason_for(lambda: watch(table)) == "room-locked"
    table.away = {GUEST}
    table.do(HOST, ask.AnswerKnock(knock(table, GUEST, "new"), allow=True))
    assert table.room.seat_of("new") == GUEST


def test_the_hosts_word_moves_a_seat_to_one_new_device():
    table = Table(2)
    assert reason_for(lambda: knock(table, GUEST, "early")) == "not-away"
    table.away = {GUEST}
    stranger, rival, friend = (knock(table, GUEST, t) for t in ("stranger", "rival", "friend"))
    assert reason_for(lambda: table.room.seat_of("friend")) == "knocking"

    table.do(HOST, ask.AnswerKnock(stranger, allow=False))
    assert table.room.seat_of("token 1") == GUEST
    table.do(HOST, ask.AnswerKnock(friend, allow=True))

    assert table.room.seat_of("friend") == GUEST
    for token in ("stranger", "rival", "token 1"):
        assert reason_for(lambda token=token: table.room.seat_of(token)) == "bad-token"
    assert table.refused(HOST, ask.AnswerKnock(rival, allow=True)) == "stale"


def test_knocks_cannot_pile_up_or_share_a_number():
    table = Table(2)
    table.away = {GUEST}
    for _ in range(20):
        knock(table, GUEST, "the same")
    assert len({knock.number for knock in table.room.view().knocks}) == door.MAX_KNOCKS


def test_a_spare_host_token_replaces_only_a_spare_that_was_never_used():
    table = Table(1)
    room = door.with_spare_token(table.room, "used").room
    room = welcome_back(room, HOST, "used", table.attendance).room
    for token in ("first", "second"):
        room = door.with_spare_token(room, token).room
    assert room.seat_of("token 0") == room.seat_of("used") == room.seat_of("second") == HOST
    assert reason_for(lambda: room.seat_of("first")) == "bad-token"


def test_a_removed_players_survivors_go_to_the_host_and_loans_to_them_end():
    table = Table(3)
    table.do(HOST, ask.Start())
    hosts, guests, thirds = table.view.players
    table.do(THIRD, ask.Lend(thirds, GUEST))
    table.do(GUEST, ask.Lend(guests[:1], HOST))

    table.do(HOST, ask.Remove(GUEST))

    assert set(table.room.party.held_by(HOST)) == {*hosts, *guests}
    assert table.room.party.loans == {}
    assert table.refused(GUEST, ask.Rename("Back")) == "bad-token"
    assert reason_for(lambda: table.room.seat_of("token 1")) == "bad-token"


def test_a_host_who_leaves_a_game_hands_it_to_someone_who_is_here_and_the_last_must_stay():
    table = Table(3)
    table.away = {GUEST}
    table.do(HOST, ask.Start(), ask.Leave())
    assert (table.room.party.host, table.shares()) == (THIRD, [2, 4])
    table.do(THIRD, ask.Remove(GUEST))
    assert table.refused(THIRD, ask.Leave()) == "last-player"


def test_the_role_is_taken_only_from_a_host_who_has_been_gone_a_while():
    table = Table(2)
    assert table.refused(GUEST, ask.TakeHost()) == "host-here"
    table.away, table.host_just_left = {HOST}, True
    assert table.refused(GUEST, ask.TakeHost()) == "host-here"
    table.host_just_left = False
    table.do(GUEST, ask.TakeHost(), ask.Start())
    assert table.refused(HOST, ask.Concede()) == "host-only"


def test_a_bot_fills_an_empty_seat_until_a_person_needs_it():
    table = Table(5)
    table.do(HOST, ask.AddBot(), ask.Assign("ann", 5))
    assert table.refused(HOST, ask.AddBot()) == "room-full"

    change = door.admit(table.room, "Sixth", "token")

    assert change.room.party.seats("bot") == ()
    assert change.room.party.lobby.claims == {"ann": change.by}


def test_latecomers_take_the_bots_seats_and_survivors_when_the_lobby_opens_again():
    table = Table(1)
    table.do(HOST, *[ask.AddBot()] * 5, ask.Start())
    for number in range(4):
        table.room = door.admit(table.room, "Late", f"late {number}").room
    table.do(HOST, ask.Concede(), ask.BackToLobby())
    assert (table.shares(), len(table.room.party.seats("bot"))) == ([1] * 6, 1)


def test_no_two_players_share_a_colour():
    table = Table(2)
    table.do(HOST, ask.AddBot())
    host, guest, bot = (seat.color for seat in table.room.view().seats)
    assert len({host, guest, bot}) == 3
    assert table.refused(GUEST, ask.ChooseColor(host)) == "color-taken"
    table.do(GUEST, ask.ChooseColor(bot))
    assert [seat.color for seat in table.room.view().seats] == [host, bot, guest]


def test_two_people_at_one_screen_are_dealt_two_shares():
    table = Table(2)
    table.do(GUEST, ask.ShareScreen("Kit"))
    table.do(HOST, *map(ask.Claim, table.lobby.team), ask.Deal())
    assert table.shares() == [2, 4]


def test_the_seating_order_is_the_order_of_play_and_being_ready_lasts_until_the_start():
    table = Table(3)
    assert table.refused(HOST, ask.Reseat((THIRD, HOST))) == "stale"
    table.do(GUEST, ask.Ready(True))
    table.do(HOST, ask.Reseat((HOST, THIRD, GUEST)))
    assert [seat.ready for seat in table.room.view().seats] == [False, False, True]

    table.do(HOST, ask.Start())

    assert [table.lobby.claims[team[0]] for team in table.view.players] == [HOST, THIRD, GUEST]
    assert not any(seat.ready for seat in table.room.view().seats)


def test_a_player_swaps_their_own_survivor_and_the_host_anyones():
    table = Table(3)
    table.do(GUEST, ask.Claim("ann"))
    table.do(THIRD, ask.Claim("nelly"))
    assert table.refused(GUEST, ask.Swap("nelly", "silas")) == "host-only"
    table.do(GUEST, ask.Swap("ann", "nelly"))
    table.do(HOST, ask.Swap("ann", "silas"))
    assert table.lobby.claims == {"nelly": GUEST, "silas": THIRD}
