"""The printed things of a rule set, as its TOML files give them."""

from typing import Literal

from msgspec import Struct, field

from shamble.engine.ids import (
    AttackKind,
    CardId,
    Effect,
    Level,
    Mode,
    SlotId,
    SlotKind,
    SurvivorId,
    TraitId,
    ZombieDeck,
    ZombieKind,
)


class Content(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Weapon(Content, frozen=True):
    """A card's Combat characteristics for one kind of attack."""

    dice: int
    accuracy: int
    damage: int
    min_range: int = 0
    max_range: int = 0
    reloads: bool = False


class Breach(Content, frozen=True):
    """How a card opens doors. With no `accuracy` it needs no roll."""

    accuracy: int | None = None
    noisy: bool = True


class Equipment(Content, frozen=True):
    type: Literal["weapon", "combat-spell", "enchantment", "armor", "item", "food", "event"]
    fits: tuple[SlotKind, ...]
    """Where it can lie. It is in use only in the first of these, unless it works `anywhere`."""
    anywhere: bool = False
    copies: int = 0
    """In the Equipment deck."""
    starting: int = 0
    artifacts: int = 0
    attacks: dict[AttackKind, Weapon] | None = None
    dual: bool = False
    noisy: bool = False
    door: Breach | None = None
    armor: int | None = None
    xp: int = 0
    """For eating it."""
    all_out: int = 0
    """The dice that it adds to an all-out attack."""
    keep: int = 0
    """The dice of its keep roll."""
    keywords: tuple[str, ...] = ()
    traits: tuple[TraitId, ...] = ()
    """What it does for its owner while in use."""
    ambush: ZombieKind | None = None
    """Drawing it ends the Search, and one of these appears."""
    level: Level = "blue"
    """The lowest Danger Level at which it can be used."""


class Zombie(Content, frozen=True):
    family: ZombieKind
    """The plain kind that this is one of, and that quests and skills go by."""
    miniatures: int
    toughness: int
    """The least Damage that kills it."""
    xp: int
    priority: int
    """Its place in the Targeting Priority Order, from 1."""
    threat: int
    """Of two targets, the suggested one has the higher."""
    actions: int = 1
    splits: bool = True
    ignores_armor: bool = False
    unique: bool = False
    """More boxes bring no second one."""
    traits: tuple[TraitId, ...] = ()


class Line(Content, frozen=True):
    """What a Zombie card does at one Danger Level."""

    effect: Effect
    kind: ZombieKind | None = None
    count: int | None = None


class IdCard(Content, frozen=True):
    """A Survivor as printed."""

    skills: dict[Level, tuple[TraitId, ...]]
    """The choices at each level."""
    also: dict[SlotId, tuple[CardId, ...]]
    """Cards that a slot takes besides its own kind, and that count there as in Hand."""
    prefers: tuple[CardId, ...] = ()
    """Starting Equipment, best first, for when the team does not deal it."""
    earned: tuple[TraitId, ...] = ()
    """Lasting skills from a campaign."""
    companion: bool = False
    """It has no player, Actions or slots, follows its escort, and dies of one Wound."""


class Policies(Content, frozen=True):
    """The points on which rule sets differ."""

    no_open_route: Literal["walk-to-the-door", "stand-still"]
    uneven_split: Literal["add-miniatures", "lowest-zone"]
    buildings_spawn_in: Literal["every-room", "dark-rooms"]
    room_order: Literal["opener", "zone-number"]
    misses_shared_by: Literal["shooter", "first-player"]
    danger_set_by: Literal["those-on-the-board", "everyone"]
    starting_cards_return: bool
    traits: tuple[TraitId, ...]
    """Rules that hook in for every Survivor, as skills do."""


class Box(Content, frozen=True):
    """All the content of a rule set."""

    policies: Policies
    levels: dict[Level, int]
    """The experience at which each begins, in rising order."""
    slots: dict[SlotId, SlotKind]
    health: int
    team: tuple[SurvivorId, ...]
    """Who plays unless the players choose."""
    more_starting: tuple[CardId, ...]
    """One more starting card for each Survivor beyond that team's size."""
    survivors: dict[SurvivorId, IdCard]
    equipment: dict[CardId, Equipment]
    zombies: dict[ZombieKind, Zombie]
    skills: dict[TraitId, str]
    """Each skill's printed name. A variant `*` stands for any Equipment card."""
    conditions: tuple[TraitId, ...]
    """The marks on a Survivor that players are shown."""
    scenery: Literal["village", "city"]
    companions: dict[SurvivorId, IdCard] = field(default_factory=dict)
    modes: tuple[Mode, ...] = ()
    """Those that a table may switch on."""
    decks: tuple[ZombieDeck, ...] = ("full",)
    campaign_skill: TraitId | None = None
    """What a Survivor earns, once and for good, by going on to a campaign's next mission."""
