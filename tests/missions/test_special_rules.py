"""What each mission's briefing promises."""

import pytest

from tests.missions.routes import do_tasks, won
from tests.missions.squad import ABOMINATION, Squad


@pytest.mark.parametrize(
    ("name", "room", "street"),
    [
        ("closing-time", "S1", "f6"),
        ("shopping-list", "F1", "a3"),
        ("signed-for", "S1", "g1"),
        ("last-light", "G2", "e1"),
        ("last-light", "S1", "h6"),
        ("doctors-orders", "W2", "a3"),
        ("doctors-orders", "X3", "a6"),
        ("the-last-ferry", "R", "a3"),
    ],
)
def test_a_marked_objective_wakes_its_spawn_token_and_gives_five_points(name, room, street):
    squad = Squad.on(name)
    awake = squad.spawns
    squad.take_objective(room, "blue" if squad.quest.hidden else None)
    squad.events.clear()
    squad.end_round()
    drawn = sorted(event.zone for event in squad.seen("ZombieCardDrawn"))
    assert street not in awake
    assert (drawn, squad.hero("asya")["xp"]) == (sorted([*awake, street]), 5)


@pytest.mark.parametrize(
    ("name", "room", "card"),
    [
        ("shopping-list", "F1", "rescue-saw"),
        ("last-light", "S1", "harpoon-gun"),
        ("doctors-orders", "X3", "molotov"),
        ("the-last-ferry", "R", "rescue-saw"),
    ],
)
def test_a_marked_objective_awards_its_card(name, room, card):
    squad = Squad.on(name)
    squad.take_objective(room)
    assert squad.cards("asya") == ["fire-axe", card]


@pytest.mark.parametrize(
    ("name", "room"), [("last-light", "G2"), ("doctors-orders", "W2"), ("the-last-ferry", "W1")]
)
def test_another_objective_awards_nothing(name, room):
    squad = Squad.on(name)
    squad.take_objective(room)
    assert squad.cards("asya") == ["fire-axe"]


@pytest.mark.parametrize(
    ("name", "outside", "inside", "objectives"),
    [
        ("signed-for", "P2", "K", {"O1": "red", "S1": "blue"}),
        ("signed-for", "P2", "K", {"O1": "blue"}),
        ("last-light", "R1", "R2", {"S1": None, "G2": None}),
        ("last-light", "R4", "R2", {"G2": None}),
        ("doctors-orders", "E3", "N", {"X3": None, "W2": None}),
        ("the-last-ferry", "f3", "g3", {"R": None, "W1": None, "T3": None}),
        ("the-last-ferry", "i4", "i3", {"T3": None, "W1": None, "R": None}),
    ],
)
def test_a_locked_door_opens_only_after_its_key(name, outside, inside, objectives):
    squad = Squad.on(name)
    for room, color in objectives.items():
        squad.walk(outside, "asya")
        assert squad.refusal("open", "asya", to=inside, card="fire-axe") == "locked"
        squad.take_objective(room, color)
    squad.walk(outside, "asya")
    squad.open(inside, "asya")
    assert inside in squad.table.layout.exits[outside]


def test_supplies_eaten_before_the_list_is_complete_must_be_found_again():
    squad = Squad.on("shopping-list")
    squad.take_loot("M4")
    squad.act("use", "asya", card="water")
    for room in ("M1", "C1", "P2"):
        squad.take_loot(room)
    assert squad.goals[0] == "open"
    squad.will_draw(equipment=["water"])
    squad.act("search", "asya")
    assert squad.goals[0] == "met"


def test_supplies_may_be_eaten_once_the_list_is_complete():
    squad = do_tasks(Squad.on("shopping-list"))
    squad.act("use", "lev", card="water")
    squad.leave()
    assert squad.ending == ("won", "goals")


def test_the_courier_leaves_with_his_escort():
    assert won("signed-for").view["companions"]["courier"]["status"] == "escaped"


def test_the_three_hours_count_only_from_the_call():
    squad = Squad.on("last-light")
    squad.take_objective("G2")
    squad.take_objective("R2")
    assert squad.state.round > 3
    statuses = []
    for _ in range(3):
        squad.end_round()
        statuses.append(squad.goals[1])
    assert statuses == ["open", "open", "met"]


@pytest.fixture
def at_the_morgue():
    """Asya stands at its locked door as a round begins, with the key and a Molotov."""
    squad = Squad.on("doctors-orders")
    squad.take_objective("W2")
    squad.take_loot("L1")
    squad.walk("E3", "asya")
    squad.end_round()
    return squad


def test_the_molotov_from_the_liquor_store_burns_the_morgue_too(at_the_morgue):
    at_the_morgue.open("N", "asya")
    at_the_morgue.act("use", "asya", card="molotov", at="N")
    assert (at_the_morgue.goals, at_the_morgue.state.zombies) == (["met", "open"], {})


def test_a_fire_anywhere_else_does_not_count(at_the_morgue):
    at_the_morgue.act("use", "asya", card="molotov", at="E4")
    assert at_the_morgue.goals == ["open", "later"]


def test_a_fire_that_the_wild_one_absorbs_leaves_the_morgue_to_burn(at_the_morgue):
    at_the_morgue.will_draw(zombie=[ABOMINATION], abomination=["abominawild"])
    at_the_morgue.open("N", "asya")
    at_the_morgue.act("use", "asya", card="molotov", at="N")
    assert at_the_morgue.goals == ["open", "later"]
    assert at_the_morgue.state.zombies == {"N": {"walker": 4, "fatty": 2}}


def test_the_horde_on_the_pier_stands_still_while_the_gates_are_shut():
    squad = Squad.on("the-last-ferry")
    waiting = squad.view["zombies"]
    squad.walk("f3", "asya")
    squad.end_round()
    assert squad.view["zombies"] == waiting
    assert (squad.zone_of("patient-zero"), squad.zone_of("abominacop")) == ("g1", "i2")


def test_any_two_abominations_will_do_even_before_the_gates_open():
    squad, statuses = Squad.on("the-last-ferry"), []
    squad.take_objective("R")
    for kind in ("hobomination", "abominawild"):
        squad.end_round()
        squad.equip("molotov", who="asya")
        squad.table.add_zombies("c8", kind, 1)
        squad.act("use", "asya", card="molotov", at="c8")
        statuses.append(squad.goals[1])
    assert statuses == ["open", "met"]
