"""The figures on Black Plague's cards, written out again here and tried through play."""

import pytest

from shamble.rules import RULE_SETS
from tests.rules.staging import faults

RULES = RULE_SETS["black-plague"]
BOX = RULES.box

# Card, type, least and greatest Range, Dice, Accuracy, Damage, Dual, reloads.
ATTACKS = [
    ("axe", "melee", 0, 0, 1, 4, 1, True, False),
    ("dagger", "melee", 0, 0, 1, 4, 1, True, False),
    ("great-sword", "melee", 0, 0, 5, 5, 1, False, False),
    ("hammer", "melee", 0, 0, 1, 4, 2, True, False),
    ("short-sword", "melee", 0, 0, 1, 4, 1, True, False),
    ("sword", "melee", 0, 0, 2, 4, 1, True, False),
    ("short-bow", "ranged", 0, 1, 1, 3, 1, False, False),
    ("longbow", "ranged", 1, 3, 1, 3, 1, False, False),
    ("crossbow", "ranged", 1, 2, 2, 4, 2, False, False),
    ("hand-crossbow", "ranged", 0, 1, 2, 3, 1, True, True),
    ("repeating-crossbow", "ranged", 0, 1, 3, 5, 1, True, False),
    ("orcish-crossbow", "melee", 0, 0, 2, 3, 2, False, False),
    ("orcish-crossbow", "ranged", 1, 2, 2, 3, 2, False, True),
    ("mana-blast", "magic", 0, 1, 1, 4, 1, True, False),
    ("death-strike", "magic", 0, 1, 1, 4, 2, True, False),
    ("fireball", "magic", 0, 1, 3, 4, 1, True, False),
    ("lightning-bolt", "magic", 0, 3, 1, 4, 1, True, False),
    ("inferno", "magic", 0, 1, 4, 4, 2, True, False),
]
DOOR_ROLLS = {
    "dagger": (1, 4),
    "great-sword": (5, 5),
    "hammer": (1, 4),
    "short-sword": (1, 4),
    "sword": (2, 4),
}
IN_THE_DECK = {
    1: "hammer short-sword short-bow mana-blast healing invisibility repulse speed plate-armor",
    2: "axe great-sword sword longbow crossbow hand-crossbow repeating-crossbow death-strike "
    "fireball lightning-bolt leather-armor chainmail-armor shield apples salted-meat water",
    3: "plenty-of-arrows plenty-of-bolts",
    4: "dagger torch dragon-bile aaahh",
}
# Cards 1 to 24 from Blue to Red. Cards 25 to 36 repeat 13 to 24.
SPAWNS = """
    -  2R 5W 2F | -  2F 5W 5W | -  4W 3R 2R | 1W 1R 3F 3F | 1W 1F 4W 5W | 1W 2W 1R 3R |
    2W 1R 1F 3F | 3W 1F 4W 6W | 1F 2W 2R 3R | 1F 2W 2F 5W | 1R 3W 3W 6W | 1R 3W 3W 5W |
    1A 1R 5W 2F | 2W 1A 1F 3R | 2W 1F 1A 6W | 1W 3W 2R 1A | 1W 2R 3F 6W | 1R 1F 4W 5W |
    1W 4W 2R 3F | 1F 1R 6W 2R | 1W 2F 2R 8W | 1F 2W 2F 7W | 1R 4W 4W 3F | 1F 3W 5W 3R
"""
KINDS = {"W": "walker", "F": "fatty", "R": "runner", "A": "abomination"}
LEVELS = [(0, 6), (7, 18), (19, 42), (43, 99)]
# What the Body slot also takes, then the Blue, Orange and Red skills.
ID_CARDS = {
    "ann": (
        "dagger",
        "Bloodlust: Melee",
        "+1 free Magic Action; +1 free Melee Action",
        "+1 free Combat Action; +1 to dice roll: Combat; Roll 6: +1 die Combat",
    ),
    "baldric": (
        "sword short-sword great-sword",
        "Spellcaster",
        "+1 free Magic Action; Spellbook",
        "+1 die: Magic; +1 free Combat Action; +1 to dice roll: Melee",
    ),
    "clovis": (
        "shield",
        "+1 die: Melee",
        "+1 free Melee Action; Swordmaster",
        "+1 free Combat Action; +1 to dice roll: Combat; Hit & run",
    ),
    "nelly": (
        "dagger",
        "+1 free Move Action",
        "Bloodlust: Melee; Slippery",
        "+1 free Combat Action; +1 to dice roll: Combat; Hit & run",
    ),
    "samson": (
        "shield",
        "Iron hide",
        "+1 die: Combat; +1 to dice roll: Melee",
        "+1 Damage: Melee; +1 free Combat Action; Barbarian",
    ),
    "silas": (
        "sword short-sword great-sword",
        "+1 to dice roll: Ranged",
        "+1 free Ranged Action; Point-blank",
        "+1 die: Ranged; +1 free Combat Action; Iron rain",
    ),
}


def one_step(hands, step, *lines):
    return faults(
        "a   b   c   d   e D A",
        f'survivors.ann = {{ at = "{"e" if "open" in step else "a"}", hands = {hands} }}',
        f'play = [{{ who = "ann", {step} }}]',
        *lines,
    )


@pytest.mark.parametrize("row", ATTACKS, ids=lambda row: f"{row[0]}-{row[1]}")
def test_a_weapon_fights_with_its_printed_figures(row):
    card, kind, nearest, furthest, dice, accuracy, damage, dual, reloads = row
    for distance, zone in enumerate("abcde"):
        aim = f'do = "{kind}", with = "{card}", at = "{zone}"'
        if not nearest <= distance <= furthest:
            assert one_step([card], f"{aim}, refused = true", f"zombies.{zone}.walker = 1") == []
            continue
        for face, zombie, kills in (
            (accuracy - 1, "walker", 0),
            (accuracy, "walker", dice),
            (6, "fatty", dice if damage == 2 else 0),
        ):
            assert not one_step(
                [card],
                f"{aim}, dice = {[face] * dice}",
                f"zombies.{zone}.{zombie} = 6",
                f"expect.survivors.ann.xp = {kills}",
                f"expect.noise.a = {int(kind == 'magic')}",
            )
    printed = BOX.equipment[card]
    attack = printed.attacks[kind]
    assert (printed.dual, attack.damage, attack.reloads) == (dual, damage, reloads)


def test_no_other_card_attacks_or_opens_doors():
    attacks = {(name, kind) for name, card in BOX.equipment.items() for kind in card.attacks or ()}
    assert attacks == {row[:2] for row in ATTACKS}
    assert {name for name, card in BOX.equipment.items() if card.door} == {"axe", *DOOR_ROLLS}


@pytest.mark.parametrize("card", DOOR_ROLLS)
def test_one_die_at_the_door_number_opens_and_any_try_is_noisy(card):
    dice, needs = DOOR_ROLLS[card]
    attempt = f'do = "open", to = "A", with = "{card}"'
    short, enough = [needs - 1] * dice, [1] * (dice - 1) + [needs]
    noisy = "expect.noise.e = 1"
    assert not one_step([card], f"{attempt}, dice = {short}", noisy, "expect.open_doors = []")
    assert not one_step([card], f"{attempt}, dice = {enough}, zombie_cards = [1]", noisy)


def test_the_box_holds_seventy_one_equipment_cards():
    def pile(name):
        return {card: n for card, printed in BOX.equipment.items() if (n := getattr(printed, name))}

    assert pile("copies") == {card: n for n, cards in IN_THE_DECK.items() for card in cards.split()}
    assert pile("starting") == {"hammer": 1, "mana-blast": 1, "short-bow": 1, "short-sword": 3}
    assert pile("artifacts") == {"inferno": 1, "orcish-crossbow": 1}
    assert sum(sum(pile(name).values()) for name in ("copies", "starting", "artifacts")) == 71


def test_each_card_has_its_slot_and_serves_at_every_level():
    worn = {"leather-armor", "chainmail-armor", "plate-armor"}
    packed = {"plenty-of-arrows", "plenty-of-bolts", "apples", "salted-meat", "water"}
    for name, card in BOX.equipment.items():
        home = "body" if name in worn else "backpack" if name in packed else "hand"
        assert set(card.fits) == (set() if name == "aaahh" else {home, "backpack"}), name
        assert card.level == "blue", name


@pytest.mark.parametrize("number", range(1, 37))
def test_a_zombie_card_spawns_its_line_at_both_ends_of_each_level(number):
    lines = SPAWNS.split("|")[number - (13 if number > 24 else 1)].split()
    for line, bounds in zip(lines, LEVELS, strict=True):
        horde = "{}" if line == "-" else f"{{ {KINDS[line[1]]} = {line[0]} }}"
        for xp in bounds:
            assert not faults(
                "a   b",
                f'survivors.ann = {{ at = "b", xp = {xp} }}',
                'spawns = ["a"]',
                f'play = [{{ do = "spawn", zombie_cards = [{number}] }}]',
                f"expect.zombies.a = {horde}",
            )


def test_the_last_eighteen_zombie_cards_are_the_special_ones():
    cards = RULES.zombie_cards
    assert sorted(cards) == list(range(1, 55))
    for number, kind in {37: "walker", 38: "walker", 39: "fatty", 40: "runner"}.items():
        lines = [(line.effect, line.kind) for line in cards[number].values()]
        assert lines == [("nothing", None), *[("extra-activation", kind)] * 3]
    for number in range(41, 55):
        effect = "necromancer" if number <= 46 else "double-spawn"
        assert [line.effect for line in cards[number].values()] == [effect] * 4


@pytest.mark.parametrize("who", ID_CARDS)
def test_an_id_card_reads_as_printed(who):
    body, blue, orange, red = ID_CARDS[who]
    card = BOX.survivors[who]
    skills = {level: "; ".join(map(BOX.skills.get, ids)) for level, ids in card.skills.items()}
    assert skills == {"blue": blue, "yellow": "+1 Action", "orange": orange, "red": red}
    assert set(card.also["body"]) == set(body.split())
