"""A room on a quest that is not built in."""

import pytest
from msgspec.structs import replace

from shamble.game.history import Entry
from shamble.game.travel import pack_for_travel, unpack_on_arrival
from shamble.quests.format import Team
from shamble.quests.library import lessons
from shamble.rooms import commands as do
from tests.rooms.sitting import GUEST, HOST, THIRD, Table
from tests.support.own_quests import ferry

ID = "shared/ferry"
FAMINE = "black-plague/famine"
FOR_SIX_ONLY = "black-plague/the-commandry"


def table_on(quest, seats=2):
    table = Table(seats)
    table.do(HOST, do.ChooseQuest(ID), found=quest)
    return table


def test_own_survivors_lead_the_team_with_the_cards_that_they_prefer():
    table = table_on(ferry())
    assert table.lobby.team[:2] == ("greta", "osip")
    assert (table.lobby.gear["greta"][0], table.lobby.gear["osip"][0]) == ("hammer", "short-bow")
    assert table.refused(HOST, do.ChooseTeam((*table.lobby.team, "nelly")), "1 to 3") == "bad-team"
    table.do(HOST, do.ChooseTeam(("nelly", "osip")))
    table.do(GUEST, do.Claim("osip"))
    table.do(HOST, do.Start())
    assert table.view.players == (("nelly",), ("osip",))
    assert table.view.survivors["osip"].skills == ("tough",)


def test_they_leave_with_their_quest_and_others_keep_their_claims():
    table = table_on(ferry())
    table.do(GUEST, do.Claim("greta"), do.Claim("ann"))
    table.do(HOST, do.ChooseQuest(FAMINE))
    assert (table.room.own_quest, table.lobby.claims) == (None, {"ann": GUEST})
    assert table.refused(HOST, do.ChooseTeam(("greta",))) == "bad-team"


def test_a_team_that_suits_stays():
    table = Table(1)
    table.do(HOST, do.ChooseTeam(("nelly", "ann")))
    table.do(HOST, do.ChooseQuest(ID), found=replace(ferry(), survivors={}))
    assert table.lobby.team == ("nelly", "ann")


def test_no_command_runs_the_checker(monkeypatch):
    table, quest = Table(1), ferry()
    lessons()  # Read once by a process.
    monkeypatch.setattr("shamble.quests.reading.check", pytest.fail)
    table.do(HOST, do.ChooseQuest(ID), found=quest)
    table.do(HOST, do.ChooseTeam(("greta",)), do.Start(), do.Concede(), do.BackToLobby())
    assert table.room.own_quest == quest


def test_a_campaign_takes_the_whole_team_on_to_a_built_in_mission():
    table = table_on(replace(ferry(), next=FOR_SIX_ONLY, team=Team(8, 8, 8)))
    table.do(HOST, do.Start())
    team, won = table.lobby.team, table.room.game.table.copy()
    won.state.result = "won"
    table.room = replace(table.room, game=table.room.game.at(won))

    table.do(HOST, do.NextMission())
    assert (table.view.quest.id, set(table.view.survivors)) == (FOR_SIX_ONLY, set(team))
    game = table.room.game
    file = pack_for_travel(game, [Entry(None, [], game.view())], seed=1)
    assert unpack_on_arrival(file, seed=2).game().view() == game.view()

    table.do(HOST, do.Concede(), do.BackToLobby(), do.Start())
    assert (table.view.quest.id, table.lobby.team) == (FOR_SIX_ONLY, team)


def test_those_who_are_here_are_dealt_to_first():
    table = table_on(ferry(), seats=3)
    table.away = {GUEST}
    table.do(HOST, do.ChooseTeam(("greta", "osip")), do.Start())
    assert table.lobby.claims == {"greta": HOST, "osip": THIRD}
