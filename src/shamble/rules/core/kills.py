"""Dead Zombies, and what their killer gets once the whole Action is over."""

from typing import NamedTuple

from msgspec.structs import replace

from shamble.engine.events import Killed, Signal
from shamble.engine.hooks import Value, ZombieValue
from shamble.engine.ids import Horde, SurvivorId, ZombieKind, ZoneId
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.experience import GainXp


class Blow(NamedTuple):
    zone: ZoneId
    damage: int


CHEATS_DEATH: ZombieValue[Blow, Steps] = ZombieValue()
"""What happens in place of this Zombie's death by a hit, if anything does."""
AFTER_DEATH: ZombieValue[SurvivorId, Steps] = ZombieValue()
XP_FOR: Value[ZombieKind, int] = Value(tags=lambda family: (family,))


class ZombiesSlain(Signal, frozen=True):
    """An Action that killed is over, and its experience has been earned."""

    who: SurvivorId
    by_attack: bool
    cleared_a_zone: bool


def strike_down(table: Table, who: SurvivorId, zone: ZoneId, hit: Horde, damage: int) -> Steps:
    instead = {kind: CHEATS_DEATH.of(table, kind, Blow(zone, damage), ()) for kind in hit}
    slay(table, who, zone, {kind: count for kind, count in hit.items() if not instead[kind]})
    return [step for steps in instead.values() for step in steps]


def slay(table: Table, who: SurvivorId, zone: ZoneId, zombies: Horde) -> None:
    """Takes them off the board, and leaves the rest to the enclosing `Spoils`."""
    if not zombies:
        return
    zombies = {kind: zombies[kind] for kind in table.zombies_in(zone) if kind in zombies}
    for kind, count in zombies.items():
        table.add_zombies(zone, kind, -count)
    table.survivor(who).killed_in += (zone,)
    table.announce(Killed(who, zone, zombies))
    fallen = tuple(kind for kind, count in zombies.items() for _ in range(count))
    cleared = not table.zombies_in(zone)
    table.amend(
        Spoils, lambda s: replace(s, fallen=s.fallen + fallen, cleared=s.cleared or cleared)
    )


class Spoils(Step, frozen=True, tag="spoils"):
    """Experience lands after all of an Action's hits, so a new skill never changes that roll."""

    who: SurvivorId
    by_attack: bool
    fallen: tuple[ZombieKind, ...] = ()
    cleared: bool = False
    twin_killed: bool = False

    def run(self, table: Table) -> Steps:
        if not self.fallen:
            return ()
        me = table.survivor(self.who)
        zombies = [table.box.zombies[kind] for kind in self.fallen]
        xp = sum(XP_FOR.of(table, me, zombie.family, zombie.xp) for zombie in zombies)
        last_rites = [s for kind in self.fallen for s in AFTER_DEATH.of(table, kind, me.id, ())]
        return [GainXp(me.id, xp), *last_rites, Aftermath(me.id, self.by_attack, self.cleared)]


class Aftermath(Step, frozen=True, tag="aftermath"):
    who: SurvivorId
    by_attack: bool
    cleared: bool

    def run(self, table: Table) -> Steps:
        table.announce(ZombiesSlain(self.who, self.by_attack, self.cleared))
        return ()
