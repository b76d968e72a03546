"""Finding a quest: a built-in one by its id, or any other by its file."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from shamble.engine.text import require_known
from shamble.quests.format import Quest
from shamble.quests.reading import read_quest
from shamble.quests.shelf import shelf
from shamble.rules import RULE_SETS


class Listing(NamedTuple):
    id: str
    file: Path
    quest: Quest


@cache
def built_in() -> dict[str, Listing]:
    """By id, in the order of their numbers."""
    listings = []
    for rules in RULE_SETS:
        found = [Listing(name, file, read_quest(file)) for name, file in shelf(rules).items()]
        listings += sorted(found, key=lambda listing: listing.quest.number)
    return {listing.id: listing for listing in listings}


@cache
def lessons() -> dict[str, Listing]:
    """A guided first game for each rule set. They are played by id, and not listed as quests."""
    found = sorted(shelf("lessons").items())
    return {name: Listing(name, file, read_quest(file)) for name, file in found}


def find_quest(quest: str | Path) -> Listing:
    if isinstance(quest, str) and quest.endswith(".toml"):
        quest = Path(quest)
    if isinstance(quest, Path):
        return Listing(quest.stem, quest, read_quest(quest))
    if quest in lessons():
        return lessons()[quest]
    require_known("quest", str(quest), built_in())
    return built_in()[quest]
