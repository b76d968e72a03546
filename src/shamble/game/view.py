"""The position as the players may see it.

A view holds no null: a key with nothing to say is left out. That lets the change from one view
to the next travel as a JSON Merge Patch.
"""

from typing import Literal

from msgspec import Struct

from shamble.engine.asks import Ask
from shamble.engine.content import IdCard
from shamble.engine.ids import (
    ActionKind,
    CardId,
    Color,
    DoorId,
    Horde,
    Key,
    Level,
    Mode,
    Phase,
    SlotId,
    SurvivorId,
    TraitId,
    Words,
    ZombieDeck,
    ZombieKind,
    ZoneId,
    ZoneKind,
)
from shamble.engine.plan import Cell, Edge


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class ZoneView(_Part, frozen=True):
    number: int
    kind: ZoneKind
    cells: tuple[Cell, ...]
    """Empty for a vault, which lies beside the board."""
    color: Literal["violet", "yellow"] | None = None
    """Of a vault and its doors."""
    look: str | None = None
    """What the quest says this place is, for the scenery: `temple`, `tavern` and so on."""
    dark: bool = False


class DoorView(_Part, frozen=True):
    zones: tuple[ZoneId, ...]
    """The two that it joins; a vault comes second."""
    edges: tuple[Edge, ...]
    """Empty for a vault's door, which is a hatch in the first Zone."""
    key: Key | None = None


class BoardView(_Part, frozen=True):
    """The part of the board that never changes."""

    width: int
    height: int
    zones: dict[ZoneId, ZoneView]
    walls: tuple[Edge, ...]
    """Between two cells, and round rooms at the rim. A door's edge is not among them."""
    doors: dict[DoorId, DoorView]
    start: ZoneId
    exit: ZoneId | None = None


class GoalView(_Part, frozen=True):
    """exit: everyone leaves. take-objectives: those in `zones`, or all. take-artifacts: `of` them.

    kill: `of` of `zombie`. reach-level: anyone at `level`. gather: hold all `cards` at once.
    shelter: everyone alone in `zones` in an End Phase. corner-spawns: every Spawn token in
    `zones`. burn: a fire in `zones`. escort: take every companion along.
    hold-out: last `of` rounds.
    """

    goal: Literal[
        "exit",
        "take-objectives",
        "take-artifacts",
        "kill",
        "reach-level",
        "gather",
        "shelter",
        "corner-spawns",
        "burn",
        "escort",
        "hold-out",
    ]
    status: Literal["later", "open", "met"]
    progress: int
    of: int
    title: Words | None = None
    zones: tuple[ZoneId, ...] | None = None
    zombie: ZombieKind | None = None
    level: Level | None = None
    cards: dict[CardId, int] | None = None
    every_spawn: bool | None = None
    """The fire counts only while every active Spawn token is in its Zone."""


class SpecialRuleView(_Part, frozen=True):
    """set-aside: these `zombies`' cards, or these `cards`, are out of the decks.

    read-as: the first of `zombies` is read as the second. no-deaths: one death loses.
    An Objective, of `color` or of any: objective-summons the first of `zombies` not on the board;
    objective-spawns a Zombie card; objective-gives one of `cards`, or else a Vault artifact.
    """

    rule: Literal[
        "set-aside",
        "read-as",
        "no-deaths",
        "objective-summons",
        "objective-spawns",
        "objective-gives",
    ]
    color: Color | None = None
    zombies: tuple[ZombieKind, ...] | None = None
    cards: tuple[CardId, ...] | None = None


class OwnSurvivorView(_Part, frozen=True):
    """One whom the quest brings. The skills are on the ID card, as anyone's are."""

    name: Words
    portrait: SurvivorId
    """The Survivor of either box whose face is borrowed."""
    gender: Literal["female", "male"] | None = None


class QuestView(_Part, frozen=True):
    id: str
    name: Words
    briefing: Words
    objective_xp: int
    special: tuple[SpecialRuleView, ...]
    next: str | None = None
    """The mission that a win leads on to."""
    survivors: dict[SurvivorId, OwnSurvivorView] | None = None


class ClockView(_Part, frozen=True):
    hour: int
    night: bool
    until: int
    """The hour of the next dusk or dawn."""


class ItemView(_Part, frozen=True):
    card: CardId
    in_use: bool
    empty: bool
    lit: bool = False
    starting: bool = False


class SurvivorView(_Part, frozen=True):
    player: int
    status: Literal["waiting", "acting", "done", "escaped", "dead"]
    wounds: int
    xp: int
    level: Level
    skills: tuple[TraitId, ...]
    conditions: tuple[TraitId, ...]
    gear: dict[SlotId, ItemView]
    zone: ZoneId | None = None


class CompanionView(_Part, frozen=True):
    status: Literal["here", "escaped", "dead"]
    zone: ZoneId | None = None
    escort: SurvivorId | None = None


class FreeActionView(_Part, frozen=True):
    source: TraitId
    """A skill; or `search`, `find` or `trade`, for the reorganizing that follows one."""
    kinds: tuple[ActionKind, ...]


class TurnView(_Part, frozen=True):
    who: SurvivorId
    actions: int
    """General Actions left."""
    of: int
    free: tuple[FreeActionView, ...]
    extra: bool


class ObjectiveView(_Part, frozen=True):
    color: Color | None = None
    """Left out while it lies face down."""


class SpawnView(_Part, frozen=True):
    zone: ZoneId
    color: Color
    active: bool
    owner: ZombieKind | None = None
    """The Necromancer who brought it, while he is on the board."""


class DeckView(_Part, frozen=True):
    left: int
    discarded: int


class View(_Part, frozen=True):
    rules: str
    quest: QuestView
    modes: tuple[Mode, ...]
    deck: ZombieDeck
    board: BoardView
    id_cards: dict[SurvivorId, IdCard]
    players: tuple[tuple[SurvivorId, ...], ...]
    """Each player's Survivors, in seating order."""
    first_player: int
    status: Literal["playing", "won", "lost"]
    round: int
    phase: Phase
    danger: Level
    goals: tuple[GoalView, ...]
    survivors: dict[SurvivorId, SurvivorView]
    companions: dict[SurvivorId, CompanionView]
    zombies: dict[ZoneId, Horde]
    spare: Horde
    noise: dict[ZoneId, int]
    bile: tuple[ZoneId, ...]
    open_doors: tuple[DoorId, ...]
    locked_doors: tuple[DoorId, ...]
    unopened: tuple[ZoneId, ...]
    """Rooms that will spawn when their building is opened."""
    objectives: dict[ZoneId, ObjectiveView]
    keys: tuple[Color, ...]
    """The colours of the Objectives taken."""
    loot: dict[ZoneId, tuple[CardId, ...]]
    spawns: tuple[SpawnView, ...]
    """In spawning order."""
    equipment_deck: DeckView
    zombie_deck: DeckView
    spawn_limit: int | None = None
    """An escape with this many active tokens loses. Left out where nothing can escape."""
    loudest: ZoneId | None = None
    """A Zone that a skill has made the noisiest, whatever the tokens say."""
    clock: ClockView | None = None
    """Left out unless the night mode is on."""
    turn: TurnView | None = None
    question: Ask | None = None
