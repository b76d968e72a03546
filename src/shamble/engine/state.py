"""Everything about a game that can change. Its names are save format.

Only `State`, `Survivor` and the dictionaries that `State.copy` names are ever changed in place.
All else is replaced whole, so that copies can share it. Nothing here refers back to its holder,
so the garbage collector need not watch it.
"""

from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from shamble.engine.ids import (
    CardId,
    Color,
    DoorId,
    Horde,
    Phase,
    Result,
    SlotId,
    SurvivorId,
    TraitId,
    ZombieKind,
    ZoneId,
)

Card = TypeVar("Card", bound=int | str)
_T = TypeVar("_T")


def without(items: tuple[_T, ...], item: _T) -> tuple[_T, ...]:
    """The same items less the first one equal to `item`, if there is one."""
    if item not in items:
        return items
    place = items.index(item)
    return items[:place] + items[place + 1 :]


class Deck(Struct, Generic[Card], frozen=True, gc=False):
    """Both piles are kept sorted. A deck has no order to leak: each draw picks a card by chance."""

    cards: tuple[Card, ...]
    discards: tuple[Card, ...] = ()

    def less(self, card: Card) -> "Deck[Card]":
        return Deck(without(self.cards, card), self.discards)

    def discard(self, card: Card) -> "Deck[Card]":
        return Deck(self.cards, tuple(sorted((*self.discards, card))))

    def reshuffled(self) -> "Deck[Card]":
        return Deck(tuple(sorted((*self.cards, *self.discards))))


class Item(Struct, frozen=True, omit_defaults=True, cache_hash=True, gc=False):
    """An Equipment card in a slot."""

    slot: SlotId
    card: CardId
    empty: bool = False
    lit: bool = False
    starting: bool = False


class Survivor(Struct, omit_defaults=True, gc=False):
    id: SurvivorId
    zone: ZoneId
    """Where the miniature stands, or last stood."""
    skills: tuple[TraitId, ...] = ()
    gear: tuple[Item, ...] = ()
    marks: tuple[TraitId, ...] = ()
    """Conditions, which hook into the rules as skills do."""
    wounds: int = 0
    xp: int = 0
    dead: bool = False
    escaped: bool = False
    escort: SurvivorId | None = None
    """Whom a companion follows."""
    killed_in: tuple[ZoneId, ...] = ()
    """Where Zombies fell to this Survivor in this Game Round."""

    @property
    def on_board(self) -> bool:
        return not (self.dead or self.escaped)

    def item_in(self, slot: SlotId) -> Item | None:
        return next((item for item in self.gear if item.slot == slot), None)


class SpawnToken(Struct, frozen=True, omit_defaults=True):
    zone: ZoneId
    color: Color = "red"
    owner: ZombieKind | None = None


class State(Struct, kw_only=True, gc=False):
    seed: bytes
    """With `draws`, the only secret."""
    draws: int = 0
    round: int = 0
    phase: Phase = "players"
    first_player: int = 0
    result: Result | None = None
    progress: tuple[int, ...]
    """Toward each of the quest's goals."""
    goals_met: tuple[int, ...] = ()
    survivors: dict[SurvivorId, Survivor]
    zombies: dict[ZoneId, Horde]
    entries: dict[ZombieKind, ZoneId]
    """Where each Zombie that will flee came onto the board."""
    noise: dict[ZoneId, int]
    bile: tuple[ZoneId, ...] = ()
    open_doors: tuple[DoorId, ...]
    unopened: tuple[ZoneId, ...]
    spawns: tuple[SpawnToken, ...]
    objectives: dict[ZoneId, Color | None]
    """None while face down."""
    face_down: tuple[Color, ...]
    """Their colours, sorted. Which is which is settled as each is turned over."""
    keys: tuple[Color, ...] = ()
    loot: dict[ZoneId, tuple[CardId, ...]]
    equipment: Deck[CardId]
    artifacts: tuple[CardId, ...]
    """Those not yet in play, sorted."""
    retired: tuple[CardId, ...] = ()
    """Cards that are never shuffled back."""
    zombie_cards: Deck[int]
    opening_gear: dict[SurvivorId, tuple[Item, ...]] | None = None
    """What everyone held as the first round began, for trying the quest again."""

    def copy(self) -> "State":
        return replace(
            self,
            survivors={who: replace(survivor) for who, survivor in self.survivors.items()},
            zombies=self.zombies.copy(),
            entries=self.entries.copy(),
            noise=self.noise.copy(),
            objectives=self.objectives.copy(),
            loot=self.loot.copy(),
        )

    def active_spawns(self) -> list[SpawnToken]:
        """A coloured token sleeps until the Objective of its colour is taken."""
        return [token for token in self.spawns if token.color == "red" or token.color in self.keys]
