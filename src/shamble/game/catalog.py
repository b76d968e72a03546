"""What there is to play, for a front page and a lobby."""

from functools import cache
from typing import Literal

from msgspec import Struct

from shamble.engine.content import Box
from shamble.engine.ids import Words
from shamble.game.game import Game
from shamble.game.view import View
from shamble.quests.library import Listing, built_in
from shamble.rules import RULE_SETS


class QuestEntry(Struct, frozen=True):
    id: str
    rules: str
    number: int
    name: Words
    difficulty: Literal["easy", "medium", "hard"]
    minutes: int
    advised_survivors: int
    """A smaller team may play, and is warned."""
    min_survivors: int
    max_survivors: int
    preview: View
    """The opening position with the default team."""


class Catalog(Struct, frozen=True):
    boxes: dict[str, Box]
    """By rule set."""
    quests: tuple[QuestEntry, ...]


@cache
def catalog() -> Catalog:
    boxes = {name: rules.box for name, rules in RULE_SETS.items()}
    return Catalog(boxes, tuple(map(_entry, built_in().values())))


def _entry(listing: Listing) -> QuestEntry:
    quest = listing.quest
    return QuestEntry(
        id=listing.id,
        rules=quest.rules,
        number=quest.number,
        name=quest.name,
        difficulty=quest.difficulty,
        minutes=quest.minutes,
        advised_survivors=quest.team.advised,
        min_survivors=quest.team.min,
        max_survivors=quest.team.max,
        preview=Game.new(listing.id, seed=0).typed_view(),
    )
