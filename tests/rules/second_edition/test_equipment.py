"""Every card's figures, tried in play, and the make-up of the decks."""

from collections import Counter
from typing import NamedTuple

import pytest

from tests.rules.second_edition.city import BOX, HEROES, faults, mission, staged


class Weapon(NamedTuple):
    kind: str
    reach: tuple[int, int]
    dice: int
    accuracy: int
    damage: int
    all_out: int
    marks: str = ""


WEAPONS = {
    "baseball-bat": Weapon("melee", (0, 0), 2, 3, 1, 1),
    "crowbar": Weapon("melee", (0, 0), 1, 4, 1, 1, "opens"),
    "fire-axe": Weapon("melee", (0, 0), 1, 4, 2, 1, "opens loudly"),
    "chainsaw": Weapon("melee", (0, 0), 5, 5, 2, 3, "noisy opens loudly"),
    "katana": Weapon("melee", (0, 0), 2, 4, 1, 2, "dual"),
    "kukri": Weapon("melee", (0, 0), 2, 4, 2, 2),
    "machete": Weapon("melee", (0, 0), 1, 3, 2, 1, "dual"),
    "pistol": Weapon("ranged", (0, 1), 1, 3, 1, 1, "noisy dual bullets"),
    "sawed-off": Weapon("ranged", (0, 1), 2, 3, 1, 2, "noisy dual shells reloads"),
    "shotgun": Weapon("ranged", (0, 1), 2, 4, 2, 2, "noisy shells"),
    "sniper-rifle": Weapon("ranged", (1, 3), 1, 3, 2, 1, "noisy bullets"),
    "sub-mg": Weapon("ranged", (0, 1), 3, 5, 1, 3, "noisy dual bullets"),
    "rescue-saw": Weapon("melee", (0, 0), 3, 4, 3, 2, "noisy opens loudly"),
    "harpoon-gun": Weapon("ranged", (1, 2), 4, 3, 2, 2, "reloads"),
}
STARTING = {"baseball-bat": 1, "crowbar": 1, "fire-axe": 1, "pistol": 3}
COPIES = {
    1: "crowbar fire-axe pistol",
    2: "chainsaw katana kukri shotgun sniper-rifle sub-mg bag-of-rice canned-food water flashlight",
    3: "plenty-of-bullets plenty-of-shells",
    4: "machete molotov sawed-off aaahh medkit",
}
SEARCH_DECK = {card: copies for copies, cards in COPIES.items() for card in cards.split()}
KEEP_DICE = {
    1: "pistol",
    2: "machete",
    3: "crowbar fire-axe katana sniper-rifle",
    4: "kukri sawed-off rescue-saw harpoon-gun",
    5: "chainsaw molotov shotgun sub-mg",
}
STREET = "a   b   c   d   e"
A_ROOM = 'start = "A"\ngoals = [{ goal = "hold-out", rounds = 99 }]'

every_weapon = pytest.mark.parametrize(("card", "weapon"), WEAPONS.items(), ids=WEAPONS)


def attack(card, weapon, dice, more=""):
    """Lev's step, aimed as near as the weapon allows."""
    return (
        f'{{ who = "lev", do = "{weapon.kind}", with = "{card}", at = "{nearest(weapon)}", '
        f"dice = {dice}{more} }}"
    )


def nearest(weapon):
    return "ab"[weapon.reach[0]]


@every_weapon
def test_dice_accuracy_and_noise(card, weapon):
    dice = [weapon.accuracy] + [weapon.accuracy - 1] * (weapon.dice - 1)
    for thrown, kills in ((dice, 1), ([weapon.accuracy - 1] * weapon.dice, 0)):
        assert not faults(
            STREET,
            f"""survivors.lev = {{ at = "a", hands = ["{card}"] }}
            zombies.{nearest(weapon)} = {{ walker = 9 }}
            play = [{attack(card, weapon, thrown)}]
            expect.survivors.lev = {{ xp = {kills}, actions = 2 }}
            expect.noise.a = {int("noisy" in weapon.marks)}""",
        )


@every_weapon
@pytest.mark.parametrize(("zombie", "needs", "xp"), [("fatty", 2, 1), ("patient-zero", 3, 5)])
def test_damage(card, weapon, zombie, needs, xp):
    assert not faults(
        STREET,
        f"""survivors.lev = {{ at = "a", hands = ["{card}"] }}
        zombies.{nearest(weapon)} = {{ {zombie} = 1 }}
        play = [{attack(card, weapon, [6] * weapon.dice)}]
        expect.survivors.lev = {{ xp = {xp if weapon.damage >= needs else 0} }}""",
    )


@every_weapon
def test_reach_and_pairing(card, weapon):
    hordes = "\n".join(f"zombies.{zone} = {{ walker = 1 }}" for zone in "abcde")
    city = staged(STREET, f'survivors.lev = {{ at = "a", hands = {[card, card]} }}\n{hordes}')
    attacks = [option for option in city.game.options() if option["do"] == "attack"]
    least, most = weapon.reach
    assert {option["at"] for option in attacks} == set("abcde"[least : most + 1])
    assert {option["kind"] for option in attacks} == {weapon.kind}
    assert any(option.get("dual") for option in attacks) == ("dual" in weapon.marks)


@every_weapon
def test_all_out_dice(card, weapon):
    dice = [2] * weapon.dice + [1] * weapon.all_out
    assert not faults(
        STREET,
        f"""modes = ["all-out"]
        survivors.lev = {{ at = "a", hands = ["{card}"] }}
        zombies.{nearest(weapon)} = {{ walker = 1 }}
        play = [{attack(card, weapon, dice, ", all_out = true")}]
        expect.survivors.lev = {{ carries = [] }}""",
    )


@every_weapon
@pytest.mark.parametrize("ammunition", ["bullets", "shells"])
def test_ammunition(card, weapon, ammunition):
    dice = [1] * weapon.dice * (2 if ammunition in weapon.marks else 1)
    assert not faults(
        STREET,
        f"""survivors.lev = {{ at = "a", hands = ["{card}", "plenty-of-{ammunition}"] }}
        zombies.{nearest(weapon)} = {{ walker = 1 }}
        play = [{attack(card, weapon, dice, ", rerolls = 1")}]""",
    )


@every_weapon
def test_reloading(card, weapon):
    first = attack(card, weapon, [1] * weapon.dice)
    second = attack(card, weapon, [], ", refused = true") if "reloads" in weapon.marks else first
    assert not faults(
        STREET,
        f"""survivors.lev = {{ at = "a", hands = ["{card}"] }}
        zombies.{nearest(weapon)} = {{ walker = 1 }}
        play = [{first}, {second}]""",
    )


@every_weapon
def test_doors(card, weapon):
    refused = "false" if "opens" in weapon.marks else "true"
    assert not faults(
        "a D A",
        f"""survivors.lev = {{ at = "a", hands = ["{card}"] }}
        play = [{{ who = "lev", do = "open", to = "A", with = "{card}", refused = {refused} }}]
        expect.noise.a = {int("loudly" in weapon.marks)}""",
    )


def test_the_box_holds_these_cards_and_no_others():
    assert set(BOX.equipment) == {*WEAPONS, *SEARCH_DECK}


def test_keep_dice():
    listed = {card: dice for dice, cards in KEEP_DICE.items() for card in cards.split()}
    assert {name: card.keep for name, card in BOX.equipment.items() if card.keep} == listed


def test_a_mission_deals_six_starting_weapons_and_keeps_them_out_of_the_deck(tmp_path):
    city = mission(tmp_path, "A", A_ROOM)
    assert [list(city.gear(who)) for who in HEROES] == [["hand1"]] * 6
    assert Counter(city.gear(who)["hand1"] for who in HEROES) == STARTING
    assert Counter(city.state.equipment.cards) == SEARCH_DECK
    assert sorted(city.state.artifacts) == ["harpoon-gun", "rescue-saw"]


def test_starting_weapons_never_return_but_their_twins_from_the_deck_do(tmp_path):
    city = mission(tmp_path, "A", A_ROOM, players=[HEROES])
    for who in HEROES:
        city.play("discard", who=who, slot="hand1", card=city.gear(who)["hand1"])
    drawn = []
    while len(drawn) < 2 * sum(SEARCH_DECK.values()):
        city.state.zombies.clear()
        city.play("search")
        while True:
            drawn += [event.card for event in city.game.events if type(event).__name__ == "Found"]
            if city.question["ask"] != "find":
                break
            city.play("decline")
        city.state.zombies.clear()
        city.play("end-turn")
        deck = city.state.equipment
        assert Counter(deck.cards + deck.discards) == SEARCH_DECK
    assert drawn.count("pistol") == 2


def test_a_starting_weapon_stays_one_after_a_trade(tmp_path):
    city = mission(tmp_path, "A", A_ROOM)
    card = city.gear("asya")["hand1"]
    shift = {"card": card, "owner": "asya", "slot": "hand1", "to": "mark", "to_slot": "pack1"}
    city.play("arrange", shifts=[shift])
    city.play("discard", who="mark", slot="pack1", card=card)
    assert city.state.equipment.discards == ()


def test_a_starting_weapon_that_breaks_does_not_return(tmp_path):
    city = mission(tmp_path, "A", f'{A_ROOM}\nmodes = ["all-out"]\nzombies.A = {{ walker = 1 }}')
    city.next_come(die=[6, 6, 1])
    city.play("attack", kind="melee", card=city.gear("asya")["hand1"], at="A", all_out=True)
    assert city.gear("asya") == {}
    assert city.state.equipment.discards == ()


def test_spent_cards_go_to_the_discards():
    city = staged(
        "a   b",
        """[survivors.asya]
        at = "a"
        wounds = 1
        hands = ["molotov"]
        backpack = ["water", "medkit"]""",
    )
    city.play("use", card="molotov", at="b")
    city.play("use", card="water")
    city.play("use", card="medkit", on="asya")
    assert city.state.equipment.discards == ("medkit", "molotov", "water")


FULL = """[survivors.asya]
at = "A"
hands = ["pistol", "crowbar"]
backpack = ["water", "medkit", "kukri"]"""


@pytest.mark.parametrize("slot", ["hand1", "hand2", "pack1", "pack2", "pack3"])
def test_a_find_may_replace_any_of_the_five_cards(slot):
    city = staged("A", FULL)
    before = city.gear("asya")
    city.next_come(equipment=["katana"])
    city.play("search")
    city.play("keep", slot=slot)
    assert city.gear("asya") == before | {slot: "katana"}
    assert (city.hero("asya")["xp"], city.view["turn"]["actions"]) == (0, 2)


def test_a_find_may_be_left():
    city = staged("A", 'survivors.asya = { at = "A" }')
    city.next_come(equipment=["katana"])
    city.play("search")
    city.play("decline")
    assert city.gear("asya") == {}
    assert city.state.equipment.discards == ("katana",)


def test_placing_a_find_in_a_hand_leaves_the_free_rearrangement():
    city = staged("A", 'survivors.asya = { at = "A" }')
    city.next_come(equipment=["katana"])
    city.play("search")
    city.play("keep", slot="hand2")
    city.play("noise")
    assert city.game.prompt().arranging.cost == 0


def test_a_marked_objective_gives_a_super_weapon_which_counts_as_a_find(tmp_path):
    city = mission(
        tmp_path,
        "A",
        f"""{A_ROOM}
        objectives = [{{ at = "A", color = "blue" }}]
        special = [{{ rule = "objective-gives", color = "blue", card = "rescue-saw" }}]""",
    )
    city.play("take-objective")
    city.play("keep", slot="pack1")
    assert (city.gear("asya")["pack1"], city.hero("asya")["xp"]) == ("rescue-saw", 5)
    assert city.game.prompt().arranging.cost == 0


def test_a_card_is_dropped_for_free_in_another_players_turn_but_only_by_its_owner():
    city = staged("a", 'survivors.asya = { at = "a" }\n' + FULL.replace("asya", "mark").lower())
    city.play("noise")
    drop = {"who": "mark", "slot": "pack1", "card": "water"}
    assert city.refusal("discard", player=0, **drop) == "not-yours"
    city.play("discard", player=1, **drop)
    assert "pack1" not in city.gear("mark")
    assert (city.game.asked, city.view["turn"]["actions"], city.hero("mark")["xp"]) == (0, 2, 0)
