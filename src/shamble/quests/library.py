"""Reading quest files, and finding the built-in ones."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from shamble.engine.text import read_toml, require_known
from shamble.quests.checks import check_quest
from shamble.quests.format import FORMAT, Quest
from shamble.rules import RULE_SETS


class Listing(NamedTuple):
    id: str
    file: Path
    quest: Quest


def read_quest(path: Path) -> Quest:
    """Raises ValueError with the file, the place and the cause."""
    try:
        data = read_toml(path)
        if data.get("format") != FORMAT:
            raise ValueError(f"this version reads quests that say `format = {FORMAT}`")
        quest = msgspec.convert(data, Quest)
        check_quest(quest)
        if not quest.goals:
            raise ValueError("goals: a quest needs at least one")
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error
    return quest


@cache
def built_in() -> dict[str, Listing]:
    """By id, in the order of their numbers."""
    listings = []
    for rules in RULE_SETS:
        files = (Path(__file__).parent / rules).glob("*.toml")
        shelf = [Listing(f"{rules}/{file.stem}", file, read_quest(file)) for file in files]
        listings += sorted(shelf, key=lambda listing: listing.quest.number)
    return {listing.id: listing for listing in listings}


def find_quest(quest: str | Path) -> Listing:
    if isinstance(quest, Path):
        return Listing(quest.stem, quest, read_quest(quest))
    require_known("quest", quest, built_in())
    return built_in()[quest]
