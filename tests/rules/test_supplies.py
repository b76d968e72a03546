"""Decks, tokens and miniatures running out, and what a Survivor starts with or may use."""

from collections import Counter

import pytest
from msgspec.structs import replace

from shamble import Game, Refused
from shamble.engine.options import Options
from shamble.rules import RULE_SETS
from tests.rules.staging import carried, do, faults, question, stage

BOX = RULE_SETS["black-plague"].box


@pytest.fixture
def searching(monkeypatch):
    """Ann in a room, with an Equipment deck of these cards alone."""

    def start(ann, deck=()):
        for name, card in list(BOX.equipment.items()):
            monkeypatch.setitem(BOX.equipment, name, replace(card, copies=deck.count(name)))
        return stage("A   a", f'survivors.ann = {{ at = "A", {ann} }}')

    return start


def test_an_empty_deck_is_remade_from_discards_starting_cards_included(searching):
    game = searching('hands = ["short-sword"]', deck=["axe"])
    do(game, "discard", who="ann", slot="hand1", card="short-sword")
    for found, slot in (("axe", "pack1"), ("short-sword", "pack2")):
        do(game, "search")
        assert question(game)["cards"] == [found]
        do(game, "keep", slot=slot)
        do(game, "end-turn")


def test_a_discarded_artifact_never_returns_and_play_goes_on_with_nothing_to_find(searching):
    game = searching('hands = ["inferno"]')
    do(game, "discard", who="ann", slot="hand1", card="inferno")
    assert game.view()["equipment_deck"] == {"left": 0, "discarded": 0}
    if {"do": "search"} in game.options():
        do(game, "search")
    assert (question(game)["ask"], carried(game, "ann")) == ("action", {})


def test_a_find_that_is_left_goes_to_the_discards(searching):
    game = searching("xp = 0", deck=["axe"])
    do(game, "search")
    do(game, "decline")
    assert game.view()["equipment_deck"] == {"left": 0, "discarded": 1}


def test_a_ninth_card_is_kept_only_in_place_of_another(searching):
    full = f'hands = ["sword", "sword"], body = "plate-armor", backpack = {["torch"] * 5}'
    game = searching(full, deck=["axe"])
    do(game, "search")
    do(game, "keep", slot="hand1")
    assert Counter(carried(game, "ann").values()) == {
        "axe": 1,
        "sword": 1,
        "plate-armor": 1,
        "torch": 5,
    }


def test_the_cards_of_the_dead_are_discarded():
    ann = 'survivors.ann = { at = "a", wounds = 2, hands = ["axe"], backpack = ["water"] }'
    game = stage("a | b", ann, 'survivors.silas = { at = "b" }', "zombies.a.walker = 1")
    do(game, "end-turn")
    do(game, "end-turn")
    assert game.view()["equipment_deck"]["discarded"] == 2


def test_the_zombie_deck_shows_all_its_cards_before_any_comes_again():
    spare = "spare = { walker = 999, fatty = 999, runner = 999 }"
    # Walled off from every exit, the Necromancer never escapes.
    game = stage("a | b | c", 'survivors.ann = { at = "a" }', 'spawns = ["b", "c"]', spare)
    drawn = []
    while len(drawn) <= 54:
        do(game, "end-turn")
        drawn += [event.card for event in game.events if hasattr(event, "effect")]
    assert sorted(drawn[:54]) == list(range(1, 55))


def test_with_every_bile_token_out_the_thrower_moves_the_pool_of_her_choice():
    ann = 'survivors.ann = { at = "a", hands = ["dragon-bile"] }'
    game = stage("a   b   c   d   e   f   g", ann, 'bile = ["b", "c", "d", "e", "f", "g"]')
    do(game, "use", card="dragon-bile", at="a")
    assert {option["zone"] for option in game.options()} == set("bcdefg")
    do(game, "pick-zone", zone="c")
    assert sorted(game.view()["bile"]) == list("abdefg")


def test_a_second_box_doubles_the_miniatures_but_not_the_necromancer():
    spare = Game.new("black-plague/big-game-hunting", seed=1, options=Options(boxes=2)).view()[
        "spare"
    ]
    kinds = ("walker", "fatty", "runner", "abomination", "necromancer")
    assert [spare[kind] for kind in kinds] == [70, 28, 28, 2, 1]


@pytest.mark.parametrize(
    ("size", "extra"), [(1, 0), (6, 0), (7, 1), (8, 1), (9, 2), (10, 2), (11, 3), (12, 3)]
)
def test_a_large_team_gets_more_cards_more_spawn_tokens_and_a_higher_limit(size, extra):
    team = list(BOX.survivors)[:size]
    view = Game.new("black-plague/big-game-hunting", seed=1, players=[team]).view()
    assert (len(view["spawns"]), view["spawn_limit"]) == (3 + extra, 6 + extra)
    assert len({token["zone"] for token in view["spawns"]}) == 3
    cards = [len(survivor["gear"]) for survivor in view["survivors"].values()]
    assert min(cards) >= 1
    assert sum(cards) == max(size, 6)


def test_starts_with_takes_its_card_from_the_deck_besides_those_dealt():
    ann = 'survivors.ann = { at = "a", hands = ["hammer"], skills = ["Starts with a Sword"] }'
    game = stage("a   b", ann)
    assert sorted(carried(game, "ann").values()) == ["hammer", "sword"]
    assert game.view()["equipment_deck"]["left"] == 62


@pytest.mark.parametrize(("who", "fits"), [("baldric", True), ("ann", False)])
def test_a_body_slot_that_names_the_sword_takes_a_great_sword(who, fits):
    game = stage("a   b", f'survivors.{who} = {{ at = "a", backpack = ["great-sword"] }}')
    shift = {"card": "great-sword", "owner": who, "slot": "pack1", "to": who, "to_slot": "body"}
    if fits:
        do(game, "arrange", shifts=[shift])
        assert game.view()["survivors"][who]["gear"]["body"]["in_use"]
    else:
        with pytest.raises(Refused):
            do(game, "arrange", shifts=[shift])


def test_a_card_above_its_holders_level_is_carried_but_idle_until_she_gets_there(monkeypatch):
    monkeypatch.setitem(BOX.equipment, "axe", replace(BOX.equipment["axe"], level="yellow"))
    assert not faults(
        "a D A",
        'survivors.ann = { at = "a", hands = ["axe"], xp = 6 }',
        'survivors.silas = { at = "a", xp = 43 }',
        "zombies.a.walker = 1",
        'objectives = ["a"]',
        """play = [
          { who = "ann", do = "melee", with = "axe", refused = true, reason = "level-too-low" },
          { who = "ann", do = "open", with = "axe", to = "A", refused = true },
          { who = "ann", do = "take" },
          { who = "ann", do = "melee", with = "axe", dice = [4] },
        ]""",
        "expect.zombies = {}",
    )


def test_a_quest_that_hunts_one_abomination_gets_no_second_from_another_box():
    game = Game.new("black-plague/trial-by-fire", options=Options(boxes=2))
    assert (game.view()["spare"]["abomination"], game.view()["spare"]["fatty"]) == (0, 28)
