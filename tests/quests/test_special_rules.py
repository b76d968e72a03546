"""What each quest's Objectives, locks and decks do."""

import pytest

from tests.quests.crew import (
    ABOMINATION,
    DOUBLE_SPAWN,
    NECROMANCER,
    QUESTS,
    QUIET,
    WALKER,
    Crew,
    quest_named,
)

LOCKS = [(name, lock) for name in QUESTS for lock in quest_named(name).locks]


def take(crew, zone, color):
    crew.place(zone, "ann")
    crew.take_objective(zone, color if crew.state.objectives[zone] is None else None)


def draws(crew):
    return [event.zone for event in crew.seen("ZombieCardDrawn")]


def at_peace(name):
    crew = Crew(name)
    crew.state.zombies.clear()
    crew.equip("axe")
    return crew


@pytest.mark.parametrize("name", QUESTS)
def test_an_objective_gives_its_taker_5_experience(name):
    crew = Crew(name)
    take(crew, next(iter(crew.state.objectives)), "red")
    assert [crew.table.survivor(who).xp for who in crew.team] == [5, 0, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("name", "lock"), LOCKS, ids=[f"{name}:{'-'.join(lock.between)}" for name, lock in LOCKS]
)
def test_a_lock_holds_until_its_own_key_is_taken(name, lock):
    crew = at_peace(name)
    outside, inside = lock.between
    face_down = iter(sorted(crew.state.face_down, key=lambda color: color == lock.key))
    colors = {zone: color or next(face_down) for zone, color in crew.state.objectives.items()}
    for zone in sorted(colors, key=lambda zone: colors[zone] == lock.key):
        crew.place(outside, "ann")
        assert crew.refusal("open", to=inside, card="axe") == "locked"
        take(crew, zone, colors[zone])
    crew.place(outside, "ann")
    crew.open(inside)
    assert inside in crew.table.layout.exits[outside]


@pytest.mark.parametrize(
    ("name", "objective", "red", "green"),
    [("danse-macabre", "H", ["a"], "f"), ("the-black-book", "A3", ["e1", "f5", "b6"], "a2")],
)
def test_the_green_spawn_zone_wakes_with_the_green_objective(name, objective, red, green):
    crew = at_peace(name)
    crew.end_round()
    take(crew, objective, "green")
    assert draws(crew) == red
    crew.end_round()
    assert draws(crew) == [*red, *red, green]


def test_the_tutorial_reads_an_abomination_as_a_fatty_from_the_fatty_supply():
    crew = at_peace("danse-macabre")
    crew.will_draw(zombie=[ABOMINATION])
    crew.end_round()
    assert (crew.state.zombies, crew.table.spare("fatty")) == ({"a": {"fatty": 1}}, 13)


def test_the_tutorials_abomination_card_activates_the_fatties_when_none_is_left():
    crew = at_peace("danse-macabre")
    crew.table.add_zombies("H", "fatty", 14)
    crew.will_draw(zombie=[ABOMINATION])
    crew.end_round()
    assert [(e.kind, e.cause) for e in crew.seen("ExtraActivation")] == [("fatty", "shortage")]
    assert crew.seen("Spawned") == []


def test_the_laboratory_summons_a_necromancer_with_his_token_and_his_escort():
    crew = Crew("big-game-hunting")
    crew.will_draw(zombie=[WALKER])
    take(crew, "L2", "blue")
    assert crew.state.zombies == {"L2": {"walker": 1, "necromancer": 1}}
    assert (draws(crew), crew.spawns) == (["L2"], ["L2", "a5", "d1", "f3"])


def test_a_double_spawn_for_his_escort_is_two_cards_on_the_spot():
    crew = Crew("big-game-hunting")
    crew.will_draw(zombie=[DOUBLE_SPAWN, WALKER, WALKER])
    take(crew, "L2", "blue")
    assert crew.state.zombies == {"L2": {"walker": 2, "necromancer": 1}}


@pytest.mark.parametrize(
    ("present", "summoned"),
    [
        (["necromancer"], {"abomination": 1}),
        (["grin"], {"abomination": 1}),
        (["abomination"], {"necromancer": 1}),
        (["necromancer", "abomination"], {}),
    ],
)
def test_the_laboratory_summons_only_what_is_not_yet_on_the_board(present, summoned):
    crew = Crew("big-game-hunting")
    crew.state.zombies["d3"] = dict.fromkeys(present, 1)
    take(crew, "L2", "blue")
    assert crew.table.zombies_in("L2") == summoned
    assert (crew.table.survivor("ann").xp, crew.seen("ExtraActivation")) == (5, [])


@pytest.mark.parametrize(("name", "zone"), [("big-game-hunting", "L2"), ("the-shepherds", "B1")])
def test_a_red_objective_brings_no_zombie(name, zone):
    crew = Crew(name)
    take(crew, zone, "red")
    assert (crew.state.zombies, draws(crew)) == ({}, [])


@pytest.mark.parametrize("color", ["blue", "green"])
def test_the_infected_spawn_in_their_zone_after_the_experience_is_earned(color):
    crew = Crew("the-shepherds")
    crew.table.survivor("ann").xp = 2
    crew.will_draw(zombie=[WALKER])
    take(crew, "B1", color)
    # That card's Walker is a Runner at Yellow.
    assert crew.state.zombies == {"B1": {"runner": 1}}


def test_a_double_spawn_for_the_infected_is_two_cards_on_the_spot():
    crew = Crew("the-shepherds")
    crew.will_draw(zombie=[DOUBLE_SPAWN, WALKER, WALKER])
    take(crew, "B1", "green")
    assert (crew.state.zombies, draws(crew)) == ({"B1": {"walker": 2}}, ["B1"] * 3)


@pytest.mark.parametrize(
    ("name", "vault", "second"),
    [("the-evil-temple", "Y", "torch"), ("trial-by-fire", "V", "dragon-bile")],
)
def test_fire_in_a_vault_is_taken_for_one_action_a_card(name, vault, second):
    crew = Crew(name)
    crew.place(vault, "ann")
    crew.act("take-card", card="dragon-bile")
    assert crew.view["turn"]["actions"] == 2
    crew.act("take-card", card=second)
    assert crew.view["turn"]["actions"] == 1
    assert {"dragon-bile", second} <= set(crew.cards())


def test_the_temples_spent_fire_joins_the_discards_and_its_other_copies_stay_out():
    crew = at_peace("the-evil-temple")
    crew.place("Y", "ann")
    crew.take_loot("Y")
    crew.burn("c5")
    deck = crew.state.equipment
    assert deck.discards == ("dragon-bile", "torch")
    assert not {"dragon-bile", "torch"} & set(deck.cards)


def test_an_abomination_from_the_deck_counts_in_the_temple():
    crew = at_peace("the-evil-temple")
    crew.equip("dragon-bile", "torch")
    crew.will_draw(zombie=[ABOMINATION])
    crew.end_round()
    crew.burn("abomination")
    assert crew.goals == ["open", "met"]


def test_the_hellhole_spawns_behind_shut_doors_and_once_more_as_it_is_first_opened():
    crew = at_peace("the-hellhole")
    crew.end_round()
    assert draws(crew) == ["H", "H", "i5", "a3"]
    for doorstep in ("e3", "g2"):
        crew.place(doorstep, "ann")
        crew.open("H")
        assert draws(crew)[4:] == ["H"]


def test_a_necromancer_waits_in_the_shut_hellhole_and_flees_once_it_is_open():
    crew = at_peace("the-hellhole")
    crew.will_draw(zombie=[NECROMANCER])
    for _ in range(3):
        crew.end_round()
    assert crew.zone_of("necromancer") == "H"
    crew.place("e3", "ann")
    crew.open("H")
    crew.end_round()
    assert crew.zone_of("necromancer") == "e3"


@pytest.mark.parametrize(
    ("in_deck", "discarded", "after"), [(1, 1, (1, 0, 1)), (0, 1, (1, 0, 0)), (0, 0, (0, 0, 0))]
)
def test_a_hellhole_objective_gives_free_bile_from_the_deck_or_else_the_discards(
    in_deck, discarded, after
):
    crew, bile = at_peace("the-hellhole"), "dragon-bile"
    for _ in range(4 - in_deck):
        crew.state.equipment = crew.state.equipment.less(bile)
    if discarded:
        crew.state.equipment = crew.state.equipment.discard(bile)
    take(crew, "A1", "red")
    deck = crew.state.equipment
    assert (crew.cards().count(bile), deck.cards.count(bile), deck.discards.count(bile)) == after
    assert crew.view["turn"]["actions"] == 2


@pytest.mark.parametrize(("color", "artifacts"), [("blue", 1), ("red", 0)])
def test_only_the_blue_objective_of_trial_by_fire_gives_an_artifact(color, artifacts):
    crew = Crew("trial-by-fire")
    take(crew, "A1", color)
    assert len({"inferno", "orcish-crossbow"} & set(crew.cards())) == artifacts


def test_the_vault_of_trial_by_fire_waits_for_the_blue_objective_too():
    crew = at_peace("trial-by-fire")
    take(crew, "A1", "red")
    take(crew, "C1", "red")
    assert (crew.state.face_down, crew.view["locked_doors"]) == (("blue",), ["J3-V"])


def test_shut_doors_hold_the_abomination_of_trial_by_fire():
    crew = Crew("trial-by-fire")
    crew.will_draw(zombie=[ABOMINATION])
    crew.end_round()
    assert crew.state.zombies == {"T": {"abomination": 1}}


def test_an_abomination_card_activates_the_one_that_is_loose():
    crew = Crew("trial-by-fire")
    crew.equip("axe")
    crew.place("e6", "ann")
    crew.open("T")
    crew.place("d9")
    crew.will_draw(zombie=[QUIET, ABOMINATION])
    crew.end_round()
    assert crew.state.zombies == {"e7": {"abomination": 1}}


def test_the_doorless_room_is_not_populated_with_its_neighbours():
    crew = at_peace("trial-by-fire")
    crew.place("h3", "ann")
    crew.open("C3")
    assert draws(crew) == ["C1", "C2", "C3", "C4"]
