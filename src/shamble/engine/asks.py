"""How a question looks to the players: what everyone sees, and what the one asked is offered."""

from typing import Literal, TypeAlias

from msgspec import Struct

from shamble.engine.answers import Answer
from shamble.engine.events import Die
from shamble.engine.ids import (
    CardId,
    Horde,
    Level,
    Mode,
    Path,
    Purpose,
    SurvivorId,
    TraitId,
    ZombieKind,
    ZoneId,
)
from shamble.engine.refusals import Reason


class _Ask(Struct, frozen=True, omit_defaults=True, tag_field="ask"):
    player: int


class AskAction(_Ask, frozen=True, tag="action"):
    """The Turn's next Action. Until the first one, `Activate` may choose another Survivor."""

    who: SurvivorId


class AskTurnOrder(_Ask, frozen=True, tag="turn-order"):
    """Which of several extra Turns comes first. Answered by `Activate`."""

    source: TraitId


class AskFind(_Ask, frozen=True, tag="find"):
    """Where the first of these cards goes. Answered by `Keep`, `UseCard` or `Decline`."""

    who: SurvivorId
    cards: tuple[CardId, ...]


class AskReroll(_Ask, frozen=True, tag="reroll"):
    """Answered by `Reroll` or `Decline`."""

    who: SurvivorId
    purpose: Purpose
    dice: tuple[Die, ...]
    needs: int
    fixed: tuple[Die, ...] = ()
    """All-out dice, which count too and are never re-rolled."""


class AskKill(_Ask, frozen=True, tag="kill"):
    """Which Zombies the hits take. Answered by one of the `Kill`s on offer."""

    who: SurvivorId
    zone: ZoneId
    hits: int


class AskShare(_Ask, frozen=True, tag="share"):
    """Who takes these hits. Any `Share` that gives them all out is legal, offered or not."""

    zone: ZoneId
    hits: dict[str, int]
    """By source: `miss`, a Zombie kind where the kind matters, and `zombie` for the others."""
    damage: int
    among: tuple[SurvivorId, ...]
    suggested: dict[SurvivorId, dict[str, int]] | None = None
    """The safest split, for all to see. Only a view has it."""


class AskSave(_Ask, frozen=True, tag="save"):
    """What to make the Armor roll with. Answered by `PickSave`."""

    who: SurvivorId
    hits: int


class AskSacrifice(_Ask, frozen=True, tag="sacrifice"):
    """A card for one of these Wounds? Answered by `Sacrifice` or `Decline`."""

    who: SurvivorId
    wounds: int
    skill: TraitId


class AskSkill(_Ask, frozen=True, tag="skill"):
    """The new level's skill. Answered by `PickSkill`."""

    who: SurvivorId
    level: Level


class AskUseSkill(_Ask, frozen=True, tag="use-skill"):
    """Use this skill on the card just drawn? Answered by `Accept` or `Decline`."""

    who: SurvivorId
    skill: TraitId
    card: CardId


class AskFreeMove(_Ask, frozen=True, tag="free-move"):
    """Answered by `Move` or `Decline`."""

    who: SurvivorId
    card: CardId


class AskRescue(_Ask, frozen=True, tag="rescue"):
    """Will `who` be pulled into the Zone of `by`? Answered by `Accept` or `Decline`."""

    who: SurvivorId
    by: SurvivorId
    skill: TraitId


class AskZone(_Ask, frozen=True, tag="zone"):
    """Answered by `PickZone`.

    room: which room spawns next. steer: where a `kind` that stands in `origin` goes.
    reinforce: which splitting group gets a last miniature of `kind`.
    remove-spawn: which Spawn token leaves the board. move-bile: which pool is moved.
    """

    why: Literal["room", "steer", "reinforce", "remove-spawn", "move-bile"]
    kind: ZombieKind | None = None
    origin: ZoneId | None = None


class AskKeepRolls(_Ask, frozen=True, tag="keep-rolls"):
    """Roll for what this Survivor carried out of the last mission. Answered by `Accept`."""

    who: SurvivorId
    cards: tuple[CardId, ...]
    """Those that need a roll. The rest are kept."""


Ask: TypeAlias = (
    AskAction
    | AskTurnOrder
    | AskFind
    | AskReroll
    | AskKill
    | AskShare
    | AskSave
    | AskSacrifice
    | AskSkill
    | AskUseSkill
    | AskFreeMove
    | AskRescue
    | AskZone
    | AskKeepRolls
)


class RollPlan(Struct, frozen=True, omit_defaults=True):
    dice: int
    needs: int
    damage: int | None = None
    rerolls: int = 0
    all_out: int = 0
    """How many of the dice can break a weapon."""


class Prospect(Struct, frozen=True, omit_defaults=True):
    """What an attack's hits could do."""

    reaches: Horde
    """The Zombies that enough hits would kill. The rest are too tough, or screened."""
    picks_targets: bool
    blind: Mode | None = None
    """The mode that spoils its Accuracy."""


class Offer(Struct, frozen=True, omit_defaults=True):
    """An answer, with what a player would want to know before giving it."""

    answer: Answer
    cost: int = 0
    """In general Actions, the Zombies' toll included."""
    free: TraitId | None = None
    """The skill that pays for it."""
    roll: RollPlan | None = None
    prospect: Prospect | None = None
    endangers: tuple[SurvivorId, ...] = ()
    stows: CardId | None = None
    """The card that it pushes into the Backpack."""
    discards: CardId | None = None
    """The card that it pushes out of the inventory."""
    chance: float | None = None
    """That the door opens. Advice adds this, and `raises`."""
    raises: Level | None = None
    """The Danger Level that it is sure to bring on."""


class Route(Struct, frozen=True):
    """The cheapest Moves to a Zone that no one Move reaches."""

    moves: tuple[Path, ...]
    cost: int


class Arranging(Struct, frozen=True, omit_defaults=True):
    """The terms on which any `Arrange` is taken, since there are too many to offer."""

    cost: int
    """Of reorganizing alone. A Trade costs one Action."""
    partners: tuple[SurvivorId, ...]
    open_with: SurvivorId | None = None
    """The partner of a Trade that is still open, and so free."""


class Prompt(Struct, frozen=True, omit_defaults=True):
    """All that the player who is asked may do, the suggested answer first."""

    offers: tuple[Offer, ...]
    arranging: Arranging | None = None
    barred: dict[str, Reason] | None = None
    """Why `move`, `attack`, `search`, `noise` or `arrange` is not on offer."""
    routes: tuple[Route, ...] = ()
    """Advice adds these."""
