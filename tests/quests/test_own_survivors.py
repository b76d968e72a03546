"""Survivors whom a quest brings."""

import pytest
from msgspec.structs import replace

from shamble import Game
from shamble.bots.planner import decide
from shamble.game import codec
from shamble.game.travel import pack_for_travel, unpack_on_arrival
from shamble.quests.format import OwnSurvivor, SkillTree
from shamble.quests.goals import HoldOut
from shamble.quests.library import find_quest
from shamble.quests.survivors import portraits
from shamble.rules import RULE_SETS
from tests.quests.mill import EXAMPLE, MILL

GRETA = MILL.survivors["greta"]
RECRUIT = OwnSurvivor({"en": "Recruit"}, "ann", SkillTree(*[("lucky",)] * 4))


def test_she_leads_the_default_team_with_her_skill_and_her_favourite_card(tmp_path):
    file = tmp_path / "the-mill.toml"
    file.write_bytes(EXAMPLE.encode())
    view = Game.new(file, seed=0).view()
    assert view["players"] == [["greta"], ["ann"], ["baldric"], ["clovis"], ["nelly"], ["samson"]]
    assert view["quest"]["survivors"] == {
        "greta": {"name": {"en": "Greta", "ru": "Грета"}, "portrait": "gerda"}
    }
    assert view["survivors"]["greta"]["skills"] == ["slippery"]
    assert view["survivors"]["greta"]["gear"]["hand1"]["card"] == "hammer"


def test_the_default_team_leaves_out_one_whose_face_is_borrowed():
    team = Game.new(replace(MILL, survivors={"recruit": RECRUIT})).view()["survivors"]
    assert list(team) == ["recruit", "baldric", "clovis", "nelly", "samson", "silas"]


def test_she_learns_from_her_own_tree():
    game = Game.new(replace(MILL, start="M", objective_xp=19), seed=0, players=[["greta"]])
    game.play({"do": "take-objective"})
    assert [option["skill"] for option in game.options()] == ["free-action:melee", "tough"]


def test_she_is_played_by_a_bot_and_travels_in_a_save():
    game = Game.new(MILL, seed=0, players=[["greta"]])
    for _ in range(4):
        game.play(decide(game).answer)
    assert Game.load(game.save()).view() == game.view()
    packed = pack_for_travel(game, codec.unpack(game.save()).history, seed=1)
    assert unpack_on_arrival(packed, seed=2).game().view() == game.view()


def test_she_keeps_her_name_in_the_next_mission():
    quest = replace(MILL, goals=(HoldOut(rounds=1),), spawns=(), next="black-plague/dead-trail")
    game = Game.new(quest, seed=0, players=[["greta"]])
    game.play({"do": "end-turn"})
    assert game.next_mission().view()["quest"]["survivors"]["greta"]["name"] == GRETA.name


def test_the_second_edition_has_starting_cards_for_six_however_many_there_are():
    own = {f"r{n}": replace(RECRUIT, portrait=face) for n, face in enumerate(portraits()[:7])}
    quest = replace(find_quest("lessons/second-edition").quest, team=MILL.team, survivors=own)
    assert list(Game.new(quest).view()["survivors"]) == list(own)[:6]
    with pytest.raises(ValueError, match="takes 1 to 6 survivors, not 7"):
        Game.new(quest, players=[list(own)])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_skill_of_the_rule_set_can_be_had(rules):
    quest = find_quest(f"lessons/{rules}").quest
    weapon = {"black-plague": "axe", "second-edition": "katana"}[rules]
    for printed in RULE_SETS[rules].box.skills:
        skill = printed.replace("*", weapon)
        recruit = replace(RECRUIT, skills=replace(RECRUIT.skills, blue=(skill,)))
        game = Game.new(replace(quest, survivors={"recruit": recruit}), seed=0)
        assert game.table.survivor("recruit").skills == (skill,)
