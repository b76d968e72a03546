"""The six missions as a set, and what every map must have to be fair."""

from collections import Counter

import pytest

from shamble import Game
from shamble.quests.checks import board_of
from shamble.quests.library import built_in
from tests.missions.squad import HEROES, MISSIONS, Squad, mission_id, mission_named

each_mission = pytest.mark.parametrize("name", MISSIONS)


def test_six_missions_run_from_easy_to_hard_each_leading_to_the_next():
    ids = [name for name, listing in built_in().items() if listing.quest.rules == "second-edition"]
    quests = [mission_named(name) for name in MISSIONS]
    assert ids == [mission_id(name) for name in MISSIONS]
    assert [quest.number for quest in quests] == [1, 2, 3, 4, 5, 6]
    assert [quest.next for quest in quests] == [*ids[1:], None]
    assert [quest.difficulty for quest in quests] == 2 * ["easy"] + 2 * ["medium"] + 2 * ["hard"]


def test_no_two_missions_ask_for_the_same_things():
    asked = {frozenset(map(type, mission_named(name).goals)) for name in MISSIONS}
    assert len(asked) == 6


@each_mission
def test_a_mission_takes_exactly_six_heroes(name):
    with pytest.raises(ValueError, match="takes 6 survivors, not 5"):
        Game.new(mission_id(name), players=[HEROES[:5]])


@each_mission
def test_a_mission_has_its_words_in_both_languages(name):
    quest = mission_named(name)
    assert quest.name.keys() == quest.briefing.keys() == {"en", "ru"}


@each_mission
def test_a_map_is_four_to_nine_whole_tiles_of_short_streets_and_small_rooms(name):
    board = board_of(mission_named(name))
    assert (board.plan.width % 3, board.plan.height % 3) == (0, 0)
    assert 4 * 9 <= len(board.plan.cells) == board.plan.width * board.plan.height <= 9 * 9
    for zone, kind in board.kinds.items():
        assert len(board.cells[zone]) <= (1 if kind == "street" else 3), zone


@each_mission
def test_every_spawn_token_is_on_a_street_at_the_rim_with_an_open_way_to_the_start(name):
    """Doors never shut again, so there is nowhere for a hero to sit a mission out."""
    squad = Squad.on(name)
    board, plan = squad.table.board, squad.table.board.plan
    for token in squad.quest.spawns:
        (cell,) = board.cells[token.at]
        assert board.kinds[token.at] == "street"
        assert cell.x in (0, plan.width - 1) or cell.y in (0, plan.height - 1)
        assert token.at in squad.table.layout.distances(squad.quest.start)


@each_mission
def test_a_team_with_nothing_to_open_a_door_has_a_room_to_search(name):
    squad = Squad.on(name)
    reached = squad.table.layout.distances(squad.quest.start)
    assert "room" in {squad.table.board.kinds[zone] for zone in reached}


@each_mission
def test_every_zone_has_a_way_in(name):
    board = board_of(quest := mission_named(name))
    reached = [quest.start]
    for zone in reached:
        reached += {*board.openings[zone], *board.doors_of[zone]} - set(reached)
    assert Counter(reached) == Counter(board.kinds.keys())


@each_mission
def test_dark_rooms_are_rooms_that_are_still_shut(name):
    squad = Squad.on(name)
    assert set() < set(squad.quest.dark) <= set(squad.view["unopened"])
