"""What a quest can ask for. A goal once met stays met."""

from typing import Annotated, ClassVar, TypeAlias

from msgspec import Meta, Struct

from shamble.engine.events import (
    Died,
    Escaped,
    FireBurned,
    Killed,
    ObjectiveTaken,
    PhaseBegan,
    Signal,
)
from shamble.engine.ids import CardId, Level, Words, ZombieKind, ZoneId
from shamble.engine.table import Table

Count: TypeAlias = Annotated[int, Meta(ge=1, le=99)]


class _Goal(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="goal",
):
    moved_by: ClassVar[tuple[type[Signal], ...]] = (Signal,)
    """The signals that can change its progress or its target."""

    stage: Count = 1
    """A goal counts only once those of every earlier stage are met."""
    title: Words | None = None
    """The quest's own words for it."""

    def target(self, table: Table) -> int:
        return 1

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        raise TypeError(f"{type(self).__name__} does not say how it is met")


class Exit(_Goal, frozen=True, tag="exit"):
    """All the living leave by the Exit, and at least one does."""

    moved_by = (Escaped, Died)

    def target(self, table: Table) -> int:
        return max(sum(not s.dead for s in table.state.survivors.values()), 1)

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        return sum(survivor.escaped for survivor in table.state.survivors.values())


class TakeObjectives(_Goal, frozen=True, tag="take-objectives"):
    moved_by = (ObjectiveTaken,)

    zones: tuple[ZoneId, ...] = ()
    """All of them unless given."""

    def target(self, table: Table) -> int:
        return len(self.zones) or len(table.state.keys) + len(table.state.objectives)

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        if not self.zones:
            return len(table.state.keys)
        return len([zone for zone in self.zones if zone not in table.state.objectives])


class TakeArtifacts(_Goal, frozen=True, tag="take-artifacts"):
    count: Count

    def target(self, table: Table) -> int:
        return self.count

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        equipment = table.box.equipment
        lying = sum(
            bool(equipment[c].artifacts) for pile in table.state.loot.values() for c in pile
        )
        in_the_box = sum(card.artifacts for card in equipment.values())
        return in_the_box - lying - len(table.state.artifacts)


class Kill(_Goal, frozen=True, tag="kill"):
    moved_by = (Killed,)

    zombie: ZombieKind
    count: Count = 1

    def target(self, table: Table) -> int:
        return self.count

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        fallen = signal.zombies.items() if isinstance(signal, Killed) else ()
        return so_far + sum(n for k, n in fallen if table.box.zombies[k].family == self.zombie)


class ReachLevel(_Goal, frozen=True, tag="reach-level"):
    level: Level

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        return any(s.xp >= table.box.levels[self.level] for s in table.state.survivors.values())


class Gather(_Goal, frozen=True, tag="gather"):
    """The team holds all these cards at one moment."""

    cards: dict[CardId, Count]

    def target(self, table: Table) -> int:
        return sum(self.cards.values())

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        held = [item.card for s in table.state.survivors.values() for item in s.gear]
        return sum(min(held.count(card), wanted) for card, wanted in self.cards.items())


class Shelter(_Goal, frozen=True, tag="shelter"):
    """An End Phase finds everyone in this Zone, and no Zombie with them."""

    moved_by = (PhaseBegan,)

    zone: ZoneId

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        if signal != PhaseBegan("end") or table.zombies_in(self.zone):
            return False
        return {survivor.zone for survivor in table.on_board()} == {self.zone}


class CornerSpawns(_Goal, frozen=True, tag="corner-spawns"):
    zone: ZoneId

    def target(self, table: Table) -> int:
        return len(table.state.active_spawns())

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        return sum(token.zone == self.zone for token in table.state.active_spawns())


class Burn(_Goal, frozen=True, tag="burn"):
    moved_by = (FireBurned,)

    zone: ZoneId
    every_spawn: bool = False
    """The fire counts only if every active Spawn token is in the Zone as it is lit."""

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        lit = isinstance(signal, FireBurned) and signal.zone == self.zone and not signal.absorbed_by
        strays = (token for token in table.state.active_spawns() if token.zone != self.zone)
        return lit and not (self.every_spawn and any(strays))


class Escort(_Goal, frozen=True, tag="escort"):
    """Every companion has been taken along."""

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        return all(s.escort for s in table.on_board() if table.is_companion(s.id))


class HoldOut(_Goal, frozen=True, tag="hold-out"):
    """This many End Phases pass, counted from when the goal opens."""

    moved_by = (PhaseBegan,)

    rounds: Count

    def target(self, table: Table) -> int:
        return self.rounds

    def progress(self, table: Table, signal: Signal, so_far: int) -> int:
        return so_far + (signal == PhaseBegan("end"))


Goal: TypeAlias = (
    Exit
    | TakeObjectives
    | TakeArtifacts
    | Kill
    | ReachLevel
    | Gather
    | Shelter
    | CornerSpawns
    | Burn
    | Escort
    | HoldOut
)
