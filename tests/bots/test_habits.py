"""What makes the planner a good teammate, each in a small position."""

import pytest
from msgspec.structs import replace

from shamble.bots.intent import Intent
from shamble.bots.planner import decide
from shamble.engine.answers import (
    Activate,
    Arrange,
    Attack,
    EndTurn,
    Escort,
    MakeNoise,
    Move,
    OpenDoor,
    Search,
    TakeObjective,
    UseCard,
)
from shamble.engine.state import Deck
from shamble.game.situations import staged_game
from shamble.quests.goals import TakeObjectives
from tests.rules.staging import carried, position, stage, survivor

SEEDS = range(4)


def hero(name, at, *hands, **more):
    fields = {"at": at, "hands": list(hands), **more}
    return f"survivors.{name} = {{ {', '.join(f'{k} = {v!r}' for k, v in fields.items())} }}"


def city(row, *lines):
    return staged_game(position(row, *lines).replace("black-plague", "second-edition"), seed=0)


def turn(game, **settings):
    """Plays the Turn that is up, and returns its decisions but for the last word."""
    who, decisions = game.asked_of().who, []
    while game.result is None and game.asked_of().who == who:
        decision = decide(game, **settings)
        if decision.answer == EndTurn():
            break
        decisions.append(decision)
        game.play(decision.answer)
    return decisions


def answers(game, **settings):
    return [decision.answer for decision in turn(game, **settings)]


def kinds(game, **settings):
    return [type(answer) for answer in answers(game, **settings)]


def with_goal(game, **changes):
    """A situation has no goals but the Exit, so a quest's are put in its place."""
    game._setup = replace(game.setup, quest=replace(game.setup.quest, **changes))
    return game


def test_it_shoots_zombies_next_door():
    game = stage("a   b", hero("silas", "a", "short-bow"), "zombies.b = { walker = 2 }")
    assert decide(game) == (Attack("ranged", "short-bow", "b"), Intent("attack", "b"))


@pytest.mark.parametrize("seed", SEEDS)
def test_it_does_not_shoot_into_friends(seed):
    team = hero("silas", "a", "repeating-crossbow"), hero("ann", "b", "sword")
    game = stage("a   b", *team, "zombies.b = { walker = 3 }", seed=seed)
    assert {
        "do": "attack",
        "kind": "ranged",
        "card": "repeating-crossbow",
        "at": "b",
    } in game.options()
    assert Attack not in kinds(game)


def test_a_sniper_does_shoot_into_friends():
    team = hero("elena", "a", "pistol", skills=["Sniper"]), hero("lev", "b", "crowbar")
    assert decide(city("a   b", *team, "zombies.b = { runner = 2 }")).answer.at == "b"


def test_it_runs_from_what_it_cannot_kill():
    game = stage("a   b   c   d", hero("ann", "a", "sword"), "zombies.a = { abomination = 1 }")
    assert [decision.intent.aim for decision in turn(game)] == ["flee", "flee"]
    assert survivor(game, "ann")["zone"] == "c"


def test_it_searches_while_it_is_poorly_armed_even_with_somewhere_to_go():
    game = stage("A   B   C   D   E   F", hero("ann", "A", "short-sword"), 'exit = "F"')
    assert Search in kinds(game)


def test_it_puts_its_best_weapon_in_hand():
    game = stage("a", hero("ann", "a", "torch", "repulse", backpack=["great-sword"]))
    turn(game)
    hands = [card for slot, card in carried(game, "ann").items() if slot.startswith("hand")]
    assert "great-sword" in hands


def test_it_gives_a_spare_weapon_to_an_unarmed_friend():
    rich = hero("ann", "a", "great-sword", "crossbow", backpack=["sword"])
    game = stage("a", rich, hero("nelly", "a"))
    assert decide(game).intent == Intent("share-gear")
    turn(game)
    assert carried(game, "nelly")
    assert carried(game, "ann")


def test_it_takes_cards_only_from_survivors_that_it_holds():
    def position():
        rich = hero("nelly", "a", "great-sword", "crossbow", backpack=["sword"])
        return stage("a", hero("ann", "a"), rich)

    assert kinds(position()) == [Arrange]
    assert kinds(position(), hands=["ann"]) == []


def test_it_gives_to_a_survivor_that_it_does_not_hold():
    rich = hero("ann", "a", "great-sword", "crossbow", backpack=["sword"])
    game = stage("a", rich, hero("nelly", "a"))
    turn(game, hands=["ann"])
    assert carried(game, "nelly")


def test_it_opens_a_building_with_actions_to_spare_and_not_with_its_last():
    def position(at):
        return stage("a   b   c D A   B   C   D", hero("ann", at, "axe"), 'exit = "D"')

    assert decide(position("c")) == (OpenDoor("A", "axe"), Intent("open-door", "A"))
    assert kinds(position("a")) == [Move, Move]


def test_it_has_the_survivor_who_can_open_the_door_go_first_if_it_holds_them():
    team = hero("silas", "a", "short-bow"), hero("ann", "a", "axe"), 'players = [["silas", "ann"]]'
    game = stage("a D A", *team, 'exit = "A"')
    assert decide(game) == (Activate("ann"), Intent("open-door", "A"))
    assert not isinstance(decide(game, hands=["silas"]).answer, Activate)


def test_with_nothing_to_open_a_door_it_goes_to_search_for_something():
    game = city("A   b   c D D", hero("mark", "c", "pistol"), 'exit = "D"')
    assert decide(game) == (Move(("b",)), Intent("search", "A"))


def test_it_leaves_an_objective_to_a_teammate_who_lags():
    def position(xp):
        team = hero("ann", "a", "sword", xp=xp), hero("nelly", "a", "sword", xp=1)
        return with_goal(stage("a", *team, 'objectives = ["a"]'), goals=(TakeObjectives(),))

    assert kinds(position(xp=0))[:1] == [TakeObjective]
    assert TakeObjective not in kinds(position(xp=5))


def test_it_leaves_a_kill_that_would_raise_the_danger_to_a_teammate():
    def position(xp):
        team = hero("silas", "a", "short-bow", xp=xp), hero("ann", "a", "short-bow")
        return stage("a   b", *team, "zombies.b = { walker = 1 }")

    assert kinds(position(xp=0))[:1] == [Attack]
    assert Attack not in kinds(position(xp=6))


def test_it_makes_noise_to_draw_the_horde_off_a_weaker_friend():
    team = hero("ann", "A", "great-sword", "crossbow"), hero("nelly", "G", "short-sword")
    game = stage("A   B   C   D   E   F   G", *team, "zombies.E = { walker = 3 }")
    game.table.state.equipment = Deck(())
    assert (MakeNoise(), Intent("lure", "A")) in turn(game, rally="A")


def test_it_hunts_a_necromancer_whose_escape_would_lose_the_game():
    spawns = 'spawns = ["a", "a", "a", "a", "e"]', 'necromancer_spawn = "a"'
    game = stage(
        "a   b   c   d   e   f   g   h",
        hero("ann", "h", "sword"),
        "zombies.b = { necromancer = 1 }",
        *spawns,
    )
    answer, intent = decide(game)
    assert (answer, intent.aim) == (Move(("g",)), "hunt-necromancer")


def test_it_takes_bile_and_torch_in_hand_and_burns_an_abomination():
    ann = hero("ann", "a", "inferno", "great-sword", backpack=["dragon-bile", "torch"])
    game = stage("a   b", ann, "zombies.b = { abomination = 1, walker = 2 }")
    assert [decision.intent for decision in turn(game)[:3]] == [Intent("set-fire", "b")] * 3
    assert game.view()["zombies"] == {}


def test_it_brings_bile_and_torch_together():
    team = hero("ann", "a", "sword", backpack=["dragon-bile"]), hero("nelly", "a", "sword", "torch")
    turn(game := stage("a", *team))
    kits = [
        {"dragon-bile", "torch"} <= set(carried(game, who).values()) for who in ("ann", "nelly")
    ]
    assert any(kits)


@pytest.mark.parametrize(
    ("others", "thrown"),
    [
        (["zombies.b = { walker = 9, fatty = 2 }"], True),
        (["zombies.b = { walker = 1 }"], False),
        (["zombies.b = { walker = 9, fatty = 2 }", hero("lev", "b", "crowbar")], False),
    ],
)
def test_it_throws_a_molotov_at_a_horde_but_not_at_a_straggler_or_a_friend(others, thrown):
    game = city("a   b", hero("asya", "a", "molotov"), *others)
    assert (UseCard("molotov", at="b") in answers(game)) == thrown


def test_it_heals_a_wounded_friend():
    game = stage("a", hero("baldric", "a", "healing"), hero("ann", "a", wounds=2))
    assert turn(game, hands=["baldric"]) == [(UseCard("healing", on="ann"), Intent("help", "a"))]


def test_it_lights_a_flashlight_to_shoot_by_night():
    mark = hero("mark", "a", "pistol", backpack=["flashlight"])
    game = city("a   b", mark, "zombies.b = { walker = 3 }", 'modes = ["night"]')
    assert kinds(game)[:2] == [UseCard, Attack]


@pytest.mark.parametrize(("walkers", "all_out"), [(1, False), (5, True)])
def test_it_risks_its_weapon_on_an_all_out_attack_only_when_it_must(walkers, all_out):
    lev = hero("lev", "a", "baseball-bat", wounds=0 if walkers == 1 else 2)
    game = city("a", lev, f"zombies.a = {{ walker = {walkers} }}", 'modes = ["all-out"]')
    assert decide(game).answer.all_out == all_out


def test_it_fetches_a_companion_before_it_leaves():
    game = city("a   b   c", hero("lev", "b", "crowbar"), 'companions.courier = "a"', 'exit = "c"')
    assert answers(game)[:2] == [Move(("a",)), Escort("courier", "lev")]


def test_it_heads_for_a_pinged_zone_instead_of_its_own_goal():
    game = stage("a   b   c   d   e   f   g   h", hero("ann", "d", "sword"), 'exit = "h"')
    assert decide(game) == (Move(("e",)), Intent("exit", "h"))
    assert {decision.intent for decision in turn(game, rally="a")} == {Intent("rally", "a")}
    assert survivor(game, "ann")["zone"] == "a"


@pytest.mark.parametrize("rally", ["A", "nowhere"])
def test_a_ping_that_it_cannot_follow_is_ignored(rally):
    game = stage("A | b   c", hero("ann", "b", "sword"), 'exit = "c"')
    assert decide(game, rally=rally) == (Move(("c",)), Intent("exit", "c"))
