"""Whose Turn it is, what a new level asks, and leaving by the Exit."""

import pytest

from shamble import Refused
from tests.rules.staging import do, end_turns, question, stage, survivor

ANN, CLOVIS, SILAS = (f'survivors.{who} = {{ at = "a" }}' for who in ("ann", "clovis", "silas"))


def tactician(who):
    return f'survivors.{who} = {{ at = "a", skills = ["Tactician"] }}'


def test_the_first_player_token_passes_left_each_round():
    game = stage("a   b", ANN, CLOVIS, SILAS)
    assert end_turns(game, 6) == ["ann", "clovis", "silas", "clovis", "silas", "ann"]


def test_the_token_skips_a_player_with_nobody_left():
    doomed = 'survivors.clovis = { at = "b", wounds = 2 }'
    game = stage("a | b", ANN, doomed, SILAS, "zombies.b.walker = 1")
    end_turns(game, 3)
    assert game.view()["first_player"] == 2
    assert end_turns(game, 2) == ["silas", "ann"]


def test_a_player_picks_among_his_own_survivors_and_finishes_one_turn_first():
    game = stage("a   b", ANN, CLOVIS, SILAS, 'players = [["ann", "clovis"], ["silas"]]')
    with pytest.raises(Refused):
        do(game, "activate", who="silas")
    do(game, "activate", who="clovis")
    do(game, "noise")
    with pytest.raises(Refused):
        do(game, "activate", who="ann")
    assert end_turns(game, 3) == ["clovis", "ann", "silas"]


def test_a_tactician_may_play_first_and_does_not_play_twice():
    game = stage("a   b", ANN, CLOVIS, tactician("silas"))
    do(game, "go-next", who="silas")
    assert end_turns(game, 3) == ["silas", "ann", "clovis"]
    assert game.view()["round"] == 2


def test_a_tactician_may_wait_until_everyone_has_played():
    game = stage("a   b", tactician("ann"), CLOVIS, SILAS)
    do(game, "skill", skill="tactician")
    assert end_turns(game, 3) == ["clovis", "silas", "ann"]
    assert game.view()["round"] == 2


def test_a_tactician_never_cuts_into_a_turn_but_may_come_between_one_players_two():
    players = 'players = [["ann", "clovis"], ["silas"]]'
    game = stage("a   b", ANN, CLOVIS, tactician("silas"), players)
    do(game, "noise")
    if {"do": "go-next", "who": "silas"} in game.anytime():
        early = game.copy()
        do(early, "go-next", who="silas")
        assert question(early)["who"] == "ann"
    do(game, "end-turn")
    do(game, "go-next", who="silas")
    assert end_turns(game, 2) == ["silas", "clovis"]


def test_only_a_tactician_who_has_not_played_may_go_next():
    game = stage("a   b", tactician("ann"), CLOVIS, SILAS)
    do(game, "end-turn")
    for who in ("ann", "silas"):
        with pytest.raises(Refused):
            do(game, "go-next", who=who)


def test_orange_asks_its_owner_for_one_of_two_skills_which_works_at_once():
    nelly = 'survivors.nelly = { at = "a", xp = 18 }'
    game = stage("a   b", ANN, nelly, 'objectives = ["a"]', "zombies.a.walker = 5")
    do(game, "end-turn")
    do(game, "take-objective")
    assert game.asked == 1
    assert {option["skill"] for option in game.options()} == {"bloodlust:melee", "slippery"}
    with pytest.raises(Refused):
        do(game, "pick-skill", skill="hit-and-run")
    do(game, "pick-skill", skill="slippery")
    do(game, "move", path=["b"])
    assert game.view()["turn"]["actions"] == 3


def test_red_asks_for_one_of_three_skills():
    game = stage("a   b", 'survivors.samson = { at = "a", xp = 38 }', 'objectives = ["a"]')
    do(game, "take-objective")
    assert [option["skill"] for option in game.options()] == [
        "bonus-damage:melee",
        "free-action:combat",
        "barbarian",
    ]


def test_one_fire_that_crosses_two_thresholds_gives_both_rewards():
    ann = 'survivors.ann = { at = "a", xp = 6, hands = ["torch"] }'
    game = stage("a   b", ann, "zombies.b.walker = 13", 'bile = ["b"]')
    do(game, "use", card="torch", at="b")
    do(game, "pick-skill", skill="free-action:melee")
    assert set(survivor(game, "ann")["skills"]) == {
        "bloodlust:melee",
        "extra-action",
        "free-action:melee",
    }
    assert game.view()["turn"]["actions"] == 3


def test_the_exit_is_free_and_the_last_living_survivor_through_it_wins():
    doomed = 'survivors.silas = { at = "b", wounds = 2 }'
    game = stage("a | b", ANN, CLOVIS, doomed, 'exit = "a"', "zombies.b.walker = 1")
    for _ in range(3):
        do(game, "noise")
    do(game, "escape")
    assert end_turns(game, 2) == ["clovis", "silas"]
    assert game.result is None
    do(game, "escape")
    assert game.result == "won"


@pytest.mark.parametrize("lines", [['exit = "b"'], ['exit = "a"', "zombies.a.walker = 1"]])
def test_nobody_leaves_from_elsewhere_or_from_among_zombies(lines):
    with pytest.raises(Refused):
        do(stage("a   b", ANN, *lines), "escape")


def test_an_escaped_survivor_sets_no_danger_level_and_draws_no_zombie():
    leader, silas = 'survivors.ann = { at = "a", xp = 19 }', 'survivors.silas = { at = "c" }'
    game = stage("a   b   c", leader, silas, 'exit = "a"', "zombies.b.walker = 1")
    assert game.view()["danger"] == "orange"
    do(game, "escape")
    do(game, "end-turn")
    assert game.view()["danger"] == "blue"
    assert game.view()["zombies"] == {"c": {"walker": 1}}


def test_the_players_choose_the_order_of_several_linked_turns():
    linked = [
        f'survivors.{who} = {{ at = "a", skills = ["Zombie link"] }}' for who in ("ann", "silas")
    ]
    lines = [*linked, 'spawns = ["b"]']
    for seed in range(200):
        game = stage("a | b", *lines, seed=seed)
        end_turns(game, 2)
        if any(getattr(event, "card", None) in range(37, 41) for event in game.events):
            break
    assert (question(game)["ask"], game.asked) == ("turn-order", 0)
    do(game, "activate", who="silas")
    assert end_turns(game, 2) == ["silas", "ann"]
    assert game.view()["round"] == 2
