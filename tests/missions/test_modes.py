"""Each mode is a lobby switch whose default is the mission's, and so is the Zombie deck."""

from itertools import product

import pytest

from shamble import Game, Options
from tests.missions.squad import ABOMINATION, MISSIONS, MODES, Squad, mission_id
from tests.support.random_play import play_at_random

DEFAULTS = {
    "closing-time": (set(), "easy"),
    "shopping-list": ({"all-out"}, "easy"),
    "signed-for": (set(), "easy"),
    "last-light": ({"night"}, "easy"),
    "doctors-orders": ({"dark-rooms", "all-out"}, "full"),
    "the-last-ferry": ({"all-out", "abomination-fest"}, "full"),
}
DECKS = {
    "easy": [*range(1, 19), *range(37, 41)],
    "hard": [*range(19, 41)],
    "full": [*range(1, 41)],
}
MIXES = [dict(zip(MODES, on, strict=True)) for on in product([False, True], repeat=len(MODES))]

each_mission = pytest.mark.parametrize("name", MISSIONS)


def shot_needs(squad, zone):
    """What Mark's pistol must roll to hit a Walker in his own Zone."""
    squad.place(zone, "mark")
    squad.table.add_zombies(zone, "walker", 1)
    squad.act("attack", "mark", kind="ranged", card="pistol", at=zone)
    return squad.seen("Rolled")[-1].needs


def has_a_clock(squad):
    return "clock" in squad.view


def shoots_blind_in_a_dark_room(squad):
    return shot_needs(squad, squad.quest.dark[0]) == 6


def can_go_all_out(squad):
    squad.table.add_zombies(squad.quest.start, "walker", 1)
    return any(option.get("all_out") for option in squad.game.options())


def calls_a_second_abomination(squad):
    squad.will_draw(zombie=[ABOMINATION] * 2)
    while squad.luck.queued["zombie"]:
        squad.end_round()
    return len(squad.seen("Spawned")) == 2


IN_FORCE = {
    "night": has_a_clock,
    "dark-rooms": shoots_blind_in_a_dark_room,
    "all-out": can_go_all_out,
    "abomination-fest": calls_a_second_abomination,
}


def modes_in_force(name, switches):
    """By their effect on play. Each is tried on a new game, with a deck that has Abominations."""
    return {m for m, tell in IN_FORCE.items() if tell(Squad.on(name, modes=switches, deck="full"))}


@each_mission
def test_a_mission_starts_with_its_own_modes_and_deck(name):
    view, (modes, deck) = Squad.on(name).view, DEFAULTS[name]
    assert (set(view["modes"]), view["deck"]) == (modes, deck)
    assert modes_in_force(name, {}) == modes


@each_mission
@pytest.mark.parametrize("mode", MODES)
def test_a_lobby_switch_overrides_its_own_mode_and_no_other(name, mode):
    modes, _ = DEFAULTS[name]
    squad = Squad.on(name, modes={mode: mode not in modes}, deck="full")
    assert set(squad.view["modes"]) == modes ^ {mode}
    assert IN_FORCE[mode](squad) == (mode not in modes)


@each_mission
@pytest.mark.parametrize("deck", DECKS)
def test_the_lobby_chooses_the_zombie_deck(name, deck):
    assert list(Squad.on(name, deck=deck).state.zombie_cards.cards) == DECKS[deck]


def test_the_fourth_mission_runs_from_dusk_into_night_an_hour_a_round():
    squad, hours = Squad.on("last-light"), []
    for _ in range(5):
        hours.append((*squad.view["clock"].values(), shot_needs(squad, "a6")))
        squad.end_round()
    assert hours == [
        (16, False, 19, 3),
        (17, False, 19, 3),
        (18, False, 19, 3),
        (19, True, 7, 6),
        (20, True, 7, 6),
    ]


def test_the_flashlight_by_the_start_restores_the_aim_at_night_once_lit():
    squad = Squad.on("last-light")
    squad.take_loot("D3", "mark")
    for _ in range(3):
        squad.end_round()
    assert shot_needs(squad, "a6") == 6
    squad.act("use", "mark", card="flashlight")
    assert shot_needs(squad, "a6") == 3


def test_the_flashlight_by_the_hospital_restores_the_aim_in_a_dark_ward():
    squad = Squad.on("doctors-orders")
    squad.take_loot("G", "mark")
    assert shot_needs(squad, "W1") == 3


@pytest.mark.parametrize("dark_rooms", [True, False])
def test_a_building_spawns_in_its_dark_rooms_with_the_mode_on_or_off(dark_rooms):
    squad = Squad.on("doctors-orders", modes={"dark-rooms": dark_rooms})
    squad.walk("b3", "asya")
    squad.end_round()
    squad.events.clear()
    squad.open("W4", "asya")
    assert [event.zone for event in squad.seen("ZombieCardDrawn")] == ["W1", "W3"]


@pytest.mark.parametrize("mix", range(len(MIXES)))
def test_random_play_under_every_mix_of_modes_ends_like_its_reloaded_twin(mix):
    name, deck = MISSIONS[mix % len(MISSIONS)], list(DECKS)[mix // 2 % len(DECKS)]
    game = Game.new(mission_id(name), seed=mix, options=Options(modes=MIXES[mix], deck=deck))
    play_at_random(game, mix)
    assert game.result is not None
