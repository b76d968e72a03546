"""The engine's hardest case: a whole Turn inside a spawn inside another Turn."""

import pytest

from shamble import Game, Refused
from shamble.engine.state import Deck
from shamble.game.situations import staged_game

WALKERS_ACTIVATE = 37
TWO_WALKERS_AT_YELLOW = 6

POSITION = '''
rules = "black-plague"
plan = """
+---+---+---+
| a   b   c |
+-D-+---+   +
| A   B | C |
+---+---+---+
"""
survivors.samson = { at = "a", hands = ["axe"], xp = 7, skills = [] }
survivors.ann = { at = "b", xp = 7, skills = ["Zombie link"] }
survivors.silas = { at = "c", hands = ["longbow"], backpack = ["torch"], skills = [] }
zombies.b = { walker = 1 }
'''


def opened_on_the_extra_activation():
    """The deck holds two cards, and some seed draws the Extra Activation for the first room."""
    for seed in range(20):
        game = staged_game(POSITION, seed=seed)
        game._table.state.zombie_cards = Deck((TWO_WALKERS_AT_YELLOW, WALKERS_ACTIVATE))
        game.play({"do": "open", "to": "A", "card": "axe"})
        if "B" not in game.view()["zombies"] and "A" not in game.view()["zombies"]:
            return game
    raise AssertionError("no seed drew it first")


def play(game, answer, player):
    game = Game.load(game.save())
    game.play(answer, player)
    return Game.load(game.save())


def test_a_linked_survivor_takes_a_whole_turn_before_the_remaining_rooms_spawn():
    game = Game.load(opened_on_the_extra_activation().save())
    assert game.view()["turn"] == {"who": "ann", "actions": 4, "of": 4, "free": [], "extra": True}

    game = play(game, {"do": "move", "path": ["c"]}, player=1)
    game = play(game, {"do": "discard", "who": "silas", "slot": "pack1", "card": "torch"}, player=2)
    assert game.view()["turn"]["actions"] == 2, "the Move and the Walker's toll, and no more"
    game = play(game, {"do": "move", "path": ["C"]}, player=1)
    game = play(game, {"do": "search"}, player=1)
    while game.view()["question"]["ask"] == "find":
        game = play(game, {"do": "decline"}, player=1)
    assert game.view()["zombies"]["b"] == {"walker": 1}, "the Walker still waits for her"
    game = play(game, {"do": "end-turn"}, player=1)

    view = game.view()
    # Samson and the axe's Noise outweigh Silas, so the Walker goes west. Then room B spawns.
    assert view["zombies"]["a"] == {"walker": 1}
    assert view["zombies"]["B"] == {"walker": 2}
    assert "A" not in view["zombies"]
    assert list(view["survivors"]["silas"]["gear"]) == ["hand1"]
    assert view["turn"] == {"who": "samson", "actions": 3, "of": 4, "free": [], "extra": False}
    assert view["survivors"]["ann"]["status"] == "waiting", "her own Turn is still to come"


def test_the_opener_cannot_act_while_the_extra_turn_lasts():
    game = opened_on_the_extra_activation()
    with pytest.raises(Refused) as refusal:
        game.play({"do": "noise"}, player=0)
    assert refusal.value.reason == "not-yours"
