"""Everything a player can say to the game. An answer is data; the rules give it meaning."""

from typing import TypeAlias

from msgspec import Struct

from shamble.engine.ids import (
    AttackKind,
    CardId,
    Horde,
    Path,
    SlotId,
    SurvivorId,
    TraitId,
    ZoneId,
)


class _Data(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    pass


class _Answer(_Data, frozen=True, tag_field="do"):
    pass


# During a Turn.


class Activate(_Answer, frozen=True, tag="activate"):
    """This Survivor takes the next Turn."""

    who: SurvivorId


class Move(_Answer, frozen=True, tag="move"):
    path: Path


class Attack(_Answer, frozen=True, tag="attack"):
    kind: AttackKind
    card: CardId
    at: ZoneId
    dual: bool = False
    using: TraitId | None = None
    """An optional skill that changes the dice."""
    also_at: ZoneId | None = None
    """Where the second weapon of a pair aims, if elsewhere."""
    all_out: bool = False


class OpenDoor(_Answer, frozen=True, tag="open"):
    to: ZoneId
    card: CardId | None = None
    """None where a skill opens it."""


class Search(_Answer, frozen=True, tag="search"):
    pass


class TakeObjective(_Answer, frozen=True, tag="take-objective"):
    pass


class TakeCard(_Answer, frozen=True, tag="take-card"):
    """Picks up a card that lies in the Survivor's Zone."""

    card: CardId


class MakeNoise(_Answer, frozen=True, tag="noise"):
    pass


class Reload(_Answer, frozen=True, tag="reload"):
    card: CardId


class UseCard(_Answer, frozen=True, tag="use"):
    """Aimed `at` a Zone or `on` a Survivor; `to` is where it sends what it hits."""

    card: CardId
    at: ZoneId | None = None
    on: SurvivorId | None = None
    to: ZoneId | None = None


class UseSkill(_Answer, frozen=True, tag="skill"):
    """Aimed `at` a Zone, `on` Survivors, or along a `path` that its owner travels."""

    skill: TraitId
    at: ZoneId | None = None
    on: tuple[SurvivorId, ...] = ()
    path: Path = ()


class Shift(_Data, frozen=True):
    """One card changing place."""

    card: CardId
    owner: SurvivorId
    slot: SlotId
    to: SurvivorId
    to_slot: SlotId


class Arrange(_Answer, frozen=True, tag="arrange"):
    """Reorganize or Trade. All the cards are lifted at once, then put down."""

    shifts: tuple[Shift, ...]


class Escort(_Answer, frozen=True, tag="escort"):
    """Takes a companion along, or passes one between two Survivors as part of a Trade."""

    companion: SurvivorId
    by: SurvivorId


class Escape(_Answer, frozen=True, tag="escape"):
    """Ends the Turn by leaving through the Exit."""


class EndTurn(_Answer, frozen=True, tag="end-turn"):
    pass


# To the questions that an Action or the horde raises.


class Keep(_Answer, frozen=True, tag="keep"):
    """Puts the find in this slot. What lay there goes to the Backpack, or else is discarded."""

    slot: SlotId


class Reroll(_Answer, frozen=True, tag="reroll"):
    source: TraitId


class Kill(_Answer, frozen=True, tag="kill"):
    zombies: Horde


class Share(_Answer, frozen=True, tag="share"):
    """Who takes how many hits of each source that the question names."""

    hits: dict[SurvivorId, dict[str, int]]


class PickSave(_Answer, frozen=True, tag="pick-save"):
    source: CardId | TraitId


class PickSkill(_Answer, frozen=True, tag="pick-skill"):
    skill: TraitId


class PickZone(_Answer, frozen=True, tag="pick-zone"):
    zone: ZoneId


class Sacrifice(_Answer, frozen=True, tag="sacrifice"):
    """Gives up a card in place of a Wound."""

    slot: SlotId
    card: CardId


class Accept(_Answer, frozen=True, tag="accept"):
    pass


class Decline(_Answer, frozen=True, tag="decline"):
    """Leaves the find, keeps the dice, stays put, or does without the skill."""


# At any time.


class Discard(_Answer, frozen=True, tag="discard"):
    who: SurvivorId
    slot: SlotId
    card: CardId


class GoNext(_Answer, frozen=True, tag="go-next"):
    """Claims the next Turn for a Survivor who may play out of order."""

    who: SurvivorId


Aside: TypeAlias = Discard | GoNext
Answer: TypeAlias = (
    Activate
    | Move
    | Attack
    | OpenDoor
    | Search
    | TakeObjective
    | TakeCard
    | MakeNoise
    | Reload
    | UseCard
    | UseSkill
    | Arrange
    | Escort
    | Escape
    | EndTurn
    | Keep
    | Reroll
    | Kill
    | Share
    | PickSave
    | PickSkill
    | PickZone
    | Sacrifice
    | Accept
    | Decline
    | Aside
)
