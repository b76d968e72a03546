"""Every way to lose each quest."""

import pytest

from shamble.engine.state import SpawnToken
from tests.quests.crew import NECROMANCER, QUESTS, QUIET, Crew

LONGEST_FLIGHT = 15


def bystanders(name, size=6):
    """A team that no Necromancer or Abomination can harm, and that none stops to fight."""
    crew = Crew(name, size)
    crew.teach("rotten")
    return crew


def let_one_escape(crew):
    """He enters by the last token, which is never one that a door shuts in."""
    crew.will_draw(zombie=[*[QUIET] * (len(crew.spawns) - 1), NECROMANCER])
    escapes = len(crew.seen("ZombieFled"))
    for _ in range(LONGEST_FLIGHT):
        crew.end_round()
        if len(crew.seen("ZombieFled")) > escapes:
            return
        assert crew.game.result is None
    pytest.fail("he found no way out")


@pytest.mark.parametrize("name", [name for name in QUESTS if name != "famine"])
def test_a_quest_is_lost_with_the_last_survivor_and_no_sooner(name):
    crew = Crew(name)
    crew.state.zombies.clear()
    crew.table.add_zombies(crew.quest.start, "walker", 20)
    crew.table.survivor("samson").skills = ()  # With every die a 6, Iron hide never fails.
    while crew.table.on_board():
        assert crew.ending is None
        assert crew.state.round < 20
        crew.end_round()
    assert (len(crew.seen("Died")), crew.ending) == (6, ("lost", "all-dead"))


def test_famine_is_lost_with_the_first_death():
    crew = Crew("famine")
    crew.place("A1", "ann")
    crew.table.add_zombies("A1", "walker", 2)
    crew.end_round()
    assert (crew.table.survivor("ann").wounds, crew.ending) == (2, None)
    crew.end_round()
    assert (len(crew.seen("Died")), crew.ending) == (1, ("lost", "death"))


def test_famine_is_lost_by_a_death_at_a_friends_hand():
    crew = Crew("famine")
    crew.equip("dragon-bile", "torch")
    crew.place("d4", "baldric")
    crew.act("use", card="dragon-bile", at="d4")
    crew.act("use", card="torch", at="d4")
    assert crew.ending == ("lost", "death")


@pytest.mark.parametrize("name", QUESTS[1:])
def test_a_quest_is_lost_when_a_necromancer_escapes_with_six_tokens_out(name):
    crew = bystanders(name)
    while len(crew.spawns) < 6:
        assert crew.ending is None
        let_one_escape(crew)
    assert crew.ending == ("lost", "invasion")


@pytest.mark.parametrize(("size", "limit"), [(1, 6), (7, 7), (10, 8), (12, 9)])
def test_a_larger_team_loses_at_its_own_limit(size, limit):
    crew = bystanders("big-game-hunting", size)
    while crew.ending is None:
        let_one_escape(crew)
    assert (len(crew.spawns), crew.ending) == (limit, ("lost", "invasion"))


@pytest.mark.parametrize(("tokens", "ending"), [(4, None), (5, ("lost", "invasion"))])
def test_with_every_token_in_the_hellhole_he_escapes_at_his_next_activation(tokens, ending):
    crew = Crew("the-hellhole")
    crew.state.spawns = (SpawnToken("H"),) * tokens
    crew.will_draw(zombie=[NECROMANCER])
    crew.end_round()
    assert (crew.zone_of("necromancer"), crew.ending) == ("H", None)
    crew.end_round()
    assert (crew.zone_of("necromancer"), crew.ending) == (None, ending)
