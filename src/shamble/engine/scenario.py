"""Everything about a game that is settled before it starts."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from shamble.engine.board import Board
from shamble.engine.content import Box, IdCard, Line
from shamble.engine.events import Signal
from shamble.engine.hooks import Clause
from shamble.engine.ids import (
    CardId,
    DoorId,
    Horde,
    Key,
    Level,
    Mode,
    SurvivorId,
    TraitId,
    ZombieDeck,
    ZoneId,
)
from shamble.engine.options import Options
from shamble.engine.state import Item, Survivor

if TYPE_CHECKING:
    from shamble.engine.table import Table

ZombieCards: TypeAlias = Mapping[int, Mapping[Level, Line]]


class Kit(Struct, frozen=True, eq=False):
    """What a Survivor has working for them."""

    in_use: tuple[Item, ...]
    idle: tuple[Item, ...]
    """One copy of each card that is carried where, or before, it does any good."""
    traits: tuple[TraitId, ...]
    families: frozenset[str]
    """Of the traits."""
    cards: Mapping[CardId, Sequence[Item]]
    """The copies in use of each card."""


@dataclass(frozen=True, eq=False)
class RuleSet:
    id: str
    box: Box
    zombie_cards: ZombieCards
    decks: Mapping[ZombieDeck, Collection[int]]
    kit: Callable[["Table", Survivor], Kit]
    clauses: tuple[Clause, ...]


@dataclass(frozen=True, eq=False)
class Scenario:
    rules: RuleSet
    options: Options
    modes: tuple[Mode, ...]
    """They hook in for every Survivor, as skills do."""
    hour: int
    """Of the first round."""
    board: Board
    dark: frozenset[ZoneId]
    unlit: frozenset[ZoneId]
    """Zones that cannot be seen into from beyond Range 1."""
    players: tuple[tuple[SurvivorId, ...], ...]
    seats: Mapping[SurvivorId, int]
    """Each Survivor's player. A companion has none."""
    id_cards: Mapping[SurvivorId, IdCard]
    zombie_cards: ZombieCards
    miniatures: Horde
    spawn_limit: int
    locks: Mapping[DoorId, Key]
    objective_xp: int
    exit: ZoneId | None
    exit_is_open: Callable[["Table"], bool]
    clauses: tuple[Clause, ...]
    kits: dict[object, Kit] = field(default_factory=dict)
    """A memo, by all that a kit is made from."""

    @cached_property
    def hearers(self) -> Callable[[type[Signal]], list[Clause]]:
        """The clauses that hear a kind of signal."""
        return cache(lambda kind: [one for one in self.clauses if issubclass(kind, one.on)])

    @cached_property
    def companions(self) -> frozenset[SurvivorId]:
        return frozenset(who for who, card in self.id_cards.items() if card.companion)

    @cached_property
    def dealt(self) -> frozenset[str]:
        """The kinds of Zombie, and the effects, that the Zombie cards name."""
        lines = (line for card in self.zombie_cards.values() for line in card.values())
        return frozenset(line.kind or line.effect for line in lines)
