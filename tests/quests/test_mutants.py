"""No quest that passes the checker can hang the engine, or the planner that tries it out."""

import random
import re

import pytest
from msgspec import json

from shamble import Game
from shamble.bots.planner import decide
from shamble.engine.plan import read_plan
from shamble.quests.generator import random_quest
from shamble.quests.reading import check, sound_quest
from shamble.server.workshop.vocabulary import vocabularies
from tests.support.random_play import play_at_random

WORDS = vocabularies().rules
TRIES = 80
PLANNED_ROUNDS = 3
MOST_DECISIONS = 2000


def changes(draft, rng):
    """One new value for each key. Many make no sense, and it is for the checker to say which."""
    words, pick = WORDS[draft["rules"]], rng.choice
    zones = [*dict.fromkeys(read_plan(draft["plan"]).cells.values()), *draft.get("vaults", ())]
    kinds, cards = list(words.zombies), words.cards

    def some(things, most=3):
        return rng.sample(things, min(rng.randint(0, most), len(things)))

    def colored(**part):
        return part | {"color": pick([None, None, "red", "blue", "green"])}

    def joined(key, *choices):
        return [*some(draft.get(key, []), 20), pick(choices)]

    count = pick([1, 2, 5, 12])
    goals = [
        *({"goal": name} for name in ("exit", "take-objectives", "escort")),
        *({"goal": name, "zone": pick(zones)} for name in ("shelter", "corner-spawns", "burn")),
        {"goal": "take-artifacts", "count": count},
        {"goal": "kill", "zombie": pick(words.families), "count": count},
        {"goal": "reach-level", "level": pick(["blue", "yellow", "red"])},
        {"goal": "gather", "cards": dict.fromkeys(some(cards.gather), 1)},
        {"goal": "hold-out", "rounds": count},
    ]
    rules = [
        {"rule": "set-aside", "zombies": some(kinds, 5), "cards": some(cards.set_aside, 40)},
        {"rule": "read-as", "zombie": pick(kinds), "means": pick(kinds)},
        {"rule": "no-deaths"},
        colored(rule="objective-summons", zombies=some(kinds)),
        colored(rule="objective-spawns"),
        colored(rule="objective-gives", card=pick([None, *cards.gives])),
    ]
    skills = {level: rng.sample(words.skills, 1) for level in ("blue", "yellow", "orange", "red")}
    own = {"name": "Own", "portrait": pick(words.portraits), "skills": skills}
    border = pick(list(re.finditer(r"(?<=\+)...(?=\+)", draft["plan"])))
    before, after = draft["plan"][: border.start()], draft["plan"][border.end() :]
    return {
        "plan": before + pick(["   ", "---", "-D-", "-O-"]) + after,
        "start": pick(zones),
        "exit": pick(zones),
        "vaults": {"V": {"closed": some(zones), "open": some(zones, 1)}},
        "dark": some(zones, 20),
        "modes": some(words.modes, 4),
        "deck": pick(words.decks),
        "hour": rng.randrange(24),
        "team": dict.fromkeys(("min", "advised", "max"), count),
        "companions": {who: pick(zones) for who in some(words.companions)},
        "spawns": [colored(at=zone, penned=True) for zone in some(zones, pick([2, 20]))],
        "objectives": [colored(at=zone) for zone in some(zones, pick([2, 50]))],
        "objective_xp": pick([0, 7, 99]),
        "hidden": some(["blue", "green"]),
        "locks": some(draft.get("locks", [])),
        "loot": {zone: some(cards.loot) for zone in some(zones)},
        "zombies": {zone: dict.fromkeys(some(kinds), pick([1, count])) for zone in some(zones)},
        "goals": joined("goals", *(goal | {"stage": rng.randint(1, 3)} for goal in goals)),
        "special": joined("special", *rules),
        "survivors": draft.get("survivors", {}) | {f"own{rng.randrange(4)}": own},
    }


def mutant(seed):
    """A small town, after every change that the checker let through."""
    rng = random.Random(seed)
    town = draft = json.decode(
        json.encode(random_quest(rng.choice([*WORDS]), "small", "hard", seed))
    )
    for _ in range(TRIES):
        key, value = rng.choice(list(changes(draft, rng).items()))
        if not check(draft | {key: value}).faults:
            draft = draft | {key: value}
    assert sum(draft[key] != town.get(key) for key in draft) >= 5
    return sound_quest(draft)


@pytest.mark.parametrize("seed", range(16))
def test_a_mutant_that_passes_the_checker_plays_to_its_end(seed):
    game = Game.new(mutant(seed), seed=seed)
    assert game.result is None
    for _ in range(MOST_DECISIONS):
        if game.result is None and game.round <= PLANNED_ROUNDS:
            game.play(decide(game).answer)
    assert game.result is not None or game.round > PLANNED_ROUNDS
    play_at_random(game, seed)
    assert game.result is not None
