"""The death of one hero, or of the courier, is the whole team's defeat."""

import pytest

from shamble import Game
from tests.missions.routes import do_tasks
from tests.missions.squad import HEROES, MISSIONS, Squad, mission_id

each_mission = pytest.mark.parametrize("name", MISSIONS)


def dead(squad):
    return [event.who for event in squad.seen("Died")]


@each_mission
def test_the_death_of_one_hero_loses(name):
    squad = Squad.on(name)
    squad.fall("lev")
    assert (squad.ending, dead(squad)) == (("lost", "death"), ["lev"])


@each_mission
def test_the_last_hero_left_behind_can_still_lose_it(name):
    squad = do_tasks(Squad.on(name))
    squad.place(squad.quest.exit)
    for who in HEROES[:5]:
        squad.act("escape", who)
    squad.fall("boris")
    assert (squad.ending, dead(squad)) == (("lost", "death"), ["boris"])


@each_mission
def test_a_team_that_only_waits_is_overrun(name):
    game = Game.new(mission_id(name), seed=0)
    while game.result is None and game.typed_view().round < 20:
        options = game.options()
        game.play({"do": "end-turn"} if {"do": "end-turn"} in options else options[0])
    assert game.result == "lost"


@pytest.fixture
def escorting():
    """Asya has just taken the courier along, and a new round finds them in his cell."""
    squad = do_tasks(Squad.on("signed-for"))
    squad.end_round()
    return squad


def test_one_wound_kills_the_courier_and_loses(escorting):
    escorting.table.add_zombies("K", "walker", 1)
    for _ in HEROES:
        escorting.play({"do": "end-turn"})
    escorting.play({"do": "share", "hits": {"courier": {"zombie": 1}}})
    assert (escorting.ending, dead(escorting)) == (("lost", "death"), ["courier"])


def test_a_hero_can_take_the_wound_for_the_courier(escorting):
    escorting.table.add_zombies("K", "walker", 1)
    escorting.end_round()
    assert (escorting.ending, escorting.hero("asya")["wounds"]) == (None, 1)


def test_the_courier_can_die_alone_before_he_is_found():
    squad = Squad.on("signed-for")
    squad.table.add_zombies("K", "walker", 1)
    squad.end_round()
    assert (squad.ending, dead(squad)) == (("lost", "death"), ["courier"])


def test_a_missed_shot_can_kill_the_courier(escorting):
    escorting.equip("pistol", who="asya")
    escorting.table.add_zombies("K", "walker", 1)
    escorting.will_draw(die=[1])
    escorting.act("attack", "asya", kind="ranged", card="pistol", at="K")
    assert (escorting.ending, dead(escorting)) == (("lost", "death"), ["courier"])


def test_burning_the_morgue_with_a_hero_inside_loses():
    squad = Squad.on("doctors-orders")
    squad.take_objective("W2")
    squad.take_objective("X3")
    squad.walk("E3", "asya")
    squad.end_round()
    squad.open("N", "asya")
    squad.place("N", "lev")
    squad.act("use", "asya", card="molotov", at="N")
    assert (squad.ending, dead(squad)) == (("lost", "death"), ["lev"])
