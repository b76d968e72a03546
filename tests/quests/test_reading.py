"""The quest reader, tried on the manual's example and on faults put into it."""

import re
from pathlib import Path
from typing import get_args

import pytest

from shamble import Game
from shamble.quests.format import Look, Quest
from shamble.quests.goals import Goal
from shamble.quests.reading import read_quest
from shamble.quests.special import SpecialRule
from tests.quests.crew import Crew
from tests.support.random_play import play_at_random

MANUAL = (Path(__file__).parents[2] / "docs" / "quests.md").read_text(encoding="utf-8")
EXAMPLE = MANUAL.split("```toml\n")[1].split("```")[0]


def example_with(*lines):
    """Each line takes the place of the example's line for that key. A bare key removes it."""
    text = EXAMPLE
    for line in lines:
        key, _, value = line.partition(" = ")
        text = re.sub(rf"(?m)^{re.escape(key)} = .*\n", "", text) + (f"{line}\n" if value else "")
    return text


def goal(keys):
    return f"goals = [{{ goal = {keys} }}]"


def rule(keys):
    return f"special = [{{ rule = {keys} }}]"


@pytest.fixture
def save(tmp_path):
    def save(text, encoding="utf-8"):
        file = tmp_path / "the-mill.toml"
        file.write_bytes(text.encode(encoding))
        return file

    return save


def fault_in(file):
    with pytest.raises(ValueError, match=f"^{re.escape(str(file))}: ") as error:
        read_quest(file)
    return str(error.value).removeprefix(f"{file}: ")


def test_the_manuals_example_can_be_won(save):
    crew = Crew(save(EXAMPLE), 1)
    crew.equip("hammer")
    crew.table.survivor("ann").skills += ("ironclad:fatty", "slippery")
    crew.take_objectives()
    crew.end_round()
    crew.walk(zone := crew.zone_of("fatty"))
    crew.act("attack", kind="melee", card="hammer", at=zone)
    crew.leave()
    assert crew.ending == ("won", "goals")


def test_the_manual_names_every_key_look_goal_and_rule():
    kinds = [*get_args(Goal), *get_args(SpecialRule)]
    names = [kind.__struct_config__.tag for kind in kinds] + list(get_args(Look))
    names += [key for kind in (Quest, *kinds) for key in kind.__struct_fields__]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


def test_the_manuals_error_is_the_readers(save):
    fault = fault_in(save(example_with(goal('"kill", zombie = "faty"'))))
    assert f"the-mill.toml: {fault}\n" in MANUAL


def test_a_plain_name_is_english(save):
    assert read_quest(save(EXAMPLE)).name == {"en": "The Mill"}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (EXAMPLE, "utf-8-sig"),
        (EXAMPLE, "utf-16"),
        (EXAMPLE.replace("\n", "\r\n"), "utf-8"),
        (EXAMPLE.replace("\n", "  \n"), "utf-8"),
        (EXAMPLE.replace("\n", "\n\t"), "utf-8"),
    ],
    ids=["byte order mark", "UTF-16", "CRLF", "trailing spaces", "indented"],
)
def test_a_file_plays_the_same_however_an_editor_saved_it(save, text, encoding):
    expected = Game.new(save(EXAMPLE), seed=1).view()
    assert Game.new(save(text, encoding), seed=1).view() == expected


def test_a_missing_file_is_named(tmp_path):
    assert fault_in(tmp_path / "absent.toml").startswith("cannot be read")


def test_a_file_in_another_encoding_is_refused_by_line(save):
    file = save(EXAMPLE.replace("The Mill", "Мельница"), "cp1251")
    assert fault_in(file).startswith("line 3 is not UTF-8")


def test_broken_toml_is_refused_by_line(save):
    assert "line 3" in fault_in(save(EXAMPLE.replace('"The Mill"', "The Mill")))


def test_a_fault_in_the_plan_is_refused_by_its_line(save):
    assert fault_in(save(EXAMPLE.replace("B D g", "B X g"))).startswith("plan, line 4: found 'X'")


CITY = ['rules = "second-edition"', "special"]
NO_FIRE = rule('"set-aside", cards = ["torch"]')
EVERY_KIND = '["walker", "fatty", "runner", "abomination", "necromancer"]'
LOCK = '{ between = ["d", "e"], key = "blue" }'
FAULTS = {
    "format: this version reads quests that say `format = 1`": ["format = 2"],
    "unknown key 'objectves'; did you mean 'objectives'?": ["objectves = []"],
    "object missing required field `start`": ["start"],
    "minutes: expected `int`, got `str`": ['minutes = "60"'],
    "looks.C: invalid value 'bed'; use ": ['looks = { A = "store", C = "bed" }'],
    "zombies.d[...]: expected `int` >= 1": ["zombies.d = { fatty = 0 }"],
    "spawns[0]: object contains unknown field `colour`": [
        'spawns = [{ at = "a", colour = "red" }]'
    ],
    "difficulty: invalid value 'Easy'; use 'easy', 'hard', 'medium'": ['difficulty = "Easy"'],
    "vaults.V.color: invalid value 'blue'; use 'violet', 'yellow'": [
        'vaults.V = { color = "blue" }'
    ],
    "goals[0].goal: invalid value 'win'; use 'exit', ": [goal('"win"')],
    "rules: unknown rule set 'black plague'; did you mean": ['rules = "black plague"'],
    "name: give it in at least one language": ['name = { en = " ", ru = "Мельница" }'],
    "team: min is above max": ["team = { min = 7, max = 6 }"],
    "team: advised is 6": ["team = { max = 4 }"],
    "start: unknown zone 'H'; did you mean 'h'?": ['start = "H"'],
    "goals[0].zone: unknown zone 'q'": [goal('"shelter", zone = "q"')],
    "loot.V: unknown card 'sward'; did you mean 'sword'?": ['loot.V = ["sward"]'],
    "loot: the box cannot spare 2 of 'plate-armor'": ['loot.V = ["plate-armor", "plate-armor"]'],
    "loot: the box has only 2 artifacts": ['loot.V = ["artifact", "artifact", "inferno"]'],
    "zombies: the box has only 14 of 'fatty'": ["zombies.d = { fatty = 15 }"],
    "vault 'V' has a door in 'Q', not in the plan": ['vaults.V = { closed = ["Q"] }'],
    "vaults: two have the same color": ['vaults.W = { closed = ["A"] }'],
    "objectives: 'A' has more than one": ['objectives = [{ at = "A" }, { at = "A" }]'],
    "hidden: more colours than Objectives": ['hidden = ["blue", "green", "green"]'],
    "locks: no door joins 'a' and 'b'": ['locks = [{ between = ["a", "b"], key = "blue" }]'],
    "locks: the door d-e has more than one": [f"locks = [{LOCK}, {LOCK}]"],
    "locks: the door B-V starts open": [
        'vaults.V = { open = ["B"] }',
        'locks = [{ between = ["B", "V"], key = "blue" }]',
    ],
    "locks: no Objective is blue": ["hidden"],
    "spawns: no Objective is green": ['spawns = [{ at = "a", color = "green" }]'],
    "special[0]: no Objective is green": [rule('"objective-spawns", color = "green"')],
    "special[0]: the quest has no Objectives": [
        *("objectives", "hidden", "locks", "spawns"),
        rule('"objective-spawns"'),
    ],
    "special[0]: it sets nothing aside": [rule('"set-aside"')],
    "special[0]: it summons nothing": [rule('"objective-summons", zombies = []')],
    "special[0]: no Zombie card brings only 'runner'": [rule('"set-aside", zombies = ["runner"]')],
    "special[0]: 'grin' is one of a kind": [rule('"read-as", zombie = "fatty", means = "grin"')],
    "special[0]: the Equipment deck has no 'aaahh'": [rule('"objective-gives", card = "aaahh"')],
    "special: so much is set aside": [rule(f'"set-aside", zombies = {EVERY_KIND}')],
    "goals: a quest needs at least one": ["goals"],
    "goals[1]: the quest has no exit": ["exit"],
    "goals[0]: nobody would be left": [
        'goals = [{ goal = "exit" }, { goal = "take-objectives", stage = 2 }]'
    ],
    "goals[0]: there is no such Objective": [goal('"take-objectives", zones = ["B"]')],
    "goals[0]: no Zombie of the family 'necromancer'": [goal('"kill", zombie = "necromancer"')],
    "goals[0]: loot and Objectives offer only 1": [goal('"take-artifacts", count = 2')],
    "goals[0]: the quest has no Spawn tokens": ["spawns", goal('"corner-spawns", zone = "a"')],
    "goals[0]: it gathers nothing": [goal('"gather", cards = {}')],
    "goals[0]: the team cannot come by 3 of 'water'": [goal('"gather", cards = { water = 3 }')],
    "goals[0]: the team cannot come by the cards that make a fire": [
        NO_FIRE,
        goal('"burn", zone = "A"'),
    ],
    "goals[0]: the quest has no companions": [goal('"escort"')],
    "modes: unknown mode 'night'": ['modes = ["night"]'],
    "next: unknown black-plague quest 'famine'": ['next = "famine"'],
    "next: unknown second-edition quest": [*CITY, 'next = "black-plague/famine"'],
    "goals[1]: a companion could be left behind": [*CITY, 'companions.courier = "C"'],
    "companions: 'V' is walled off": [
        *(*CITY, "loot.V", "vaults.V = {}", 'companions.courier = "V"'),
        goal('"escort"'),
    ],
    "loot: 'V' is walled off": ["vaults.V = {}"],
    "objectives: 'e' is walled off, or behind a lock": [
        'objectives = [{ at = "A" }, { at = "e" }]'
    ],
}


@pytest.mark.parametrize(("fault", "lines"), FAULTS.items(), ids=FAULTS)
def test_a_fault_is_refused_with_its_file_place_and_cause(save, fault, lines):
    assert fault_in(save(example_with(*lines))).startswith(fault)


def test_a_key_may_lie_behind_another_keys_lock_only_if_that_key_cannot(save):
    lines = ['objectives = [{ at = "A" }, { at = "e" }]', 'hidden = ["blue", "green"]']
    assert fault_in(save(example_with(*lines))).startswith("objectives: 'e'")
    lines = ['objectives = [{ at = "A", color = "blue" }, { at = "e" }]', 'hidden = ["green"]']
    assert read_quest(save(example_with(*lines))).hidden == ("green",)


ODD_BUT_SOUND = {
    "no Spawn tokens": ["spawns"],
    "a start in a vault": ['start = "V"'],
    "an exit in a vault": ['exit = "V"'],
    "a Spawn token in a vault": ["special", 'spawns = [{ at = "V" }]'],
    "a Necromancer with no token": ["spawns", "zombies.d = { fatty = 1, evil-troy = 1 }"],
    "a goal met from the start": [goal('"reach-level", level = "blue"')],
    "a summoned cabal": [rule('"objective-summons", zombies = ["to-me-ku-pa", "runner"]')],
    "more gifts than artifacts": ['loot.V = ["inferno", "artifact"]', rule('"objective-gives"')],
    "a leap to Red": ["objective_xp = 99"],
    "a Molotov's fire": [*CITY, goal('"burn", zone = "A"')],
    "any Abomination of four": [*CITY, goal('"kill", zombie = "abomination"')],
    "a named artifact as a gift": [
        "loot.V",
        rule('"objective-gives", card = "inferno"'),
        goal('"take-artifacts", count = 1'),
    ],
    "a companion": [
        *(*CITY, 'companions.courier = "C"'),
        'goals = [{ goal = "escort" }, { goal = "exit", stage = 2 }]',
    ],
    "a sequel": ['next = "black-plague/famine"'],
    "only Abominations": [rule('"read-as", zombie = "walker", means = "abomination"')],
}


@pytest.mark.parametrize("lines", ODD_BUT_SOUND.values(), ids=ODD_BUT_SOUND)
def test_a_quest_that_the_reader_passes_can_be_played_to_its_end(save, lines):
    game = Game.new(save(example_with(*lines)), seed=1)
    play_at_random(game, seed=1)
    assert game.result is not None
