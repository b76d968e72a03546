"""Every skill on a survivor of a quest's own. Run, it prints positions for the client's tests."""

import json
import random
import sys
from itertools import product

import msgspec
from msgspec.structs import replace

from shamble import Game, Options
from shamble.advice.prompting import advised_prompt
from shamble.quests.format import OwnSurvivor, SkillTree
from shamble.quests.reading import sound_quest
from shamble.quests.survivors import portraits, skills_of
from shamble.rules import RULE_SETS

TEAM = 6
MOST_INPUTS = 150
MOST_TRIES = 40

# By their texts: the skills that their owner chooses to use, and those that put a question.
CHOSEN = (
    *("bloodlust", "born-leader", "charge", "jump", "lifesaver", "lock-it-down", "loud", "shove"),
    *("taunt", "barbarian", "iron-rain", "mana-rain", "full-auto", "lucky", "destiny"),
    *("matching-set", "is-that-all-youve-got"),
)

# Cramped, so that random play soon meets Zombies, doors, finds and new levels.
YARD = '''
format = 1
name = "The Yard"
plan = """
+---+---+---+---+
| a   b   c   d |
+-O-+-D-+---+   +
| A | B   C D e |
+---+---+---+---+
"""
start = "a"
spawns = [{ at = "e" }]
objectives = [{ at = "a" }, { at = "A" }, { at = "b" }]
objective_xp = 20
zombies = { b = { walker = 2 }, c = { fatty = 1, runner = 1 } }
goals = [{ goal = "hold-out", rounds = 3 }]
'''
ARMS = {
    "black-plague": ["hand-crossbow", "hand-crossbow", "fireball", "healing", "shield", "torch"],
    "second-edition": ["sawed-off", "sawed-off", "katana", "katana", "sub-mg", "flashlight"],
}


def teams(rules):
    """Each skill once, six to a team, and neighbours in the list on different teams."""
    skills = list(skills_of(RULE_SETS[rules].box))
    count = -(-len(skills) // TEAM)
    return [skills[first::count] for first in range(count)]


def gifted_game(rules, skills, seed):
    """Each has one of these at Blue, any others above, and a face from the other box."""
    rng, box = random.Random(seed), RULE_SETS[rules].box
    later = [skill for skill in box.skills if "*" not in skill]
    faces = [face for face in portraits() if face not in box.survivors]
    team = {
        f"новичок-{place}": OwnSurvivor(
            name={"en": "Recruit", "ru": "Новичок"},
            portrait=faces[place],
            skills=SkillTree((skill,), *(tuple(rng.sample(later, size)) for size in (1, 2, 3))),
        )
        for place, skill in enumerate(skills)
    }
    yard = sound_quest(f'rules = "{rules}"\nloot.a = {ARMS[rules]}{YARD}'.encode())
    quest = replace(yard, survivors=team)
    return Game.new(quest, seed=seed, options=Options(ask_small_choices=True))


def novelties(view, prompt):
    """The question, and each kind of answer, with whatever skill has a hand in it."""
    question = view["question"]
    yield question["ask"], question.get("skill")
    for offer in prompt["offers"]:
        answer = offer["answer"]
        traits = (answer.get(key) for key in ("skill", "using", "source"))
        yield answer["do"], *sorted(answer), *traits, offer.get("free")


def walk(rules, skills, seed):
    """The game at each question. The kind of answer is drawn first, or Moves would crowd it."""
    game, rng = gifted_game(rules, skills, seed), random.Random(seed)
    for _ in range(MOST_INPUTS):
        if game.result:
            return
        yield game
        options = game.options()
        kind = rng.choice(sorted({option["do"] for option in options}))
        game.play(rng.choice([option for option in options if option["do"] == kind]))


def record(rules):
    """The first position of each kind, and the first event of each kind and skill."""
    seen, positions, events = set(), [], {}

    def watch(skills, seed):
        for game in walk(rules, skills, seed):
            view = game.view()
            if new := set(novelties(view, msgspec.to_builtins(game.prompt()))) - seen:
                seen.update(new)
                positions.append({"view": view, "prompt": advised_prompt(game.table)})
            for event in msgspec.to_builtins(game.events):
                named = (event.get(key) for key in ("skill", "source", "reroll", "using"))
                events.setdefault((event["event"], *map(str, named)), event)

    for seed, skills in enumerate(teams(rules)):
        watch(skills, seed)
    box = RULE_SETS[rules].box
    chosen = [skill for skill in box.skills if skill.partition(":")[0] in CHOSEN]
    for skill, seed in product(chosen, range(MOST_TRIES)):
        if not any(skill in novelty for novelty in seen if novelty[0] != "pick-skill"):
            watch([skill] * TEAM, seed)
    found = {"positions": positions, "events": [*events.values()]}
    return {"rules": rules, "box": box, "chosen": chosen, **found}


if __name__ == "__main__":
    json.dump(msgspec.to_builtins([record(rules) for rules in RULE_SETS]), sys.stdout)
