"""What there is to play, for a front page, a lobby and a rules reference."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import replace

from shamble.engine.content import Box, Equipment, Line
from shamble.engine.ids import CardId, Level, SurvivorId, Words, ZombieDeck
from shamble.engine.options import Options
from shamble.game.game import Game
from shamble.game.setup import choose_team
from shamble.game.view import View
from shamble.quests.library import Listing, built_in, lessons
from shamble.rules import RULE_SETS


class Measured(Struct, frozen=True):
    """How the planning bot fared in a quest."""

    games: int
    wins: int


class QuestEntry(Struct, frozen=True):
    id: str
    rules: str
    number: int
    name: Words
    difficulty: Literal["easy", "medium", "hard"]
    measured: Measured | None
    minutes: int
    advised_survivors: int
    """A smaller team may play, and is warned."""
    min_survivors: int
    max_survivors: int
    team: tuple[SurvivorId, ...]
    """Who plays unless the players choose."""
    preview: View
    """The opening position with that team."""


class ZombieCard(Struct, frozen=True):
    lines: dict[Level, Line]
    decks: tuple[ZombieDeck, ...]


class Supplies(Struct, frozen=True):
    """What a rule set has besides its `Box`."""

    zombie_cards: tuple[ZombieCard, ...]
    cabal_size: int
    """The Necromancer cards, for each of which a cabal names one."""
    most_boxes: int
    """A table has from one to this many boxes of miniatures."""
    starting_cards: dict[CardId, Equipment]
    """The starting copies as they are printed: with no keep roll."""


class Catalog(Struct, frozen=True):
    boxes: dict[str, Box]
    """By rule set."""
    supplies: dict[str, Supplies]
    """By rule set."""
    quests: tuple[QuestEntry, ...]
    lessons: tuple[QuestEntry, ...]
    """A guided first game for each rule set."""


@cache
def catalog() -> Catalog:
    measured = _read_measured()

    def entries(listings: dict[str, Listing]) -> tuple[QuestEntry, ...]:
        return tuple(_entry(listing, measured.get(name)) for name, listing in listings.items())

    return Catalog(
        boxes={name: rules.box for name, rules in RULE_SETS.items()},
        supplies={name: _supplies(name) for name in RULE_SETS},
        quests=entries(built_in()),
        lessons=entries(lessons()),
    )


def _read_measured() -> dict[str, Measured]:
    text = (files("shamble.quests") / "measured.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), dict[str, Measured])


def _entry(listing: Listing, measured: Measured | None) -> QuestEntry:
    quest = listing.quest
    return QuestEntry(
        id=listing.id,
        rules=quest.rules,
        number=quest.number,
        name=quest.name,
        difficulty=quest.difficulty,
        measured=measured,
        minutes=quest.minutes,
        advised_survivors=quest.team.advised,
        min_survivors=quest.team.min,
        max_survivors=quest.team.max,
        team=tuple(choose_team(quest, None)),
        preview=Game.new(listing.id, seed=0).typed_view(),
    )


def _supplies(name: str) -> Supplies:
    rules = RULE_SETS[name]
    cards = tuple(
        ZombieCard(
            dict(lines), tuple(deck for deck in rules.box.decks if number in rules.decks[deck])
        )
        for number, lines in rules.zombie_cards.items()
    )
    equipment = rules.box.equipment.items()
    return Supplies(
        zombie_cards=cards,
        cabal_size=sum(card.lines["blue"].effect == "necromancer" for card in cards),
        most_boxes=_most_boxes(),
        starting_cards={id: replace(card, keep=0) for id, card in equipment if card.starting},
    )


def _most_boxes() -> int:
    """The limit that `Options` itself enforces."""
    boxes = inspect.type_info(Options.__annotations__["boxes"])
    assert isinstance(boxes, inspect.IntType)
    assert boxes.le is not None
    return boxes.le
