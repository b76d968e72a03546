"""Prints real games as a client hears them, for the film's tests in `web/src/film`."""

import json
import random
import sys

import msgspec

from shamble.game.changes import diff
from shamble.quests.library import built_in
from tests.support.random_play import motley_game

MOST_INPUTS = 400


def record(quest, seed):
    """The first view, and each input's events and patch. Most answers are the suggested ones."""
    game, rng = motley_game(quest, seed), random.Random(seed)
    first = view = game.view()
    inputs = []
    while not game.result and len(inputs) < MOST_INPUTS:
        options = game.options()
        game.play(options[0] if rng.random() < 0.7 else rng.choice(options))
        before, view = view, game.view()
        inputs.append({"events": msgspec.to_builtins(game.events), "patch": diff(before, view)})
    return {"quest": quest, "view": first, "inputs": inputs}


if __name__ == "__main__":
    json.dump([record(quest, seed) for seed, quest in enumerate(built_in())], sys.stdout)
