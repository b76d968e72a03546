"""The workshop's requests, which are private to our own client.

A draft is a quest as JSON, in which any key may be missing or wrong.

GET  /api/workshop/vocabulary                          -> Vocabularies
POST /api/workshop/check                    a draft    -> Inspection
POST /api/workshop/sight?zone=ZONE          a draft    -> Sight
POST /api/workshop/read                     a file     -> Reading
POST /api/workshop/write                    a draft    -> its file
GET  /api/workshop/random?rules&size&difficulty&seed   -> Quest
POST /api/workshop/trial?seed=N             a draft    -> TrialGame
"""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from shamble.engine.faults import Fault
from shamble.engine.ids import (
    CardId,
    Ending,
    Mode,
    SurvivorId,
    TraitId,
    ZombieDeck,
    ZombieKind,
    ZoneId,
)
from shamble.game.view import View
from shamble.quests.format import Difficulty
from shamble.quests.generator import Size
from shamble.quests.scenery import Look

Seed: TypeAlias = Annotated[int, Meta(ge=0, le=999_999_999)]


class SightQuery(Struct, frozen=True, forbid_unknown_fields=True):
    zone: Annotated[ZoneId, Meta(max_length=100)]


class RandomQuery(Struct, frozen=True, forbid_unknown_fields=True):
    rules: Annotated[str, Meta(max_length=100)]
    size: Size
    difficulty: Difficulty
    seed: Seed


class TrialQuery(Struct, frozen=True, forbid_unknown_fields=True):
    seed: Seed


class CardUses(Struct, frozen=True):
    """The cards that make sense in each place."""

    loot: tuple[CardId, ...]
    """With `artifact`, which is a random one, if the box has any."""
    gather: tuple[CardId, ...]
    gives: tuple[CardId, ...]
    set_aside: tuple[CardId, ...]
    prefers: tuple[CardId, ...]
    body: tuple[CardId, ...]


class QuestLimits(Struct, frozen=True):
    """The most of each. Texts are in characters."""

    side: int
    name: int
    briefing: int
    id: int
    team: int
    survivors: int
    skill_choices: int
    spawns: int
    objectives: int
    locks: int
    vaults: int
    goals: int
    special: int
    count: int
    """Of a goal's `count`, `rounds` and `stage`, and of one kind of Zombie in a Zone."""
    minutes: int
    objective_xp: int
    file_bytes: int


class Vocabulary(Struct, frozen=True):
    """What a quest of one rule set can be made of."""

    keys: tuple[str, ...]
    """The quest's keys that have a use."""
    skills: tuple[TraitId, ...]
    blue_skills: tuple[TraitId, ...]
    """Those of `skills` that work only at Blue."""
    room_looks: tuple[Look, ...]
    street_looks: tuple[Look, ...]
    portraits: tuple[SurvivorId, ...]
    """Its own box's come first."""
    taken_ids: tuple[SurvivorId, ...]
    """A survivor of one's own cannot have these."""
    cards: CardUses
    zombies: dict[ZombieKind, int]
    """With the miniatures in the box."""
    read_as: tuple[ZombieKind, ...]
    families: tuple[ZombieKind, ...]
    companions: tuple[SurvivorId, ...]
    goals: tuple[str, ...]
    special: tuple[str, ...]
    modes: tuple[Mode, ...]
    decks: tuple[ZombieDeck, ...]
    night_hours: tuple[int, ...]
    next: tuple[str, ...]
    limits: QuestLimits


class Vocabularies(Struct, frozen=True):
    rules: dict[str, Vocabulary]


class Inspection(Struct, frozen=True, omit_defaults=True):
    faults: tuple[Fault, ...]
    view: View | None = None
    """The opening position, if the draft can be set up."""
    remarks: tuple[Fault, ...] = ()
    """What the author may not have meant. They stop nothing."""


class Sight(Struct, frozen=True):
    """What is seen from a Zone as the game begins."""

    ranges: dict[ZoneId, int]
    """The Zone itself is at 0."""
    behind_doors: dict[ZoneId, int]
    """What else would be, with every door open."""


class Reading(Struct, frozen=True, omit_defaults=True):
    faults: tuple[Fault, ...]
    draft: dict[str, Any] | None = None
    """Unless something in the file could not be read, and so would be lost."""
    corrected: dict[str, Any] | None = None
    """With no `draft`: the one that it gives if the names that the faults suggest are taken."""


class TrialGame(Struct, frozen=True, omit_defaults=True):
    """One game by the planner, with the default team."""

    rounds: int
    deaths: tuple[ZoneId, ...]
    """Where each Survivor fell."""
    ending: Ending | None = None
    """None if its time ran out. A stalemate is `conceded`."""
