"""What happened, as ids and numbers. Clients turn events into words; triggers react to them."""

from typing import Literal, TypeAlias

from msgspec import Struct

from shamble.engine.ids import (
    AttackKind,
    CardId,
    Color,
    DoorId,
    Effect,
    Ending,
    Horde,
    Level,
    Path,
    Phase,
    Purpose,
    Result,
    SlotId,
    SurvivorId,
    TraitId,
    ZombieKind,
    ZoneId,
)


class Signal(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that triggers can react to. Only those that are an `Event` reach the players."""


class Happening(Signal, frozen=True, tag_field="event"):
    """The base of every `Event`."""


class Die(Struct, frozen=True, gc=False):
    face: int
    success: bool


class March(Struct, frozen=True, gc=False):
    """Zombies of one kind going to the next Zone. `added` of the `count` come from the box."""

    kind: ZombieKind
    count: int
    origin: ZoneId
    to: ZoneId
    added: int


class Motive(Struct, frozen=True, omit_defaults=True, cache_hash=True, gc=False):
    """Why the Zombies of a Zone go where they go."""

    origin: ZoneId
    cause: Literal["sight", "noise", "exit", "prey"]
    goals: tuple[ZoneId, ...]
    who: tuple[SurvivorId, ...] = ()
    """Those seen, or hunted."""
    noise: int = 0
    """In each of the goals, where it decided. Every Survivor counts as one."""
    split: bool = False
    """More than one way is as good."""
    kind: ZombieKind | None = None
    """The one kind that it holds for. The rest of the Zone have a motive of their own."""


# The round.


class RoundBegan(Happening, frozen=True, tag="round-began"):
    round: int
    first_player: int


class Rewound(Happening, frozen=True, tag="rewound"):
    """The table agreed to go back to the start of this round, with its secrets dealt afresh."""

    round: int


class PhaseBegan(Happening, frozen=True, tag="phase-began"):
    phase: Phase


class ExtraTurn(Happening, frozen=True, tag="extra-turn"):
    who: SurvivorId
    source: TraitId


class TurnEnded(Happening, frozen=True, tag="turn-ended"):
    who: SurvivorId


class Reshuffled(Happening, frozen=True, tag="reshuffled"):
    deck: Literal["equipment", "zombie"]


class GoalMet(Happening, frozen=True, tag="goal-met"):
    goal: int
    """Its place in the quest's list."""


class GameEnded(Happening, frozen=True, tag="game-ended"):
    result: Result
    cause: Ending


# What Survivors do.


class Moved(Happening, frozen=True, tag="moved"):
    who: SurvivorId
    origin: ZoneId
    path: Path


class NoiseMade(Happening, frozen=True, tag="noise-made"):
    who: SurvivorId
    zone: ZoneId
    deliberate: bool


class Attacked(Happening, frozen=True, tag="attacked"):
    who: SurvivorId
    kind: AttackKind
    card: CardId
    at: ZoneId
    dual: bool


class Thrown(Struct, frozen=True):
    """So many of a roll's dice are aimed at this Zone."""

    zone: ZoneId
    dice: int


class Rolled(Happening, frozen=True, tag="rolled"):
    who: SurvivorId
    purpose: Purpose
    dice: tuple[Die, ...]
    needs: int
    """The lowest face that succeeds, bonuses counted."""
    reroll: TraitId | None = None
    """What allowed these dice to replace the last ones."""
    extra: bool = False
    """These dice add to the last ones."""
    all_out: bool = False
    """These add too, are never re-rolled, and break their weapon on a 1."""
    split: tuple[Thrown, ...] = ()
    """Whose the dice are, in their order, if they are aimed at more than one Zone."""


class Killed(Happening, frozen=True, tag="killed"):
    who: SurvivorId
    zone: ZoneId
    zombies: Horde


class DoorOpened(Happening, frozen=True, tag="door-opened"):
    who: SurvivorId
    door: DoorId
    to: ZoneId


class DoorHeld(Happening, frozen=True, tag="door-held"):
    who: SurvivorId
    door: DoorId
    to: ZoneId


class DoorClosed(Happening, frozen=True, tag="door-closed"):
    who: SurvivorId
    door: DoorId
    to: ZoneId


class Searched(Happening, frozen=True, tag="searched"):
    who: SurvivorId
    zone: ZoneId


class Found(Happening, frozen=True, tag="found"):
    who: SurvivorId
    card: CardId


class Kept(Happening, frozen=True, tag="kept"):
    who: SurvivorId
    card: CardId
    slot: SlotId


class Discarded(Happening, frozen=True, tag="discarded"):
    who: SurvivorId
    card: CardId


class Reorganized(Happening, frozen=True, tag="reorganized"):
    who: SurvivorId


class Traded(Happening, frozen=True, tag="traded"):
    who: SurvivorId
    partner: SurvivorId
    given: tuple[CardId, ...]
    taken: tuple[CardId, ...]


class Reloaded(Happening, frozen=True, tag="reloaded"):
    who: SurvivorId
    card: CardId


class CardUsed(Happening, frozen=True, tag="card-used"):
    who: SurvivorId
    card: CardId
    at: ZoneId | None = None
    on: SurvivorId | None = None


class SkillUsed(Happening, frozen=True, tag="skill-used"):
    who: SurvivorId
    skill: TraitId
    at: ZoneId | None = None
    on: tuple[SurvivorId, ...] = ()


class FireBurned(Happening, frozen=True, tag="fire-burned"):
    who: SurvivorId
    zone: ZoneId
    absorbed_by: ZombieKind | None = None
    """The one Zombie that took the whole fire."""


class Broke(Happening, frozen=True, tag="broke"):
    who: SurvivorId
    card: CardId


class Switched(Happening, frozen=True, tag="switched"):
    who: SurvivorId
    card: CardId
    lit: bool


class Escorted(Happening, frozen=True, tag="escorted"):
    who: SurvivorId
    companion: SurvivorId


class KeepRolled(Happening, frozen=True, tag="keep-rolled"):
    """Between two missions. Any die that fails loses the card."""

    who: SurvivorId
    card: CardId
    dice: tuple[Die, ...]
    kept: bool


class NightChanged(Happening, frozen=True, tag="night-changed"):
    night: bool


class ObjectiveTaken(Happening, frozen=True, tag="objective-taken"):
    who: SurvivorId
    zone: ZoneId
    color: Color


class Escaped(Happening, frozen=True, tag="escaped"):
    who: SurvivorId


# What becomes of them.


class XpGained(Happening, frozen=True, tag="xp-gained"):
    who: SurvivorId
    xp: int


class LevelReached(Happening, frozen=True, tag="level-reached"):
    who: SurvivorId
    level: Level


class SkillLearned(Happening, frozen=True, tag="skill-learned"):
    who: SurvivorId
    skill: TraitId


class DangerChanged(Happening, frozen=True, tag="danger-changed"):
    level: Level


class FriendlyFire(Happening, frozen=True, tag="friendly-fire"):
    who: SurvivorId
    zone: ZoneId
    misses: int


class HitsIgnored(Happening, frozen=True, tag="hits-ignored"):
    who: SurvivorId
    hits: int
    skill: TraitId


class Wounded(Happening, frozen=True, tag="wounded"):
    who: SurvivorId
    wounds: int


class Healed(Happening, frozen=True, tag="healed"):
    who: SurvivorId
    wounds: int


class Died(Happening, frozen=True, tag="died"):
    who: SurvivorId
    zone: ZoneId


# The horde.


class ZombiesAttacked(Happening, frozen=True, tag="zombies-attacked"):
    zone: ZoneId
    zombies: Horde


class ZombiesMoved(Happening, frozen=True, tag="zombies-moved"):
    marches: tuple[March, ...]
    pushed: bool = False
    motives: tuple[Motive, ...] = ()


class ZombieCardDrawn(Happening, frozen=True, tag="zombie-card-drawn"):
    """The card's line for the Danger Level. What it does follows as events of their own."""

    zone: ZoneId
    card: int
    level: Level
    effect: Effect
    kind: ZombieKind | None = None
    count: int | None = None


class Spawned(Happening, frozen=True, tag="spawned"):
    zone: ZoneId
    kind: ZombieKind
    count: int


class ExtraActivation(Happening, frozen=True, tag="extra-activation"):
    kind: ZombieKind
    cause: Literal["card", "shortage", "necromancer", "abomination", "rush"]


class SpawnChanged(Happening, frozen=True, tag="spawn-changed"):
    zone: ZoneId
    change: Literal["woken", "added", "removed"]


class ZombieFled(Happening, frozen=True, tag="zombie-fled"):
    kind: ZombieKind
    zone: ZoneId
    how: Literal["exit", "ritual", "returned"]
    """`returned`: struck down, he is back at his own Spawn token, in `zone`."""


Event: TypeAlias = (
    RoundBegan
    | Rewound
    | PhaseBegan
    | ExtraTurn
    | TurnEnded
    | Reshuffled
    | GoalMet
    | GameEnded
    | Moved
    | NoiseMade
    | Attacked
    | Rolled
    | Killed
    | DoorOpened
    | DoorHeld
    | DoorClosed
    | Searched
    | Found
    | Kept
    | Discarded
    | Reorganized
    | Traded
    | Reloaded
    | CardUsed
    | SkillUsed
    | FireBurned
    | Broke
    | Switched
    | Escorted
    | KeepRolled
    | NightChanged
    | ObjectiveTaken
    | Escaped
    | XpGained
    | LevelReached
    | SkillLearned
    | DangerChanged
    | FriendlyFire
    | HitsIgnored
    | Wounded
    | Healed
    | Died
    | ZombiesAttacked
    | ZombiesMoved
    | ZombieCardDrawn
    | Spawned
    | ExtraActivation
    | SpawnChanged
    | ZombieFled
)
