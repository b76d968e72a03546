"""Prints the workshop's vocabulary and the built-in quests, for the tests of its forms."""

import sys

import msgspec

from shamble import Game
from shamble.quests.library import built_in, find_quest
from shamble.server.workshop.vocabulary import vocabularies

if __name__ == "__main__":
    quests = [
        {"quest": find_quest(name).quest, "view": Game.new(name, seed=0).view()}
        for name in built_in()
    ]
    sys.stdout.buffer.write(msgspec.json.encode({"rules": vocabularies().rules, "quests": quests}))
