"""The situation file. docs/situations.md is its manual."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from shamble.engine.board import Vault
from shamble.engine.ids import CardId, Mode, SlotId, SurvivorId, TraitId, ZombieKind, ZoneId
from shamble.engine.refusals import Reason
from shamble.quests.format import Lock
from shamble.quests.special import SpecialRule

Number: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
Face: TypeAlias = Annotated[int, Meta(ge=1, le=6)]
Counts: TypeAlias = dict[str, Number]


class Mismatch(Exception):
    """The game did not go as the situation says."""


class _Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Figure(_Part, frozen=True):
    at: ZoneId
    body: CardId | None = None
    hands: tuple[CardId, ...] = ()
    backpack: tuple[CardId, ...] = ()
    body_also: tuple[CardId, ...] = ()
    skills: tuple[str, ...] | None = None
    xp: Number = 0
    wounds: Number = 0
    empty: tuple[CardId, ...] = ()
    lit: tuple[CardId, ...] = ()
    conditions: tuple[TraitId, ...] = ()


class BegunTurn(_Part, frozen=True):
    who: SurvivorId
    spent: Number


class Handover(_Part, frozen=True):
    card: CardId
    slot: SlotId
    owner: SurvivorId | None = None
    to: SurvivorId | None = None


class Play(_Part, frozen=True):
    do: Literal[
        "move",
        "melee",
        "ranged",
        "magic",
        "open",
        "search",
        "noise",
        "take",
        "end-turn",
        "reload",
        "discard",
        "use",
        "skill",
        "arrange",
        "escort",
        "escape",
        "zombies",
        "spawn",
        "end-phase",
    ]
    who: SurvivorId | None = None
    card: CardId | None = field(default=None, name="with")
    name: str | None = None
    to: ZoneId | tuple[ZoneId, ...] | None = None
    at: ZoneId | None = None
    also_at: ZoneId | None = None
    on: SurvivorId | tuple[SurvivorId, ...] | None = None
    dual: bool | None = None
    all_out: bool = False
    put: tuple[Handover, ...] = ()
    dice: tuple[Face, ...] = ()
    cards: tuple[CardId, ...] = ()
    zombie_cards: tuple[int, ...] = ()
    abominations: tuple[ZombieKind, ...] = ()
    kill: Counts | None = None
    wounds: Counts | tuple[Counts, ...] = ()
    rerolls: Number = 0
    using: tuple[str, ...] = ()
    remove_spawn: ZoneId | None = None
    toward: ZoneId | tuple[ZoneId, ...] = ()
    refused: bool = False
    reason: Reason | None = None


class ExpectedFigure(_Part, frozen=True):
    at: ZoneId | None = None
    wounds: Number | None = None
    xp: Number | None = None
    dead: bool | None = None
    carries: tuple[CardId, ...] | None = None
    actions: Number | None = None


class Expected(_Part, frozen=True):
    zombies: dict[ZoneId, Counts] | None = None
    noise: Counts | None = None
    spawns: tuple[ZoneId, ...] | None = None
    bile: tuple[ZoneId, ...] | None = None
    survivors: dict[SurvivorId, ExpectedFigure] = field(default_factory=dict)
    open_doors: tuple[tuple[ZoneId, ZoneId], ...] | None = None
    sees: dict[ZoneId, tuple[ZoneId, ...]] = field(default_factory=dict)
    result: Literal["playing", "won", "lost"] | None = None


class Situation(_Part, frozen=True, kw_only=True):
    name: str = ""
    basis: str = ""
    rules: str
    plan: str
    survivors: dict[SurvivorId, Figure]
    players: tuple[tuple[SurvivorId, ...], ...] = ()
    turn: BegunTurn | None = None
    zombies: dict[ZoneId, Counts] = field(default_factory=dict)
    noise: Counts = field(default_factory=dict)
    spawns: tuple[ZoneId, ...] = ()
    necromancer_spawn: ZoneId | dict[ZombieKind, ZoneId] = field(default_factory=dict)
    cabal: tuple[ZombieKind, ...] = ()
    vaults: dict[ZoneId, Vault] = field(default_factory=dict)
    open_doors: tuple[tuple[ZoneId, ZoneId], ...] | None = None
    locks: tuple[Lock, ...] = ()
    unopened: tuple[ZoneId, ...] | None = None
    dark: tuple[ZoneId, ...] = ()
    modes: tuple[Mode, ...] = ()
    hour: Annotated[int, Meta(ge=0, le=23)] | None = None
    companions: dict[SurvivorId, ZoneId] = field(default_factory=dict)
    escorts: dict[SurvivorId, SurvivorId] = field(default_factory=dict)
    bile: tuple[ZoneId, ...] = ()
    objectives: tuple[ZoneId, ...] = ()
    objective_xp: Number = 5
    special: tuple[SpecialRule, ...] = ()
    loot: dict[ZoneId, tuple[CardId, ...]] = field(default_factory=dict)
    exit: ZoneId | None = None
    ask_small_choices: bool | None = None
    spare: Counts = field(default_factory=dict)
    play: tuple[Play, ...] = ()
    expect: Expected = Expected()


def listed(value: str | tuple[str, ...] | None) -> tuple[str, ...]:
    """Where the notation takes one name or a list of them."""
    return (value,) if isinstance(value, str) else value or ()
