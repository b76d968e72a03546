"""What there is to play, for a front page, a lobby and a rules reference."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import replace

from shamble.engine.content import Box, Equipment, IdCard, Line
from shamble.engine.ids import CardId, Level, SurvivorId, Words, ZombieDeck
from shamble.engine.options import Options
from shamble.game.game import Game
from shamble.game.view import View
from shamble.game.viewer import as_preview
from shamble.quests.format import Quest
from shamble.quests.library import Listing, built_in, lessons
from shamble.quests.survivors import default_team, largest_team, roster
from shamble.rules import RULE_SETS


class Measured(Struct, frozen=True):
    """How the planning bot fared in a quest."""

    games: int
    wins: int
    rounds: int | None = None
    """The median of the games won."""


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
    survivors: dict[SurvivorId, IdCard]
    """Those whom the quest brings, besides the box's. The preview's `quest` names them."""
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
    folder: tuple[QuestEntry, ...] = ()
    """Those that this server offers from `--quests`."""


@cache
def catalog() -> Catalog:
    def entries(listings: dict[str, Listing]) -> tuple[QuestEntry, ...]:
        return tuple(entry_of(id, quest) for id, _, quest in listings.values())

    return Catalog(
        boxes={name: rules.box for name, rules in RULE_SETS.items()},
        supplies={name: _supplies(name) for name in RULE_SETS},
        quests=entries(built_in()),
        lessons=entries(lessons()),
    )


@cache
def _measured() -> dict[str, Measured]:
    text = (files("shamble.quests") / "measured.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), dict[str, Measured])


def entry_of(id: str, quest: Quest) -> QuestEntry:
    """For a quest that has passed the checker."""
    return _entry(id, msgspec.json.encode(quest))


@lru_cache(maxsize=64)
def _entry(id: str, encoded: bytes) -> QuestEntry:
    """By content, since rooms may hold different copies under one id."""
    quest = msgspec.json.decode(encoded, type=Quest)
    as_measured = id in built_in() and built_in()[id].quest == quest
    return QuestEntry(
        id=id,
        rules=quest.rules,
        number=quest.number,
        name=quest.name,
        difficulty=quest.difficulty,
        measured=_measured().get(id) if as_measured else None,
        minutes=quest.minutes,
        advised_survivors=quest.team.advised,
        min_survivors=quest.team.min,
        max_survivors=largest_team(quest),
        team=tuple(default_team(quest)),
        survivors={who: card for who, card in roster(quest).items() if who in quest.survivors},
        preview=as_preview(Game.of_checked(id, quest, seed=0).typed_view(), quest),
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
