"""What there is to play, for a front page and a lobby."""

from typing import Literal

from msgspec import Struct

from shamble.engine.content import Box
from shamble.engine.ids import Words
from shamble.game.view import View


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
