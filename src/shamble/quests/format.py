"""The quest file. docs/quest-format.md is its manual."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from shamble.engine.board import Vault
from shamble.engine.ids import (
    CardId,
    Color,
    Key,
    Mode,
    SurvivorId,
    TraitId,
    Words,
    ZombieDeck,
    ZombieKind,
    ZoneId,
)
from shamble.quests.goals import Count, Goal
from shamble.quests.scenery import Look
from shamble.quests.special import SpecialRule

FORMAT = 1
LARGEST_TEAM = 12
RANDOM_ARTIFACT = "artifact"

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
TeamSize: TypeAlias = Annotated[int, Meta(ge=1, le=LARGEST_TEAM)]
Choices: TypeAlias = Annotated[tuple[TraitId, ...], Meta(min_length=1, max_length=3)]


class _Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Team(_Part, frozen=True):
    advised: TeamSize = 6
    min: TeamSize = 1
    max: TeamSize = LARGEST_TEAM


class Token(_Part, frozen=True):
    """A Spawn token or an Objective."""

    at: ZoneId
    color: Color | None = None
    """A Spawn token with none is red. An Objective with none is red, or one of the `hidden`."""


class Spawn(Token, frozen=True):
    penned: bool = False
    """It is meant to lead nowhere."""


class Lock(_Part, frozen=True):
    between: tuple[ZoneId, ZoneId]
    key: Key


class SkillTree(_Part, frozen=True):
    blue: Annotated[tuple[TraitId, ...], Meta(min_length=1, max_length=1)]
    yellow: Choices
    orange: Choices
    red: Choices


class OwnSurvivor(_Part, frozen=True):
    """One whom the quest brings, besides those of the box."""

    name: Words
    portrait: SurvivorId
    """Whose face to borrow, from either box."""
    skills: SkillTree
    gender: Literal["female", "male"] | None = None
    """For Russian grammar. By default the portrait's."""
    body: tuple[CardId, ...] = ()
    """Cards that the Body slot takes besides armor."""
    prefers: tuple[CardId, ...] = ()
    """Starting Equipment, best first."""


class Quest(_Part, frozen=True, kw_only=True):
    format: int
    rules: str
    name: Words
    briefing: Words = field(default_factory=dict)
    number: Annotated[int, Meta(ge=0, le=9999)] = 0
    difficulty: Difficulty = "medium"
    minutes: Annotated[int, Meta(ge=1, le=9999)] = 60
    team: Team = Team()
    next: str | None = None
    """The id of the mission that follows in a campaign."""
    modes: tuple[Mode, ...] = ()
    deck: ZombieDeck = "full"
    hour: Annotated[int, Meta(ge=0, le=23)] = 19
    """Of the first round, if the night mode is on."""
    plan: str
    looks: dict[ZoneId, Look] = field(default_factory=dict)
    vaults: dict[ZoneId, Vault] = field(default_factory=dict)
    dark: tuple[ZoneId, ...] = ()
    start: ZoneId
    companions: dict[SurvivorId, ZoneId] = field(default_factory=dict)
    exit: ZoneId | None = None
    spawns: Annotated[tuple[Spawn, ...], Meta(max_length=20)] = ()
    """In spawning order."""
    objectives: Annotated[tuple[Token, ...], Meta(max_length=50)] = ()
    hidden: tuple[Literal["blue", "green"], ...] = ()
    """Colours shuffled face down among the Objectives that have none."""
    objective_xp: Annotated[int, Meta(ge=0, le=99)] = 5
    locks: Annotated[tuple[Lock, ...], Meta(max_length=50)] = ()
    loot: dict[ZoneId, tuple[CardId, ...]] = field(default_factory=dict)
    zombies: dict[ZoneId, dict[ZombieKind, Count]] = field(default_factory=dict)
    one_box: tuple[ZombieKind, ...] = ()
    """Kinds that have one box's miniatures, however many boxes the table has."""
    goals: Annotated[tuple[Goal, ...], Meta(max_length=20)] = ()
    special: Annotated[tuple[SpecialRule, ...], Meta(max_length=20)] = ()
    survivors: Annotated[dict[SurvivorId, OwnSurvivor], Meta(max_length=LARGEST_TEAM)] = field(
        default_factory=dict
    )

    @property
    def plain_objectives(self) -> int:
        """Those among which the `hidden` colours fall."""
        return sum(token.color is None for token in self.objectives)
