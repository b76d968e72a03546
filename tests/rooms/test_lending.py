"""One person's absence never ends the evening."""

import pytest

from shamble.engine.answers import Activate, Discard, EndTurn, MakeNoise
from shamble.rooms import commands as ask
from shamble.rooms.door import admit
from shamble.rooms.playing import MAX_UNDO
from shamble.rooms.referee import welcome_back
from tests.rooms.sitting import GUEST, HOST, THIRD, Table

BOT = 3
END_TURN, NOISE = ask.Play(EndTurn()), ask.Play(MakeNoise())
BITTEN = '''
rules = "second-edition"
plan = """
+---+
| a |
+---+
"""
survivors.asya = { at = "a", hands = ["fire-axe"], wounds = 1 }
survivors.lev = { at = "a" }
zombies.a = { walker = 1 }
'''


@pytest.fixture
def table():
    """Three seats of two Survivors, and the guest is asked."""
    table = Table(3)
    table.do(HOST, ask.ChooseFirst(GUEST), ask.Start())
    return table


def team_of(table, seat):
    return table.view.players[seat]


def test_one_input_ends_all_the_turns_of_an_absent_player_and_one_undo_takes_it_back(table):
    before = table.view
    table.away = {GUEST}
    table.do(HOST, ask.EndWait())

    assert table.room.asked() == THIRD
    assert [table.view.survivors[who].status for who in team_of(table, GUEST)] == ["done", "done"]
    table.do(HOST, ask.Undo())
    assert table.view == before


def test_an_absent_players_question_takes_the_suggested_answer():
    table = Table(2, BITTEN)
    table.do(HOST, END_TURN, ask.PassHost(GUEST))
    table.do(GUEST, END_TURN)
    table.away = {HOST}
    assert (table.room.asked(), table.room.game.view()["question"]["ask"]) == (HOST, "share")

    table.do(GUEST, ask.EndWait())

    assert [table.view.survivors[who].wounds for who in ("asya", "lev")] == [1, 1], "the healthiest"


def test_ending_a_wait_stops_with_the_round_even_if_only_the_absent_have_survivors():
    table = Table(2)
    table.do(GUEST, *map(ask.Claim, table.lobby.team))
    table.do(HOST, ask.Start())
    table.away = {GUEST}
    table.do(HOST, ask.EndWait())
    assert (table.view.round, table.room.asked()) == (2, GUEST)


def test_only_the_host_ends_a_wait_and_only_for_someone_who_is_away_now(table):
    assert table.refused(HOST, ask.EndWait()) == "not-away"
    table.away = {GUEST}
    assert table.refused(THIRD, ask.EndWait()) == "host-only"
    assert table.refused(HOST, ask.EndWait(), seen=1) == "stale"


def test_a_borrower_plays_and_discards_and_the_owner_does_not_until_taking_back(table):
    game, team = table.room.game, team_of(table, GUEST)
    discard = ask.Play(next(aside for aside in game.asides() if aside.who == team[1]))
    table.do(GUEST, ask.Lend(team, THIRD))

    assert table.room.game is game, "lending changes no state"
    assert table.refused(GUEST, NOISE) == table.refused(GUEST, discard) == "not-yours"
    table.do(THIRD, NOISE, discard)
    table.do(GUEST, ask.TakeBack(), NOISE)
    assert table.refused(THIRD, NOISE) == "not-yours"


def test_nobody_gives_away_the_survivors_of_a_player_who_is_here(table):
    who = team_of(table, GUEST)[0]
    for command in (ask.Lend((who,), THIRD), ask.HandOver(who, THIRD)):
        table.away = set()
        assert table.refused(HOST, command) == "not-away"
        table.away = {GUEST}
        assert table.refused(THIRD, command) == "not-yours"
    assert table.refused(HOST, ask.Lend(("zed",), THIRD)) == "bad-team"
    assert table.refused(HOST, ask.Lend((who,), 9)) == "no-seat"


def test_a_borrower_may_pass_a_loan_on_but_not_give_it_away(table):
    who = team_of(table, GUEST)[0]
    table.do(GUEST, ask.Lend((who,), THIRD))
    assert table.refused(THIRD, ask.HandOver(who, THIRD)) == "not-yours"
    table.do(THIRD, ask.Lend((who,), HOST))
    assert table.room.asked() == HOST
    table.do(HOST, ask.Lend((who,), GUEST))
    assert table.room.party.loans == {}


def test_what_was_lent_in_an_absence_comes_back_on_return_and_an_own_loan_does_not(table):
    first, second = team_of(table, GUEST)
    table.do(GUEST, ask.Lend((second,), THIRD))
    table.away = {GUEST}
    table.do(HOST, ask.Lend((first,)))
    assert (table.room.asked(), table.room.party.member(BOT).role) == (BOT, "bot")

    back = welcome_back(table.room, GUEST, "token 1", table.attendance).room

    assert (back.asked(), back.view().loans) == (GUEST, {second: THIRD})
    assert back.party.seats("bot") == (), "a bot with nothing to play leaves"
    assert welcome_back(back, GUEST, "token 1", table.attendance) is None


def test_a_latecomer_is_handed_one_survivor_of_a_players_two(table):
    table.room = admit(table.room, "Late", "token").room
    late, second = table.room.party.seats()[-1], team_of(table, GUEST)[1]
    assert table.refused(late, NOISE) == "not-yours"

    table.do(GUEST, ask.HandOver(second, late), END_TURN)

    assert table.refused(GUEST, NOISE) == "not-yours"
    table.do(late, NOISE, END_TURN)
    assert table.room.asked() == THIRD


def test_a_bot_leaves_the_teams_choices_to_a_person_who_is_here():
    table = Table(2, BITTEN)
    bot = 2
    table.do(HOST, ask.Lend(("asya",)))
    table.do(bot, END_TURN)
    table.do(GUEST, END_TURN)
    assert (table.room.game.view()["question"]["ask"], table.room.asked()) == ("share", GUEST)

    table.away = {GUEST}
    table.do(HOST, ask.Rename("Still here"))
    assert table.room.asked() == HOST

    table.away = {HOST, GUEST}
    table.do(HOST, ask.Rename("Gone"))
    assert table.room.asked() == bot


def test_loans_end_with_the_evenings_game_and_claims_stay(table):
    claims = table.lobby.claims
    table.do(GUEST, ask.Lend(team_of(table, GUEST)))
    table.do(HOST, ask.Concede(), ask.BackToLobby())
    assert (table.room.party.loans, table.lobby.claims) == ({}, claims)
    assert table.room.party.seats() == (HOST, GUEST, THIRD)


def test_a_discard_cannot_ride_on_a_turns_answer(table):
    theirs = next(aside for aside in table.room.game.asides() if aside.who in team_of(table, HOST))
    assert isinstance(theirs, Discard)
    assert table.refused(GUEST, ask.Play(MakeNoise(), (theirs,))) == "malformed"


def test_further_answers_are_one_input_and_never_reach_another_survivor(table):
    before, (first, second) = table.view, team_of(table, GUEST)
    table.do(GUEST, ask.Play(MakeNoise(), (MakeNoise(), EndTurn(), EndTurn(), EndTurn())))

    assert table.view.noise == {before.survivors[first].zone: 2}
    assert table.view.turn.who == second
    table.do(GUEST, ask.Undo())
    assert table.view == before
    assert table.refused(GUEST, ask.Play(MakeNoise(), (MakeNoise(),) * 3)) == "no-actions"


def test_a_move_is_stale_only_if_the_game_has_moved_on(table):
    seen = table.room.version
    table.do(HOST, ask.Rename("Busy"))
    table.do(GUEST, NOISE, seen=seen)
    assert table.refused(GUEST, NOISE, seen=seen) == "stale"


def test_free_inputs_cannot_pile_up_states_for_ever(table):
    first, second = team_of(table, GUEST)
    table.do(GUEST, *[ask.Play(Activate(second)), ask.Play(Activate(first))] * (MAX_UNDO // 2 + 1))
    assert table.room.game.undo_depth == len(table.room.party.undoable) == 1


def test_the_host_can_end_the_wait_for_a_bot_that_is_stuck(table):
    table.do(GUEST, ask.Lend(team_of(table, GUEST)))
    table.do(HOST, ask.EndWait())
    assert table.room.asked() == THIRD
