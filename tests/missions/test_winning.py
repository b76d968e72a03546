"""Do the tasks, then get every hero out through an evacuation Zone that is free of Zombies."""

import pytest

from shamble import Game
from tests.missions.routes import do_tasks, route_of, won
from tests.missions.squad import HEROES, MISSIONS, Squad
from tests.support import city_walkthrough

each_mission = pytest.mark.parametrize("name", MISSIONS)


@each_mission
def test_a_mission_is_won_by_its_tasks_and_then_evacuation(name):
    squad = won(name)
    assert squad.ending == ("won", "goals")
    assert {hero["status"] for hero in squad.view["survivors"].values()} == {"escaped"}


@each_mission
def test_evacuation_is_shut_until_the_last_task_is_done(name):
    squad, refusals = Squad.on(name), set()
    for _ in route_of(squad):
        trial = squad.twin()
        trial.place(squad.quest.exit, "boris")
        refusals.add(trial.refusal("escape", "boris"))
        assert trial.goals[-1] == "later"
    assert refusals == {"exit-shut"}
    assert squad.goals[-1] == "open"


@each_mission
def test_five_heroes_out_is_not_yet_a_win(name):
    squad = do_tasks(Squad.on(name))
    squad.place(squad.quest.exit)
    for who in HEROES[:5]:
        squad.act("escape", who)
    assert squad.ending is None
    squad.act("escape", HEROES[5])
    assert squad.ending == ("won", "goals")


def test_a_zombie_in_the_evacuation_zone_bars_it():
    squad = do_tasks(Squad.on("closing-time"))
    squad.end_round()
    squad.walk("f3", "asya")
    squad.end_round()
    squad.table.add_zombies("f3", "walker", 1)
    assert squad.refusal("escape", "asya") == "zombies-here"
    squad.act("attack", "asya", kind="melee", card="fire-axe", at="f3")
    squad.act("escape", "asya")
    assert squad.hero("asya")["status"] == "escaped"


@pytest.mark.parametrize("players", [[HEROES], [HEROES[3:], HEROES[:3]], [[h] for h in HEROES]])
def test_the_walkthrough_wins_with_real_luck_and_leaves_two_heroes_keep_rolls(players):
    seed, answers = city_walkthrough.winning_line(players)
    game = Game.new(city_walkthrough.QUEST, seed=seed, players=players)
    for answer in answers:
        game.play(answer)
    sequel = game.next_mission(seed=0)
    for _ in range(2):
        assert sequel.view()["question"]["ask"] == "keep-rolls"
        sequel.play({"do": "accept"})
