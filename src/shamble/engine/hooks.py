"""How skills, cards and special Zombies bend rules that do not name them.

A rule declares a `Value` and asks it for an answer; pure modifiers change that answer. A rule
announces a `Signal`; triggers return the steps that it sets off. Both are registered for a trait's
family. A trait with a variant, such as `bonus-die:melee`, modifies only subjects with that tag.
"""

from collections.abc import Callable, Collection
from enum import IntEnum
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from shamble.engine.events import Signal
from shamble.engine.ids import TraitId, ZombieKind
from shamble.engine.state import Survivor
from shamble.engine.steps import Step, Steps

if TYPE_CHECKING:
    from shamble.engine.table import Table

Owner = TypeVar("Owner")
Subject = TypeVar("Subject")
V = TypeVar("V")
S = TypeVar("S", bound=Signal)


def family(trait: TraitId) -> str:
    return trait.partition(":")[0]


class Holding(Struct, Generic[Owner], frozen=True, gc=False):
    """A trait, with whoever has it."""

    table: "Table"
    owner: Owner
    trait: TraitId

    @property
    def variant(self) -> str:
        return self.trait.partition(":")[2]


Held: TypeAlias = Holding[Survivor]
ZombieHeld: TypeAlias = Holding[ZombieKind]
Modifier: TypeAlias = Callable[[Holding[Owner], Subject, V], V]


class Stage(IntEnum):
    REPLACE = 1
    ADD = 2
    CAP = 3


class _Hook(Generic[Owner, Subject, V]):
    def __init__(self, tags: Callable[[Subject], Collection[str]] | None = None) -> None:
        self._tags = tags
        self._modifiers: list[tuple[Stage, str, Modifier[Owner, Subject, V]]] = []
        self._families: set[str] = set()
        self._chain = lru_cache(maxsize=1024)(self._find_chain)

    def modifier(
        self, trait_family: str, stage: Stage = Stage.ADD
    ) -> Callable[[Modifier[Owner, Subject, V]], Modifier[Owner, Subject, V]]:
        def register(modify: Modifier[Owner, Subject, V]) -> Modifier[Owner, Subject, V]:
            self._modifiers.append((stage, trait_family, modify))
            self._modifiers.sort(key=lambda entry: entry[:2])
            self._families.add(trait_family)
            self._chain.cache_clear()
            return modify

        return register

    def heeds(self, trait: TraitId) -> bool:
        return family(trait) in self._families

    def fold(
        self, table: "Table", owner: Owner, traits: tuple[TraitId, ...], subject: Subject, value: V
    ) -> V:
        for trait, variant, modify in self._chain(traits):
            if not variant or self._tags is None or variant in self._tags(subject):
                value = modify(Holding(table, owner, trait), subject, value)
        return value

    def _find_chain(
        self, traits: tuple[TraitId, ...]
    ) -> list[tuple[TraitId, str, Modifier[Owner, Subject, V]]]:
        return [
            (trait, trait.partition(":")[2], modify)
            for _, name, modify in self._modifiers
            for trait in traits
            if family(trait) == name
        ]


class Value(_Hook[Survivor, Subject, V]):
    """Something that a Survivor's skills, conditions and cards in use may change."""

    def of(self, table: "Table", owner: Survivor, subject: Subject, base: V) -> V:
        kit = table.kit(owner)
        if self._families.isdisjoint(kit.families):
            return base
        return self.fold(table, owner, kit.traits, subject, base)


class ZombieValue(_Hook[ZombieKind, Subject, V]):
    """Something that a Zombie kind's traits may change."""

    def of(self, table: "Table", kind: ZombieKind, subject: Subject, base: V) -> V:
        traits = table.box.zombies[kind].traits
        return self.fold(table, kind, traits, subject, base) if traits else base


class Clause(Struct, frozen=True):
    """A rule of the whole table, such as a quest's, and the signals that it hears."""

    on: tuple[type[Signal], ...]
    hear: Callable[["Table", Any], Steps]


def clause(*on: type[Signal]) -> Callable[[Callable[["Table", Any], Steps]], Clause]:
    return lambda hear: Clause(on, hear)


Trigger: TypeAlias = Callable[[Held, S], Steps]
_TRIGGERS: dict[type[Signal], dict[str, list[Trigger[Any]]]] = {}


def trigger(trait_family: str, on: type[S]) -> Callable[[Trigger[S]], Trigger[S]]:
    """A signal with a `who` sets off that Survivor's triggers; any other, everyone's."""

    def register(react: Trigger[S]) -> Trigger[S]:
        _TRIGGERS.setdefault(on, {}).setdefault(trait_family, []).append(react)
        return react

    return register


def triggers() -> Clause:
    """The clause by which every trigger hears its signal."""
    return Clause(tuple(_TRIGGERS), _triggered)


def _triggered(table: "Table", signal: Signal) -> list[Step]:
    steps: list[Step] = []
    by_family, who = _TRIGGERS[type(signal)], getattr(signal, "who", None)
    for owner in table.on_board() if who is None else [table.survivor(who)]:
        kit = table.kit(owner)
        if not kit.families.isdisjoint(by_family) and owner.on_board:
            for trait in kit.traits:
                for react in by_family.get(family(trait), ()):
                    steps += react(Holding(table, owner, trait), signal)
    return steps
