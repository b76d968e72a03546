"""The quest file. docs/quests.md is its manual."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from shamble.engine.board import Vault
from shamble.engine.ids import (
    CardId,
    Color,
    Key,
    Mode,
    SurvivorId,
    Words,
    ZombieDeck,
    ZombieKind,
    ZoneId,
)
from shamble.quests.goals import Count, Goal
from shamble.quests.special import SpecialRule

FORMAT = 1
LARGEST_TEAM = 12
RANDOM_ARTIFACT = "artifact"

TeamSize: TypeAlias = Annotated[int, Meta(ge=1, le=LARGEST_TEAM)]
Look: TypeAlias = Literal[
    "temple",
    "tavern",
    "forge",
    "library",
    "laboratory",
    "bedroom",
    "store",
    "barracks",
    "crypt",
    "hellhole",
    "stable",
    "square",
    "garden",
    "graveyard",
    "apartment",
    "office",
    "shop",
    "diner",
    "garage",
    "clinic",
    "police",
    "warehouse",
    "parking",
    "park",
]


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


class Lock(_Part, frozen=True):
    between: tuple[ZoneId, ZoneId]
    key: Key


class Quest(_Part, frozen=True, kw_only=True):
    format: int
    rules: str
    name: Words
    briefing: Words = field(default_factory=dict)
    number: int = 0
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    minutes: Annotated[int, Meta(ge=1)] = 60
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
    spawns: tuple[Token, ...] = ()
    """In spawning order."""
    objectives: tuple[Token, ...] = ()
    hidden: tuple[Literal["blue", "green"], ...] = ()
    """Colours shuffled face down among the Objectives that have none."""
    objective_xp: Annotated[int, Meta(ge=0, le=99)] = 5
    locks: tuple[Lock, ...] = ()
    loot: dict[ZoneId, tuple[CardId, ...]] = field(default_factory=dict)
    zombies: dict[ZoneId, dict[ZombieKind, Count]] = field(default_factory=dict)
    one_box: tuple[ZombieKind, ...] = ()
    """Kinds that have one box's miniatures, however many boxes the table has."""
    goals: tuple[Goal, ...] = ()
    special: tuple[SpecialRule, ...] = ()

    @property
    def plain_objectives(self) -> int:
        """Those among which the `hidden` colours fall."""
        return sum(token.color is None for token in self.objectives)
