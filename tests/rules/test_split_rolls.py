"""A roll that is aimed at two Zones says which dice are whose."""

from shamble.engine.events import Rolled, Thrown
from shamble.game.situations import staged_game

CROSSROADS = """
rules = "black-plague"
plan = '''
+---+---+---+
| a   b   c |
+---+---+---+
'''
survivors.silas.at = "b"
survivors.silas.hands = ["hand-crossbow", "hand-crossbow"]
survivors.silas.skills = ["Trick shot", "Lucky"]
zombies = { a = { walker = 5 }, c = { walker = 5 } }
"""
SHOT = {"do": "attack", "kind": "ranged", "card": "hand-crossbow", "at": "a", "dual": True}


def splits(*answers):
    game = staged_game(CROSSROADS, seed=2)
    for answer in answers:
        game.play(answer)
    return [event.split for event in game.events if isinstance(event, Rolled)]


def test_each_hand_crossbow_of_a_trick_shot_throws_two_dice_at_its_zone():
    each = (Thrown("a", 2), Thrown("c", 2))
    assert splits(SHOT | {"also_at": "c"}) == [each]
    assert splits(SHOT | {"also_at": "c"}, {"do": "reroll", "source": "lucky"}) == [each]


def test_a_pair_aimed_at_one_zone_is_not_split():
    assert splits(SHOT) == [()]
