"""The checker, tried on faults put into the manual's example."""

from itertools import combinations_with_replacement

import pytest
from msgspec.structs import replace

from shamble import Game
from shamble.engine.plan import Cell, Edge, Plan, draw_plan
from shamble.quests.causes import Because
from shamble.quests.format import Quest
from shamble.quests.killing import hardest_blow
from shamble.quests.library import built_in
from shamble.quests.reading import check, sound_quest
from shamble.quests.survivors import skills_of
from shamble.rules.core.weapons import DAMAGE, aim
from tests.quests.mill import CITY, EXAMPLE, MILL, example_with, faults_in, goal, line_with, rule
from tests.support.random_play import play_at_random


def plan_of(width, height, name):
    """With no wall inside, but for a door after the first cell."""
    cells = {Cell(y, x): name(y * width + x) for y in range(height) for x in range(width)}
    borders = {Edge(c.x, c.y, side): "open" for c in cells for side in ("north", "west")}
    borders |= {Edge(1, 0, "west"): "closed-door", Edge(0, 1, "north"): "wall"}
    return draw_plan(Plan(width, height, cells, borders))


def hall(rooms):
    plan = plan_of(rooms // 2 + 1, 2, lambda n: f"R{min(n, rooms)}" if n else "h")
    bare = ("looks", "exit", "spawns", "objectives", "hidden", "locks", "vaults.V", "loot.V")
    return [f'plan = """\n{plan}"""', *bare, "zombies.d", goal('"hold-out", rounds = 9')]


def avenue(ways):
    """One long Zone, with a row of small ones along it."""
    plan = plan_of(ways + 1, 2, lambda n: "a" if n > ways else f"s{n}" if n else "h")
    return [f'plan = """\n{plan}"""', *hall(2)[1:]]


def redrawn(right, wrong):
    return f'plan = """{MILL.plan.replace(right, wrong)}"""'


def own(who="greta", **changes):
    keys = {"name": '"Greta"', "portrait": '"gerda"'}
    keys |= {f"skills.{level}": '["lucky"]' for level in ("blue", "yellow", "orange", "red")}
    keys |= {key.replace("_", "."): value for key, value in changes.items()}
    return f"survivors.{who} = {{ {', '.join(' = '.join(pair) for pair in keys.items())} }}"


EVERY_KIND = '["walker", "fatty", "runner", "abomination"]'
LOCK = '{ between = ["d", "e"], key = "blue" }'
NO_HORDE = [*CITY, "spawns"]
STREET = ['plan = """\n+---+\n| h |\n+---+\n"""', *hall(2)[1:]]
CITY_STREET = [*CITY, *STREET, 'plan = """\n+---+---+\n| h   i |\n+---+---+\n"""']
ALONE = "team = { advised = 1, max = 1 }"
A_MONSTER = ["zombies.h = { abomination = 1 }", goal('"kill", zombie = "abomination"')]
A_CITY_MONSTER = [*CITY_STREET, *A_MONSTER, ALONE, "zombies.h = { abominacop = 1 }"]
NO_MILL = ["looks", 'objectives = [{ at = "R" }]']
TWINS = ['vaults.A = { closed = ["N"], color = "yellow" }']
FAULTS = {
    "the file holds no quest": [*Quest.__struct_fields__, "vaults.V", "loot.V", "zombies.d"],
    "format: this version reads quests that say `format = 1`": ["format = 2"],
    "format: expected a whole number, found text": ['format = "1"'],
    "objectves: unknown key 'objectves'; did you mean 'objectives'?": [
        "objectives",
        "objectves = []",
    ],
    "strat: unknown key 'strat'; did you mean 'start'?": ["start", 'strat = "h"'],
    "spawns[0].colour: unknown key 'colour'; did you mean 'color'?": [
        'spawns = [{ at = "a", colour = "red" }]'
    ],
    "the key 'start' is missing": ["start"],
    "goals[0]: the key 'goal' is missing": ["goals = [{ stage = 1 }]"],
    "vaults.constructor: browsers keep the word 'constructor'": [
        'vaults.constructor = { closed = ["N"], color = "yellow" }'
    ],
    "Start: 'start' is given twice": ['Start = "h"'],
    "minutes: expected a whole number, found text": ['minutes = "60"'],
    "looks.R: unknown value 'bedrom'; did you mean 'bedroom'?": ['looks = { R = "bedrom" }'],
    "zombies.d.fatty: give a number from 1 to 99": ["zombies.d = { fatty = 0 }"],
    "locks[0].between: give at least 2, not 1": ['locks = [{ between = ["d"], key = "blue" }]'],
    "spawns: give at most 20, not 21": ["spawns = [" + '{ at = "a" },' * 21 + "]"],
    "difficulty: unknown value 'fun'; use one of 'easy', 'hard', 'medium'": ['difficulty = "fun"'],
    "goals[0].goal: unknown goal 'exits'; did you mean 'exit'?": [goal('"exits"')],
    "rules: unknown rule set 'black plague'; did you mean": ['rules = "black plague"'],
    "name.rus: unknown language 'rus'; did you mean 'ru'?": ['name = { rus = "Мельница" }'],
    "name: give it in at least one language": ['name = { en = " ", ru = "Мельница" }'],
    "name.en: write at most 100 characters, not 101": [f'name = "{"a" * 101}"'],
    "team: min is above max": ["team = { min = 7, max = 6 }"],
    "team: advised is 6": ["team = { max = 4 }"],
    "team: this rule set has starting cards for only 6": [*CITY, "team = { advised = 7 }"],
    "goals[0].zone: unknown zone 'q'": [goal('"shelter", zone = "q"')],
    "start: unknown zone 'а'; 'a' looks the same, in another alphabet": ['start = "а"'],
    "start: 'H' is 'h' in the plan; write it so": [*TWINS, 'start = "H"', 'exit = "A"'],
    "loot.V[0]: unknown card 'sward'; did you mean 'sword'?": ['loot.V = ["sward"]'],
    "loot: the box cannot spare 2 of 'plate-armor'": ['loot.V = ["plate-armor", "plate-armor"]'],
    "loot: the box has only 2 artifacts": ['loot.V = ["artifact", "artifact", "inferno"]'],
    "zombies: the box has only 14 of 'fatty'": ["zombies.d = { fatty = 15 }"],
    "vaults.V.closed[0]: unknown zone 'Q'": ['vaults.V = { closed = ["Q"] }'],
    "vaults.V: vault 'V' has a door in 'V', not in the plan": ['vaults.V = { closed = ["V"] }'],
    "vaults.M: vault 'M' has the name of a zone": ["vaults.M = {}"],
    "vaults: two have the same color": ['vaults.W = { closed = ["M"] }'],
    "vaults.'a:b': 'a:b' is no id": ['vaults."a:b" = { color = "yellow" }'],
    "plan: the building of 'R1' has 51 rooms; the limit is 50": hall(51),
    "plan: 'a' leads to 13 other zones; the limit is 12": avenue(13),
    "vaults.V: 'V' leads to 13 other zones": [
        *hall(14),
        f"vaults.V.open = {[f'R{n}' for n in range(1, 14)]}",
    ],
    "objectives[1]: 'M' has more than one": ['objectives = [{ at = "M" }, { at = "M" }]'],
    "hidden: more colours than Objectives": ['hidden = ["blue", "green", "green"]'],
    "locks[0]: no door joins 'a' and 'b'": ['locks = [{ between = ["a", "b"], key = "blue" }]'],
    "locks[1]: the door d-e has more than one lock": [f"locks = [{LOCK}, {LOCK}]"],
    "locks[0]: the door N-V starts open": [
        'vaults.V = { open = ["N"] }',
        'locks = [{ between = ["N", "V"], key = "blue" }]',
    ],
    "locks[0]: no Objective is blue": ["hidden", 'spawns = [{ at = "a" }]'],
    "spawns[0]: no Objective is green": ['spawns = [{ at = "a", color = "green" }]'],
    "special[0]: no Objective is green": [rule('"objective-spawns", color = "green"')],
    "special[0]: the quest has no Objectives": [
        "objectives",
        "hidden",
        "locks",
        "spawns",
        rule('"objective-spawns"'),
    ],
    "special[0]: it sets nothing aside": [rule('"set-aside"')],
    "special[0]: it summons nothing": [rule('"objective-summons", zombies = []')],
    "special[0]: no Zombie card brings only 'runner'": [rule('"set-aside", zombies = ["runner"]')],
    "special[0]: 'grin' is one of a kind": [rule('"read-as", zombie = "fatty", means = "grin"')],
    "special[0]: the Equipment deck has no 'aaahh'": [rule('"objective-gives", card = "aaahh"')],
    "special: so much is set aside": [rule(f'"set-aside", zombies = {EVERY_KIND}')],
    "goals: a quest needs at least one": ["goals"],
    "goals: every goal is met before anyone has moved": [
        """goals = [
          { goal = "reach-level", level = "blue" },
          { goal = "gather", cards = { hammer = 1 } },
          { goal = "corner-spawns", zone = "a", stage = 2 },
        ]"""
    ],
    "goals[1]: the quest has no exit": ["exit"],
    "goals[0]: nobody would be left": [
        'goals = [{ goal = "exit" }, { goal = "take-objectives", stage = 2 }]'
    ],
    "goals[0]: there is no such Objective": [goal('"take-objectives", zones = ["N"]')],
    "goals[0]: no Zombie of the family 'necromancer'": [goal('"kill", zombie = "necromancer"')],
    "goals[0]: no Zombie of the family 'runner'": [*NO_HORDE, goal('"kill", zombie = "runner"')],
    "goals[0]: only 1 of the family 'fatty'": [
        *NO_HORDE,
        goal('"kill", zombie = "fatty", count = 2'),
    ],
    "goals[0]: nothing in the quest earns enough": [*STREET, goal('"reach-level", level = "red"')],
    "goals[0]: loot and Objectives offer only 1": [goal('"take-artifacts", count = 2')],
    "goals[0]: the quest has no Spawn tokens": ["spawns", goal('"corner-spawns", zone = "a"')],
    "goals[0]: only a Necromancer's death removes": [goal('"corner-spawns", zone = "k"')],
    "goals[0]: it gathers nothing": [goal('"gather", cards = {}')],
    "goals[0].cards.water: the team cannot come by 3": [goal('"gather", cards = { water = 3 }')],
    "goals[0].cards.water: the team cannot come by 1": [
        *STREET,
        goal('"gather", cards = { water = 1 }'),
    ],
    "goals[0]: the team cannot come by the cards that make a fire": [
        rule('"set-aside", cards = ["torch"]'),
        goal('"burn", zone = "M"'),
    ],
    "goals[0]: the quest has no companions": [*CITY, goal('"escort"')],
    "modes: 'modes' belongs to the other rule set": ['modes = ["night"]'],
    "deck: 'deck' belongs to the other rule set": ['deck = "easy"'],
    "hour: 'hour' belongs to the other rule set": ["hour = 19"],
    "dark: 'dark' belongs to the other rule set": ['dark = ["M"]'],
    "companions: 'companions' belongs to the other": ['companions.courier = "R"'],
    "goals[0].goal: 'escort' belongs to the other": [goal('"escort"')],
    "goals[0].goal: 'corner-spawns' belongs to the other": [
        *CITY,
        goal('"corner-spawns", zone = "a"'),
    ],
    "looks.M: 'diner' is scenery for another": ['looks = { M = "diner" }'],
    "looks.a: 'tavern' is scenery for another": ['looks = { a = "tavern" }'],
    "looks.V: 'crypt' is scenery for another": ['looks = { V = "crypt" }'],
    "dark[1]: only a room can be dark, and 'a'": [*CITY, 'dark = ["M", "a"]'],
    "plan, line 4: a wall cuts 'f' in two": [redrawn("| f | M ", "| f | f "), *NO_MILL],
    "plan, line 2: two zones are named 'а'": [redrawn("a   b", "a   а")],
    "vaults.М: two zones are named 'М'": ['vaults."М" = { closed = ["N"], color = "yellow" }'],
    "locks[0]: the quest has no Objectives": [
        "objectives",
        "hidden",
        "spawns",
        'locks = [{ between = ["d", "e"], key = "all" }]',
    ],
    "special[0]: it changes no Zombie card": [rule('"read-as", zombie = "fatty", means = "fatty"')],
    "special[1]: it changes no Zombie card": [
        """special = [
          { rule = "read-as", zombie = "runner", means = "walker" },
          { rule = "read-as", zombie = "runner", means = "fatty" },
        ]"""
    ],
    "special[0]: the Equipment deck has no 'inferno' to set aside": [
        rule('"set-aside", cards = ["inferno"]')
    ],
    "special[0]: the Equipment deck has no 'inferno' to give": [
        'loot.V = ["inferno"]',
        rule('"objective-gives", card = "inferno"'),
    ],
    "goals[0].zombie: kills are counted by family, so write 'necromancer'": [
        "zombies.d = { grin = 1 }",
        goal('"kill", zombie = "grin"'),
    ],
    "goals[1]: only 1 of the family 'fatty'": [
        *NO_HORDE,
        """goals = [
          { goal = "kill", zombie = "fatty" },
          { goal = "kill", zombie = "fatty", stage = 2 },
        ]""",
    ],
    "goals[0]: only 2 of the family 'runner'": [
        *NO_HORDE,
        rule('"objective-summons", zombies = ["runner"]'),
        goal('"kill", zombie = "runner", count = 3'),
    ],
    "goals[0]: only 1 of the family 'abomination'": [
        *NO_HORDE,
        'dark = ["M"]',
        goal('"kill", zombie = "abomination", count = 2'),
    ],
    "goals[0]: nothing in the quest earns enough experience for yellow": [
        *STREET,
        *A_MONSTER,  # His 5 would make 7, if he could be killed.
        'objectives = [{ at = "h" }]',
        "objective_xp = 2",
        goal('"reach-level", level = "yellow"'),
    ],
    "goals[0]: no weapon, skill or fire in the quest can kill the family 'abomination'": [
        *STREET,
        *A_MONSTER,
        'loot.h = ["torch", "inferno", "artifact"]',
    ],
    "goals[0]: no weapon, skill or fire in the quest can kill": [
        *A_CITY_MONSTER,
        "zombies.h = { abominacop = 1, walker = 40 }",  # Red is at 43, and his own 5 come too late.
        'loot.h = ["harpoon-gun"]',
    ],
    "goals[0]: the largest team has slots for only 5 such": [
        ALONE,
        goal('"gather", cards = { apples = 2, water = 2, salted-meat = 2 }'),
    ],
    "goals[0]: no Necromancer can enter in 'b'": ["special", goal('"corner-spawns", zone = "b"')],
    "goals[1]: only a Necromancer's death removes": [
        'goals = [{ goal = "take-objectives" }, { goal = "corner-spawns", zone = "a", stage = 2 }]'
    ],
    "goals[0]: the largest team has slots for only 8": [
        ALONE,
        goal('"gather", cards = { torch = 4, dagger = 4, water = 1 }'),
    ],
    "goals[0].cards.inferno: the team cannot come by 1": [
        goal('"gather", cards = { inferno = 1 }')
    ],
    "goals[0].cards.water: the team cannot come by 2": [
        *STREET,
        'objectives = [{ at = "h" }]',
        rule('"objective-gives", card = "water"'),
        goal('"gather", cards = { water = 2 }'),
    ],
    "goals[1]: the team cannot come by the cards that make a fire": [
        *STREET,
        'loot.h = ["torch", "dragon-bile"]',
        'goals = [{ goal = "burn", zone = "h" }, { goal = "burn", zone = "h", stage = 2 }]',
    ],
    "goals[0]: no other zone sees into 'V'": [*CITY, goal('"burn", zone = "V"')],
    "goals[0]: no other zone sees into 'V', so": [rule('"no-deaths"'), goal('"burn", zone = "V"')],
    "next: unknown second-edition quest": [*CITY, 'next = "black-plague/famine"'],
    "goals[1]: a companion could be left behind": [*CITY, 'companions.courier = "R"'],
    "companions.courier: 'V' is unreachable": [
        *CITY,
        "loot.V",
        "vaults.V = {}",
        'companions.courier = "V"',
        goal('"escort"'),
    ],
    "loot.V: 'V' is unreachable": ["vaults.V = {}"],
    "exit: 'V' is unreachable": ["vaults.V = {}", "loot.V", 'exit = "V"'],
    "spawns[0]: the Spawn zone 'V' leads nowhere": [
        "vaults.V = {}",
        "loot.V",
        'spawns = [{ at = "V" }]',
    ],
    "locks[0]: the door d-e may never open": ['objectives = [{ at = "M" }, { at = "e" }]'],
    "survivors.ann: the box has a 'ann' already": [own("ann")],
    "survivors.hans.portrait: 'greta' has this portrait too": [own(), own("hans")],
    "survivors.greta.portrait: unknown portrait 'gerta'; did you mean": [own(portrait='"gerta"')],
    "survivors.greta.skills.red[0]: unknown skill 'medic'": [own(skills_red='["medic"]')],
    "survivors.greta.skills.blue: give at most 1": [own(skills_blue='["lucky", "loud"]')],
    "survivors.greta.skills.red[1]: 'loud' is offered twice": [own(skills_red='["loud", "Loud"]')],
    "survivors.greta.skills.red[0]: 'starts-with:axe' works only": [
        own(skills_red='["starts-with:axe"]')
    ],
    "survivors.greta.body: this rule set has no Body slot": [*CITY, own(body='["pistol"]')],
}


@pytest.mark.parametrize(("told", "lines"), FAULTS.items(), ids=FAULTS)
def test_one_mistake_is_one_fault_with_its_place_and_cause(told, lines):
    (fault,) = faults_in(example_with(*lines))
    assert str(replace(fault, line=None)).startswith(told)


def test_every_cause_is_tried():
    tried = {fault.id for lines in FAULTS.values() for fault in faults_in(example_with(*lines))}
    assert {cause.id for cause in Because} - tried == set()


def test_all_faults_come_at_once_by_line_with_what_to_light_up():
    changes = {
        '"store"': '"stor"',
        '{ at = "R" }': '{ at = "e" }',
        '{ closed = ["N", "R"] }': "{}",
        '"tough"': '"tuogh"',
    }
    text = EXAMPLE
    for right, wrong in changes.items():
        text = text.replace(right, wrong)
    assert [(f.id, f.path, f.line, f.zones, f.doors) for f in faults_in(text)] == [
        ("misspelt", ("looks", "M"), line_with("looks", text), (), ()),
        ("key-behind-door", ("locks", 0), line_with("locks", text), ("e",), ("d-e",)),
        ("unreachable", ("loot", "V"), line_with("loot", text), ("V",), ()),
        (
            "misspelt",
            ("survivors", "greta", "skills", "orange", 1),
            line_with("tuogh", text),
            (),
            (),
        ),
    ]


def test_a_line_is_found_under_headers_and_past_strings_that_look_like_keys():
    text = example_with("goals", "briefing = '''\n[[goals]]\nzone = 1 # ]\n'''")
    text += """
        [[goals]]  # [[goals]]
        goal = "exit"
        [[Goals2]]
        [[goals]]
        goal = "take-objectives"
        "zones" = [
          "M",
          "Q",
        ]
        [goals.title]
        english = "Fetch"
    """
    expected = [line_with(words, text) for words in ("Goals2", '"Q"', "english")]
    assert [fault.line for fault in faults_in(text)] == expected


def test_each_faulty_line_of_a_plan_is_named_by_its_line_in_the_file():
    text = EXAMPLE.replace("N D g", "N X g").replace("| h ", "\n| 8 ")
    assert [(fault.id, fault.line) for fault in faults_in(text)] == [
        ("not-a-border", line_with("N X g", text)),
        ("not-a-zone-name", line_with("| 8", text)),
    ]


def test_a_key_may_lie_behind_another_keys_lock_only_if_that_key_cannot():
    lines = ['objectives = [{ at = "M" }, { at = "e" }]', 'hidden = ["blue", "green"]']
    assert [fault.id for fault in faults_in(example_with(*lines))] == ["key-behind-door"]
    lines = ['objectives = [{ at = "M", color = "blue" }, { at = "e" }]', 'hidden = ["green"]']
    assert faults_in(example_with(*lines)) == []


def test_a_quest_built_in_code_is_checked_as_a_file_is():
    assert check(MILL) == ([], MILL)
    faults, quest = check(replace(MILL, exit=None))
    assert ([(f.id, f.line) for f in faults], quest.exit) == ([("no-exit", None)], None)
    with pytest.raises(ValueError, match=r"^goals\[1\]: the quest has no exit$"):
        Game.new(quest)


ODD_BUT_SOUND = {
    "no Spawn tokens": ["spawns"],
    "a penned Spawn token": ["vaults.V = {}", "loot.V", 'spawns = [{ at = "V", penned = true }]'],
    "a start in a vault": ['start = "V"'],
    "an exit in a vault": ['exit = "V"'],
    "a Spawn token in a vault": ["special", 'spawns = [{ at = "V" }]'],
    "a Necromancer with no token": ["spawns", "zombies.d = { fatty = 1, evil-troy = 1 }"],
    "a goal met from the start": [
        'goals = [{ goal = "reach-level", level = "blue" }, { goal = "exit" }]'
    ],
    "a summoned cabal": [rule('"objective-summons", zombies = ["to-me-ku-pa", "runner"]')],
    "more gifts than artifacts": ['loot.V = ["inferno", "artifact"]', rule('"objective-gives"')],
    "a leap to Red": ["objective_xp = 99"],
    "a Molotov's fire": [*CITY, goal('"burn", zone = "M"')],
    "any Abomination of four": [*CITY, goal('"kill", zombie = "abomination"')],
    "a named artifact as a gift": [
        "loot.V",
        rule('"objective-gives", card = "inferno"'),
        goal('"take-artifacts", count = 1'),
    ],
    "a companion": [
        *CITY,
        'companions.courier = "R"',
        'goals = [{ goal = "escort" }, { goal = "exit", stage = 2 }]',
    ],
    "a wall that juts into a Zone": [
        'plan = """\n+---+---+\n| h | h |\n+   +   +\n| h   h |\n+---+---+\n"""',
        *hall(2)[1:],
    ],
    "a summoned Necromancer's servant": [
        *STREET,
        'objectives = [{ at = "h" }]',
        """special = [
          { rule = "read-as", zombie = "abomination", means = "fatty" },
          { rule = "objective-summons", zombies = ["to-me-ku-pa"] },
        ]""",
        'goals = [{ goal = "kill", zombie = "abomination" }, { goal = "kill", zombie = "runner" }]',
    ],
    "a Necromancer who is a Spawn zone": [
        *STREET,
        "zombies.h = { erik-summoner = 1 }",
        goal('"kill", zombie = "runner"'),
    ],
    "a placed Necromancer for each stray token": [
        "zombies.d = { grin = 1 }",
        goal('"corner-spawns", zone = "b"'),
    ],
    "one kill for two goals of a stage": [
        *NO_HORDE,
        'dark = ["M"]',
        "goals = [" + '{ goal = "kill", zombie = "abomination" },' * 2 + "]",
    ],
    "an artifact that every deal holds": [
        'loot.V = ["artifact", "artifact"]',
        goal('"gather", cards = { inferno = 1 }'),
    ],
    "a Dragon Fire for the monster": [*STREET, *A_MONSTER, 'loot.h = ["torch", "dragon-bile"]'],
    "a Molotov for the monster": [*A_CITY_MONSTER, 'loot.h = ["molotov"]'],
    "an artifact that may be the saw": [*A_CITY_MONSTER, 'loot.h = ["artifact"]'],
    "a born monster slayer": [*STREET, *A_MONSTER, own(skills_blue='["damage-with:hammer"]')],
    "a Molotov brought from home": [*A_CITY_MONSTER, own(skills_blue='["starts-with:molotov"]')],
    "an artifact brought from home": [
        own(skills_blue='["starts-with:inferno"]'),
        goal('"take-artifacts", count = 2'),
    ],
    "a Scavenger in the street": [
        *CITY_STREET,
        own(skills_blue='["scavenger"]'),
        goal('"gather", cards = { water = 1 }'),
    ],
    "a corpse for Maud to search": [
        *STREET,
        "zombies.h = { walker = 1 }",
        goal('"gather", cards = { water = 1 }'),
    ],
    "a Collector's double experience": [
        *STREET,
        "zombies.h = { fatty = 4 }",
        rule('"set-aside", cards = ["aaahh", "apples", "salted-meat", "water"]'),
        own(skills_blue='["collector:fatty"]'),
        goal('"reach-level", level = "yellow"'),
    ],
    "the starting cards of a large team": [*STREET, goal('"gather", cards = { hammer = 2 }')],
    "a Medic's experience": [*CITY_STREET, goal('"reach-level", level = "yellow"')],
    "a martyr's fire": [goal('"burn", zone = "V"')],
    "a sequel": ['next = "black-plague/famine"'],
    "a team of at least eight": ["team = { min = 8, advised = 8 }"],
    "only Abominations": [rule('"read-as", zombie = "walker", means = "abomination"')],
    "a Zone with the most ways out": avenue(12),
    "the thinnest deck, in the largest building, with the most tokens": [
        *hall(50),
        "spawns = [" + '{ at = "R50" },' * 20 + "]",
        rule('"set-aside", zombies = ["walker", "fatty", "runner", "necromancer"]'),
    ],
}


@pytest.mark.parametrize("lines", ODD_BUT_SOUND.values(), ids=ODD_BUT_SOUND)
def test_a_quest_that_passes_can_be_played_to_its_end(lines):
    game = Game.new(sound_quest(example_with(*lines).encode()), seed=1)
    assert game.result is None
    play_at_random(game, seed=1)
    assert game.result is not None


REMARKS = {
    "exit: no goal opens the Exit, so nobody can leave by it": [goal('"take-objectives"')],
    "goals[0]: with no fire, killing the family 'abomination' takes a Damage skill at red": [
        "exit",
        rule('"set-aside", cards = ["torch"]'),
        goal('"kill", zombie = "abomination"'),
    ],
    "goals[0]: with no fire, killing the family 'abomination' takes a Damage skill at yellow": [
        *A_CITY_MONSTER,
        "zombies.h = { abominacop = 1, walker = 7 }",
        own(skills_yellow='["super-strength"]'),
    ],
}


@pytest.mark.parametrize(("told", "lines"), REMARKS.items(), ids=REMARKS)
def test_what_may_be_a_slip_but_can_be_won_is_only_remarked_on(told, lines):
    verdict = check(example_with(*lines).encode())
    assert (verdict.faults, list(map(str, verdict.remarks()))) == ([], [told])


def test_no_built_in_quest_draws_a_remark():
    assert [remark for one in built_in().values() for remark in check(one.quest).remarks()] == []


@pytest.mark.parametrize("quest", ["black-plague/famine", "second-edition/closing-time"])
def test_the_checker_counts_damage_as_the_rules_do(quest):
    table = Game.new(quest, seed=1).table
    me, box = table.heroes()[0], table.box
    skills = [skill for skill in skills_of(box) if DAMAGE.heeds(skill)]
    for name, card in box.equipment.items():
        aims = [aim(table, me, kind, name, me.zone) for kind in card.attacks or ()]
        for pair in combinations_with_replacement(skills, 2):
            dealt = (DAMAGE.fold(table, me, pair, one, one.weapon.damage) for one in aims)
            assert hardest_blow(box, [name], pair) == max(dealt, default=0), (name, pair)


@pytest.mark.parametrize(("door", "sealed"), [("closed", {"M", "N", "R"}), ("open", {"M", "N"})])
def test_a_building_that_starts_open_to_a_vault_is_never_populated(door, sealed):
    quest = sound_quest(example_with(f'vaults.V = {{ {door} = ["R"] }}').encode())
    assert set(Game.new(quest).table.state.unopened) == sealed
