"""Each quest is won through its own goals, and not a goal sooner."""

import pytest

from tests.quests.crew import BOX, NECROMANCER, QUIET, Crew

WON = ("won", "goals")
FOOD = ["apples", "apples", "salted-meat", "salted-meat", "water", "water"]


def armed(name):
    """A team that can open doors, and stand beside an Abomination."""
    crew = Crew(name)
    crew.teach("ironclad:abomination", "slippery")
    for who in crew.team:
        crew.equip("axe", who=who)
    return crew


def win_by(crew, *deeds):
    for deed in deeds:
        assert crew.game.result is None
        deed()
    assert crew.ending == WON
    assert set(crew.goals) == {"met"}


def rotations(count):
    """Each of the goals in turn is left for last."""
    return pytest.mark.parametrize(
        "order", [[(first + n) % count for n in range(count)] for first in range(count)], ids=str
    )


def test_danse_macabre_is_won_as_the_last_survivor_leaves():
    crew = armed("danse-macabre")
    crew.state.zombies.clear()
    crew.take_objectives()
    win_by(crew, lambda: crew.leave(*crew.team[:-1]), lambda: crew.leave(crew.team[-1]))


@rotations(3)
def test_big_game_hunting_takes_both_kills_and_every_objective_in_any_order(order):
    crew = armed("big-game-hunting")
    crew.take_objectives(but=["T", "K2"])
    crew.take_objective("K2", "red")

    def slay_the_beast():
        crew.table.add_zombies("d3", "abomination", 1)
        crew.equip("axe", "dragon-bile", "torch")
        crew.burn("abomination")

    def slay_its_master():
        if not crew.zone_of("necromancer"):
            crew.will_draw(zombie=[NECROMANCER])
            crew.end_round()
        crew.kill_necromancer(remove="d1")

    def raid_the_laboratory():
        crew.take_objective("T", "blue")

    deeds = [raid_the_laboratory, slay_its_master, slay_the_beast]
    win_by(crew, *(deeds[n] for n in order))


@rotations(3)
def test_the_black_book_takes_the_book_both_artifacts_and_red_in_any_order(order):
    crew = armed("the-black-book")
    crew.take_objective("A3", "blue")
    crew.take_objective("B3", "green")
    crew.take_loot("V")

    def feel_the_power():
        crew.end_round()
        crew.table.survivor("ann").xp = 41
        for xp in (42, 43):
            assert crew.goals[2] == "open"
            crew.table.add_zombies(zone := crew.table.survivor("ann").zone, "walker", 1)
            crew.act("attack", kind="melee", card="axe", at=zone)
            assert crew.table.survivor("ann").xp == xp

    deeds = [lambda: crew.take_objective("K"), lambda: crew.take_loot("Y"), feel_the_power]
    win_by(crew, *(deeds[n] for n in order))
    assert crew.state.objectives.keys() == {"A1", "B1"}


def test_the_shepherds_is_won_with_the_sixth_objective():
    crew = armed("the-shepherds")
    win_by(crew, lambda: crew.take_objectives(but=["E2"]), crew.take_objectives)


def stock_up(crew, food):
    """Ann and Baldric find three cards each."""
    for place, card in enumerate(food):
        who = "ann" if place < 3 else "baldric"
        crew.walk("B2", who)
        crew.end_round()
        crew.will_draw(equipment=[card])
        crew.act("search", who)


def go_below(crew, *team):
    for who in team:
        crew.walk("Y", who)


def test_famine_is_won_in_the_end_phase_that_finds_all_six_fed_and_below():
    crew = armed("famine")
    crew.take_objective("E1", "blue")
    win_by(
        crew,
        lambda: stock_up(crew, FOOD),
        lambda: go_below(crew, *crew.team[:-1]),
        crew.end_round,
        lambda: go_below(crew, crew.team[-1]),
        crew.end_round,
    )
    assert crew.state.phase == "end"


def test_famine_does_not_count_the_shelter_before_the_food():
    crew = armed("famine")
    stock_up(crew, FOOD[:-1])
    crew.place("Y")
    crew.end_round()
    assert crew.goals == ["open", "later"]
    crew.place("B2")
    stock_up(crew, FOOD[-1:])
    crew.end_round()
    assert crew.goals == ["met", "open"]


def test_famine_is_not_won_with_a_zombie_in_the_vault():
    crew = armed("famine")
    stock_up(crew, FOOD)
    crew.place("Y")
    crew.table.add_zombies("Y", "walker", 1)
    win_by(
        crew,
        crew.end_round,
        lambda: crew.act("attack", kind="melee", card="axe", at="Y"),
        crew.end_round,
    )


def eat(crew, card):
    slot = next(item.slot for item in crew.table.survivor("ann").gear if item.card == card)
    crew.play({"do": "discard", "who": "ann", "slot": slot, "card": card})


def test_the_six_foods_must_be_held_at_one_moment():
    crew = armed("famine")
    stock_up(crew, FOOD[:-1])
    eat(crew, "apples")
    stock_up(crew, FOOD[-1:])
    assert (crew.goals[0], crew.view["goals"][0]["progress"]) == ("open", 5)


def test_food_once_gathered_may_be_eaten():
    crew = armed("famine")
    stock_up(crew, FOOD)
    eat(crew, "apples")
    crew.place("Y")
    win_by(crew, crew.end_round)


@pytest.mark.parametrize("name", ["the-commandry", "in-caligine-abditus"])
def test_an_escape_is_won_as_the_last_survivor_leaves(name):
    crew = armed(name)
    crew.take_objectives()
    win_by(crew, lambda: crew.leave(*crew.team[:-1]), lambda: crew.leave(crew.team[-1]))


def test_nobody_leaves_by_an_exit_with_a_zombie_in_it():
    crew = armed("the-commandry")
    crew.place("i6")
    crew.table.add_zombies("i6", "walker", 1)
    assert crew.refusal("escape") == "zombies-here"


def test_an_escape_needs_only_the_living():
    crew = armed("the-commandry")
    crew.place("i6", *crew.team[:-1])
    crew.table.add_zombies(crew.quest.start, "walker", 3)
    win_by(crew, lambda: crew.leave(*crew.team[:-1]), crew.end_round)
    assert len(crew.seen("Died")) == 1


def test_dead_trail_is_won_by_the_objectives_the_artifacts_and_then_the_exit():
    crew = armed("dead-trail")
    win_by(
        crew,
        crew.take_objectives,
        lambda: crew.take_loot("Y"),
        lambda: crew.take_loot("V"),
        lambda: crew.leave(*crew.team[:-1]),
        lambda: crew.leave(crew.team[-1]),
    )


@rotations(2)
def test_the_exit_of_dead_trail_is_shut_until_both_other_goals_are_met(order):
    crew = armed("dead-trail")
    crew.take_objective("F1", "blue")
    crew.take_objective("F3", "green")
    crew.take_loot("V")
    crew.place(crew.quest.exit, "baldric")
    deeds = [crew.take_objectives, lambda: crew.take_loot("Y")]
    for n in order:
        assert crew.refusal("escape", "baldric") == "exit-shut"
        deeds[n]()
    crew.leave("baldric")
    assert crew.view["survivors"]["baldric"]["status"] == "escaped"


@rotations(2)
def test_the_evil_temple_takes_both_weapons_and_the_abomination_in_any_order(order):
    crew = armed("the-evil-temple")
    crew.take_objectives()
    crew.take_loot("Y")
    crew.walk("V")
    crew.act("take-card", card="inferno")

    def burn_the_god():
        crew.burn("abomination")
        crew.hold("axe")

    deeds = [lambda: crew.take_loot("V"), burn_the_god]
    win_by(crew, *(deeds[n] for n in order))


def test_an_artifact_once_taken_counts_though_it_is_thrown_away():
    crew = armed("the-evil-temple")
    crew.place("V", "ann")
    for card in ("inferno", "orcish-crossbow"):
        crew.start("take-card", card=card)
        crew.play({"do": "decline"})
    assert (crew.cards(), crew.goals) == (["axe"], ["met", "open"])


def open_hellhole():
    crew = armed("the-hellhole")
    crew.walk("H")
    crew.walk("e3")
    return crew


def lure_necromancer(crew, token=0):
    crew.will_draw(zombie=[*[QUIET] * token, NECROMANCER])
    crew.end_round()


def corner_spawns(crew, *outside):
    for zone in outside:
        lure_necromancer(crew)
        crew.kill_necromancer(remove=zone)


def burn_hellhole(crew):
    crew.equip("axe", "dragon-bile", "torch")
    crew.burn("H")


def test_the_hellhole_is_won_by_two_kills_and_then_a_fire():
    crew = open_hellhole()
    crew.take_objective("C2")
    crew.will_draw(equipment=["torch"])
    crew.act("search")
    corner_spawns(crew, "i5")
    assert crew.goals == ["open", "later"]
    corner_spawns(crew, "a3")
    assert (crew.spawns, crew.goals) == (["H"] * 4, ["met", "open"])
    win_by(crew, lambda: crew.burn("H"))


def test_killing_a_necromancer_who_entered_outside_the_hellhole_gathers_nothing():
    crew = open_hellhole()
    lure_necromancer(crew, token=2)
    assert crew.zone_of("necromancer") == "i5"
    crew.kill_necromancer(remove="a3")
    assert crew.spawns == ["H", "H", "i5", "i5"]


def test_a_fire_before_the_tokens_are_gathered_is_an_ordinary_one():
    crew = open_hellhole()
    burn_hellhole(crew)
    corner_spawns(crew, "i5", "a3")
    assert (len(crew.seen("FireBurned")), crew.goals) == (1, ["met", "open"])


def test_the_fire_that_gathers_the_last_token_does_not_also_win():
    crew = open_hellhole()
    corner_spawns(crew, "i5")
    lure_necromancer(crew)
    crew.place("e3")
    crew.equip("dragon-bile", "torch")
    crew.act("use", card="dragon-bile", at="H")
    crew.start("use", card="torch", at="H")
    crew.play({"do": "pick-zone", "zone": "a3"})
    assert crew.goals == ["met", "open"]


def test_a_fire_outside_the_hellhole_does_not_win():
    crew = open_hellhole()
    corner_spawns(crew, "i5", "a3")
    crew.equip("dragon-bile", "torch")
    crew.burn("e4")
    assert (len(crew.seen("FireBurned")), crew.goals) == (1, ["met", "open"])


def test_the_fire_does_not_win_while_a_necromancers_own_token_is_outside():
    crew = open_hellhole()
    corner_spawns(crew, "i5", "a3")
    crew.will_draw(zombie=[NECROMANCER])
    crew.place("d6", "ann")
    crew.open("J")
    burn_hellhole(crew)
    assert crew.goals == ["met", "open"]
    crew.end_round()
    crew.kill_necromancer(remove="J")
    win_by(crew, lambda: burn_hellhole(crew))


def test_trial_by_fire_is_won_by_burning_the_abomination_with_the_vaults_bile():
    crew = armed("trial-by-fire")
    crew.equip("axe", "torch")
    win_by(
        crew, crew.take_objectives, lambda: crew.take_loot("V"), lambda: crew.burn("abomination")
    )


def test_samsons_hammer_wins_trial_by_fire_as_well():
    crew = armed("trial-by-fire")
    crew.equip("hammer", who="samson")
    crew.table.survivor("samson").skills += BOX.survivors["samson"].skills["red"][:1]
    crew.walk("e6", "samson")
    crew.end_round()
    win_by(
        crew,
        lambda: crew.walk("T", "samson"),
        lambda: crew.act("attack", "samson", kind="melee", card="hammer", at="T"),
    )


def test_no_lesser_kill_wins_trial_by_fire():
    crew = armed("trial-by-fire")
    crew.table.add_zombies("c9", "fatty", 1)
    crew.equip("dragon-bile", "torch")
    crew.burn("fatty")
    assert (crew.zone_of("fatty"), crew.goals) == (None, ["open"])
