import tomllib
from importlib.resources import files

import pytest
from msgspec.structs import asdict, replace

from shamble import Game
from shamble.engine.options import Options
from shamble.game.catalog import catalog, entry_of
from shamble.quests.library import built_in
from shamble.rules import RULE_SETS

LESSONS = catalog().lessons


def test_each_rule_set_has_a_lesson_that_is_not_among_the_quests():
    assert [lesson.rules for lesson in LESSONS] == list(RULE_SETS)
    assert not {lesson.id for lesson in LESSONS} & {*built_in(), *(q.id for q in catalog().quests)}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.rules)
def test_a_pupil_who_stays_indoors_is_never_hurt(lesson):
    game = Game.new(lesson.id, seed=0, players=[lesson.team])
    while game.typed_view().round < 40:
        end_turn = {"do": "end-turn"}
        game.play(end_turn if end_turn in game.options() else game.options()[0])
    assert [survivor.wounds for survivor in game.typed_view().survivors.values()] == [0, 0]


def test_the_supplies_are_those_of_the_boxes():
    village, city = catalog().supplies["black-plague"], catalog().supplies["second-edition"]
    assert (len(village.zombie_cards), len(city.zombie_cards)) == (54, 40)
    assert (village.cabal_size, city.cabal_size) == (6, 0)
    assert catalog().boxes["second-edition"].equipment["fire-axe"].keep == 3
    assert city.starting_cards["fire-axe"].keep == 0


def test_the_most_boxes_is_the_most_that_a_game_takes():
    quest, most = catalog().quests[0], catalog().supplies["black-plague"].most_boxes
    Game.new(quest.id, options=Options(boxes=most))
    with pytest.raises(ValueError, match="boxes"):
        Game.new(quest.id, options=Options(boxes=most + 1))


def test_a_quest_carries_its_measured_wins_only_as_it_was_measured():
    figures = tomllib.loads((files("shamble.quests") / "measured.toml").read_text(encoding="utf-8"))
    assert {quest.id: asdict(quest.measured) for quest in catalog().quests} == figures
    id, _, famine = built_in()["black-plague/famine"]
    assert entry_of(id, replace(famine, spawns=famine.spawns[:1])).measured is None


def test_a_preview_does_not_draw_the_random_artifacts():
    id, _, famine = built_in()["black-plague/famine"]
    stocked = replace(famine, loot={famine.start: ("water", "artifact")})
    assert entry_of(id, stocked).preview.loot == {famine.start: ("artifact", "water")}
