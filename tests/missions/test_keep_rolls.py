"""After a win each carried card rolls its own dice, and any 1 loses it."""

import pytest
from msgspec.structs import replace

from shamble import Game, Refused
from shamble.engine.state import Item
from tests.missions.routes import won
from tests.missions.squad import HEROES


@pytest.fixture(scope="module")
def victory():
    return won("closing-time", players=[HEROES[:3], HEROES[3:]])


@pytest.fixture
def carrying(victory):
    """Opens the second mission, as if these heroes had left the first with only these finds."""

    def sequel(**finds):
        squad = victory.twin()
        for who, cards in finds.items():
            squad.equip(*cards, who=who)
        return squad.onward()

    return sequel


def rolls(squad):
    events = squad.seen("KeepRolled")
    return [(e.card, [die.face for die in e.dice], e.kept) for e in events]


@pytest.mark.parametrize(
    ("card", "dice"),
    [("pistol", 1), ("machete", 2), ("katana", 3), ("kukri", 4), ("chainsaw", 5), ("molotov", 5)],
)
def test_a_card_rolls_as_many_dice_as_its_keep_number(carrying, card, dice):
    squad = carrying(lev=[card])
    squad.will_draw(die=[2] * dice)
    squad.play({"do": "accept"})
    assert rolls(squad) == [(card, [2] * dice, True)]
    assert card in squad.cards("lev")


@pytest.mark.parametrize("faces", [[1, 6, 6], [6, 1, 6], [6, 6, 1]])
def test_any_one_loses_that_card_and_no_other(carrying, faces):
    squad = carrying(lev=["katana", "machete"])
    squad.will_draw(die=[*faces, 2, 3])
    squad.play({"do": "accept"})
    assert rolls(squad) == [("katana", faces, False), ("machete", [2, 3], True)]
    assert squad.cards("lev") == ["machete"]


def test_two_copies_of_a_card_roll_apart(carrying):
    squad = carrying(lev=["machete", "machete"])
    squad.will_draw(die=[4, 4, 1, 4])
    squad.play({"do": "accept"})
    assert squad.cards("lev") == ["machete"]


def test_cards_with_no_keep_number_are_kept_without_a_roll(carrying):
    cards = ["kukri", "flashlight", "medkit", "water", "plenty-of-shells"]
    squad = carrying(lev=cards)
    assert list(squad.view["question"]["cards"]) == ["kukri"]
    squad.play({"do": "accept"})
    assert sorted(squad.cards("lev")) == sorted(cards)


def test_starting_weapons_are_kept_with_no_question(carrying):
    squad = carrying()
    assert (squad.view["round"], squad.view["question"]["ask"]) == (1, "action")
    kept = [card for who in HEROES for card in squad.cards(who)]
    assert kept == ["fire-axe", "pistol", "crowbar", "baseball-bat", "pistol", "pistol"]


def test_a_found_pistol_rolls_and_the_starting_one_beside_it_does_not(victory):
    winners = victory.twin()
    winners.table.survivor("mark").gear += (Item("hand2", "pistol"),)
    squad = winners.onward()
    squad.will_draw(die=[1])
    squad.play({"do": "accept"})
    assert rolls(squad) == [("pistol", [1], False)]
    assert squad.table.survivor("mark").gear == (Item("hand1", "pistol", starting=True),)


def test_each_hero_with_something_at_stake_is_one_question_for_their_own_player(carrying):
    squad, asked = carrying(mark=["kukri", "katana"], elena=["medkit"], boris=["shotgun"]), []
    while (view := squad.view)["phase"] == "keep":
        asked.append((view["question"]["who"], squad.game.asked, view["round"]))
        with pytest.raises(Refused, match="another player's"):
            squad.game.play({"do": "accept"}, player=1 - squad.game.asked)
        squad.play({"do": "accept"})
    assert asked == [("mark", 0, 0), ("boris", 1, 0)]


def test_a_keep_roll_cannot_be_declined_or_undone(carrying):
    squad = carrying(mark=["kukri"], boris=["shotgun"])
    with pytest.raises(Refused):
        squad.play({"do": "decline"})
    squad.play({"do": "accept"})
    assert not squad.game.can_undo


def test_a_game_saved_between_two_keep_rolls_goes_on_the_same(victory):
    winners = victory.twin()
    for who in ("mark", "boris"):
        winners.equip("kukri", "shotgun", who=who)
    game = winners.game.next_mission(seed=3)
    game.play({"do": "accept"})
    twin = Game.load(game.save())
    assert twin.view()["question"]["who"] == "boris"
    for each in (game, twin):
        each.play({"do": "accept"})
    assert (twin.view(), list(twin.events)) == (game.view(), list(game.events))
    assert twin.view()["round"] == 1


@pytest.mark.parametrize("cards", [[], ["kukri"], ["medkit"], ["medkit"] * 4 + ["water"]])
def test_a_hero_left_unarmed_gets_a_starting_weapon_in_hand(carrying, cards):
    squad = carrying(lev=cards)
    squad.will_draw(die=[1])
    squad.settle()
    gear = squad.hero("lev")["gear"].values()
    weapons = [item for item in gear if item["card"] not in ("medkit", "water")]
    assert [(w["card"], w["starting"], w["in_use"]) for w in weapons] == [
        ("baseball-bat", True, True)
    ]


def test_a_whole_team_left_unarmed_gets_the_six_starting_weapons(carrying):
    squad = carrying(**dict.fromkeys(HEROES, ()))
    dealt = sorted(card for who in HEROES for card in squad.cards(who))
    assert dealt == ["baseball-bat", "crowbar", "fire-axe", "pistol", "pistol", "pistol"]


def test_a_kept_gun_is_loaded_and_a_kept_flashlight_is_off(victory):
    winners = victory.twin()
    gear = (Item("hand1", "sawed-off", empty=True), Item("pack1", "flashlight", lit=True))
    winners.table.survivor("lev").gear = gear
    squad = winners.onward()
    squad.settle()
    assert squad.table.survivor("lev").gear == tuple(
        replace(item, empty=False, lit=False) for item in gear
    )
